import json
import random
import re
from pathlib import Path

import msgspec
import pytest
from tables.party import play, quick_game
from tables.rig import FakeClock, quiet_hall
from tables.test_whole_games import QUEST, whim

from doorkick.server.sockets import Outbox
from doorkick.tables.messages import Start

PAGE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")


class Wire(list):
    say = list.append


def sent(messages, patches):
    wire = Wire()
    outbox = Outbox(wire, patches)
    for message in messages:
        outbox.send(message)
    return wire


def pieced_together(wire):
    """By the function in the docs."""
    names, last = {}, None
    exec(re.search(r"def patched.*?(?=```)", PAGE, re.DOTALL)[0], names)
    for message in map(json.loads, wire):
        assert message["type"] != "update"
        if message["type"] == "patch":
            last = names["patched"](last, message)
            yield last
        else:
            last = message.get("update", last)
            yield message


@pytest.mark.parametrize("packs", [("classic",), QUEST])
def test_patches_add_up_to_the_updates_in_under_half_the_bytes(packs):
    rng, clock = random.Random(1), FakeClock()
    tabs = quick_game(quiet_hall(clock, 1), "Ada", "Bo", "Cy", packs=packs)
    if packs != QUEST:
        play(tabs)
        tabs[0].ask(Start(1))
    for _ in range(400):
        tab = rng.choice(tabs)
        tab.say(whim(tab, rng))
        clock.advance(2)
    for tab in tabs:
        whole, patches = sent(tab.heard, False), sent(tab.heard, True)
        assert whole == list(map(msgspec.json.encode, tab.heard))
        assert list(pieced_together(patches)) == list(map(json.loads, whole))
        sizes = [(len(short), len(long)) for short, long in zip(patches, whole, strict=True) if short != long]
        assert 2 * sum(short for short, _ in sizes) < sum(long for _, long in sizes)
