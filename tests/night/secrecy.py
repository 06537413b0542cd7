"""Judges what a person was sent, from a finished game's replay file and the rules of who sees what.

It imports nothing of Doorkick's, so that it cannot share the engine's mistakes.
"""

import functools
import gzip
import json
import re

SPECTATOR = 15

_MOVE = (
    "card on partner cards taking playing",
    "ability seat treasures option offer question revision place path gold",
)
_OFFER = ("giving taking playing", "id by to treasures gold")
_PART = ("card", "amount seat")
_CLOCK = ("", "total_ms left_ms seats")
_PILE = ("top", "deck discards")
NUMBERS = {
    # By the name of what holds them: the fields that are cards, and the numbers that are not.
    "http": ("", "free_seats"),
    "games": ("", "game levels winners seat turn_number idle_seconds fewest most"),
    "lengths": ("", "seats turns"),
    "qr": ("", "size"),
    "room": ("", "game you host"),
    "members": ("", "id seat"),
    "lines": ("", "id member seat"),
    "done": ("", "ref"),
    "refused": ("giving taking playing", "ref id by to treasures gold"),
    "handover": ("", "ref seconds"),
    "outlook": (
        "lost",
        "ref levels strengths munchkin_strength monster_strength would_win run_bonuses chance",
    ),
    "update": ("", "number ref undone holders wait_ms paused_by"),
    "clock": _CLOCK,
    "offer_clocks": _CLOCK,
    "proposal": ("", "id seat agreed waiting left_ms"),
    "correction": ("card", "seat level amount"),
    "events": ("card on cards", "seat other seats amount total audience place path"),
    "offer": _OFFER,
    "offers": _OFFER,
    "deal": _OFFER,
    "view": ("middle", "seat turn turn_number winning_level waiting winners"),
    "seats": ("hand", "level strength run_bonus doors treasures hand_limit hands"),
    "play": ("card freed_by on", "bonus gold"),
    "lingering": ("card", ""),
    "doors": _PILE,
    "treasures": _PILE,
    "fight": ("played", "fighter helper munchkin_strength monster_strength levels treasures would_win"),
    "monsters": ("card face enhancers", "strength treasures levels sent_by"),
    "munchkin_parts": _PART,
    "monster_parts": _PART,
    "question": ("card", "id revision seat other passed face total needs"),
    "moves": _MOVE,
    "pick": ("cards", "least most gold"),
    "terms": ("giving taking playing", "treasures gold their_gold"),
    "board": ("", "frontier rooms_left die boss_level"),
    "rooms": ("card", "place arrows"),
    "links": ("", "place piece"),
    "portals": ("", "place matches"),
    "pawns": ("", "place health full_health moves full_moves gold packed backpack near"),
    "standees": ("card enhancers", "place owner strength ignores"),
    "piles": ("cards", "place gold"),
    "monster_deck": _PILE,
    "routes": ("", "place cost"),
    "steps": ("", "to cost link exit"),
    "odds": ("boss", "munchkin_dice monster_dice chance place"),
    "rolled": ("monster", "seat pips bonus"),
}
_NUMBERS = {owner: (set(cards.split()), set(rest.split())) for owner, (cards, rest) in NUMBERS.items()}
_RANDOM_TEXT = {"table", "token", "code", "link", "path", "seed", "seed_hash", "cards_key", "gone"}
_TURNS_BY_NAME = {"with_game", "with_pack_toggled", "with_rule_toggled"}
_has_digit = functools.cache(re.compile(r"\d").search)


