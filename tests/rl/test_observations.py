"""An observation holds what the seat's view does, and nothing that it does not."""

import random
from array import array

import pytest
from rl.stepping import GAMES, composer, positions

import doorkick
from doorkick import rl
from doorkick.encoding.observing import Observer
from doorkick.rl.spaces import shapes


def observed(game, seat, taken=None):
    made = None if taken is None else composer(game, seat, taken)
    _, layout = shapes(game.cards, game.players)
    return Observer(layout, game._state).observe(seat, made)


@pytest.mark.parametrize("name", GAMES)
def test_dealing_again_all_that_a_seat_cannot_see_changes_nothing(name):
    rng, redealt = random.Random(1), 0
    for game in positions(name):
        for seat in range(game.players):
            twin = doorkick.imagine(game.view(seat), rng)
            redealt += twin.places() != game.places()
            assert observed(twin, seat) == observed(game, seat)
            taken = []
            while seat == game.to_ask and (made := composer(game, seat, taken)).move is None:
                assert set(composer(twin, seat, taken).legal) == set(made.legal)
                assert observed(twin, seat, taken) == observed(game, seat, taken)
                taken.append(rng.choice(made.legal))
    assert redealt > len(positions(name))


@pytest.mark.parametrize("name", ["mixed", "quest"])
def test_the_facts_are_the_views(name):
    names = shapes(positions(name)[0].cards, positions(name)[0].players)[1].names()
    for number, game in enumerate(positions(name)):
        me = number % game.players
        view = game.view(me)
        facts = {
            each: value for each, value in zip(names, array("b", observed(game, me)), strict=True) if value
        }

        def cards(plane, facts=facts):
            return {int(each.split("#")[1].split()[0]) for each in facts if each.startswith(f"{plane} #")}

        assert facts[f"question {view.question.kind}"] == 1
        assert cards("middle") == set(view.middle)
        assert cards("seal") == set(view.seals.open if view.seals else ())
        assert cards("monster") == {monster.face for monster in (view.fight.monsters if view.fight else ())}
        if view.question.kind == "fight":
            assert facts.get("fight lead", 0) == view.fight.munchkin_strength - view.fight.monster_strength
            assert facts.get("fight treasures", 0) == view.fight.treasures
        for seat, shown in enumerate(view.seats):
            at = f"+{(seat - me) % game.players}"
            assert cards(f"{at} hand") == set(shown.hand)
            assert cards(f"{at} play") == {each.card for each in shown.play}
            figures = [
                facts.get(f"{at} {each}", 0) for each in ("level", "strength", "doors", "treasures", "turn")
            ]
            assert figures == [shown.level, shown.strength, shown.doors, shown.treasures, seat == view.turn]
            if view.board:
                pawn = view.board.pawns[seat]
                room = [each.place for each in view.board.rooms].index(pawn.place)
                assert (facts[f"{at} in room {room}"], facts.get(f"{at} pawn health", 0)) == (1, pawn.health)
        for offer in view.offers:
            if offer.to == me:
                at = f"+{(offer.by - me) % game.players}"
                assert facts[f"{at} offers me {offer.kind}"] == 1
                assert cards(f"{at} offer") == {*offer.giving, *offer.taking, *offer.playing}


@pytest.mark.parametrize("packs", [["classic", "apocalypse"], ["quest", "portals"]], ids="+".join)
def test_a_policy_sees_and_does_the_same_in_the_environment_and_as_a_bot(packs):
    """`move_for` starts afresh from a view, so this also proves what the environment keeps between steps."""
    env, rng = rl.env(3, packs), random.Random(1)
    env.reset(seed=1)
    for _ in range(200):
        game = env.game
        seat = game.to_ask

        def policy(seen, seat=seat):
            assert env.agent_selection == f"player_{seat}"
            own = env.observe(env.agent_selection)
            assert all(seen[key].tobytes() == own[key].tobytes() for key in own)
            action = rng.choice(seen["action_mask"].nonzero()[0])
            env.step(action)
            return action

        game.apply(seat, rl.move_for(game.view(seat), policy))
        while not game.over and (forced := composer(game, game.to_ask).move) is not None:
            game.apply(game.to_ask, forced)
        assert game.places() == env.game.places()
        if game.over:
            env.reset()