def leaves(value, owner, field=""):
    """Every card number and string in some JSON. A number of unknown meaning is an error."""
    if isinstance(value, dict) and field == "reasons":
        for card, reason in value.items():
            yield from ((field, int(card)), (field, reason))
    elif isinstance(value, dict):
        for name, inner in value.items():
            assert not _has_digit(name), f"unclassified key {name} in {field or owner}"
            if name != "icons" and name not in _TURNS_BY_NAME:
                yield from leaves(inner, field or owner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from leaves(inner, owner, field)
    elif isinstance(value, str):
        if field not in _RANDOM_TEXT:
            yield f"{owner}.{field}", value
    elif value is not None and not isinstance(value, bool):
        cards, rest = _NUMBERS.get(owner, ((), ()))
        assert field in cards or field in rest, f"unclassified number {owner}.{field}"
        if field in cards and value != -1:
            yield f"{owner}.{field}", value


class Sight:
    """What one viewer may know after each move. Lists go by an update's `number`."""

    def __init__(self, file, viewer):
        replay = json.loads(gzip.decompress(file))
        self.viewer, self.faces, self.seed = viewer, replay["cards"], replay["seed"]
        self.steps = replay["steps"]
        self.hands, self.hidden = [None], [None]
        self.lately = [None]
        """What has not been hidden at some point of this turn, and so may still be spoken of."""
        self.ever = [set()]
        self._follow()
        names = {face["name"] for face in self.faces if face["kind"] not in ("race", "class")}
        longest_first = sorted(names, key=len, reverse=True)
        pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)")
        self._names_in = functools.cache(pattern.findall)
        texts = [str(face.values()) for face in self.faces]
        self._printed_on = {name: {n for n, text in enumerate(texts) if name in text} for name in names}

    def _follow(self):
        everything = set(range(len(self.faces)))
        back = [face["deck"] for face in self.faces]
        order, table, hands, placed, lately = {}, None, [], set(), set()
        hidden = everything
        for step in self.steps:
            table, events = step.get("table") or table, step.get("events", [])
            for chance in step.get("chances", []):
                if chance["stream"] == "shuffle" and chance.get("after"):
                    order[back[chance["after"][0]]] = chance["after"]
            piles = {"door": table["doors"], "treasure": table["treasures"]}
            piles["monster"] = table["board"] and table["board"]["monster_deck"]
            decks = {card for name, deck in order.items() for card in deck[: piles[name]["deck"]]}
            before, hands = hands, [set(seat["hand"]) for seat in table["seats"]]
            assert not decks & set().union(*hands), "the decks have been followed wrongly"
            rivals = set().union(*(hand for seat, hand in enumerate(hands) if seat != self.viewer))
            shown = self._shown(events, before)
            # A card that was in sight is followed into a rival's hand, until a card like it leaves unseen.
            placed = (everything - hidden | shown) & rivals
            offered = {card for offer in table["offers"] for card in offer["playing"]}
            for event in events:
                giver, taker = event.get("seat"), event.get("other")
                if event["kind"] == "transfer" and self.viewer not in (giver, taker):
                    unseen = set(event["cards"]) & before[giver] & hands[taker] - shown - offered
                    backs = {back[card] for card in unseen}
                    placed -= {card for card in before[giver] - offered - shown if back[card] in backs}
            was_in_sight, hidden = everything - hidden, decks | rivals - placed
            if any(event["kind"] == "turn" for event in events):
                lately = was_in_sight
            lately = lately | shown | everything - hidden
            self.hands.append(hands)
            self.hidden.append(hidden)
            self.lately.append(lately)
            self.ever.append(self.ever[-1] | lately)

    def _shown(self, events, hands):
        """The cards that a move puts in the viewer's sight, even if it then takes them out again."""
        shown = set()
        for event in events:
            kind, seat = event["kind"], event.get("seat")
            if kind in ("kick", "draw_face_up", "play", "trouble", "discard", "sell", "buy", "correction"):
                shown |= {event.get("card", -1), *event.get("cards", [])}
            elif kind == "offer":
                shown |= set(event["offer"]["playing"])
            elif kind == "die" or (kind == "show" and event.get("other", self.viewer) == self.viewer):
                shown |= hands[seat]
            elif kind == "draw" and seat == self.viewer:
                shown |= set(event["cards"])
        return shown - {-1}

    def check(self, message, number, volunteered=frozenset()):
        """`number` is the table's when this was sent. `volunteered` are cards named by their own holders."""
        kind = message.get("type", "http")
        if kind == "welcome":
            assert message["cards"] in ([], self.faces), "the faces are not those that everyone gets"
            self.check(message["update"], number, volunteered)
            message = {name: value for name, value in message.items() if name not in ("cards", "update")}
        if kind == "update":
            self._check_update(message, number)
        for place, leaf in set(leaves(message, kind)):
            # These tell of the past. A lingering effect names the card that left it, wherever that is now.
            past = place.startswith(("events.", "offer.", "lines.", "lingering."))
            allowed = (self.ever if past else self.lately)[number]
            if place.startswith(("correction.", "lines.")):
                allowed = allowed | volunteered
            if isinstance(leaf, int):
                assert leaf in allowed, f"hidden card {leaf} in {place} at move {number}"
            else:
                for name in self._names_in(leaf):
                    printed = not self._printed_on[name].isdisjoint(allowed)
                    assert printed, f"hidden card {name!r} named in {place} at move {number}: {leaf}"

    def _check_update(self, update, number):
        assert update["view"]["seat"] == self.viewer
        for seat, (told, hand) in enumerate(zip(update["view"]["seats"], self.hands[number], strict=True)):
            wrong = set(told["hand"]) - (hand - self.hidden[number])
            assert not wrong, f"hidden card {wrong} in the hand of seat {seat} at move {number}"
            assert seat != self.viewer or set(told["hand"]) == hand
        for event in update["events"]:
            parties = (
                event.get("seat"),
                event.get("other", self.viewer if event["kind"] == "show" else None),
            )
            if event["kind"] in ("draw", "show") and self.viewer not in parties:
                assert "cards" not in event, f"hidden card in another's {event} at move {number}"
            if event["kind"] == "transfer" and event["word"] == "charity" and self.viewer not in parties:
                assert "cards" not in event, f"hidden card in another's {event} at move {number}"
