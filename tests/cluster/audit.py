"""Holds what is stored of a finished table against the rules, and against what its people were told."""

import math
from collections import Counter, defaultdict

from cluster.crowd import fingerprint
from msgspec.structs import replace

import doorkick
from doorkick.engine.events import seen_by
from doorkick.tables.pacing import allowances, bots

SHORTEST_CLOCK = 0.9 * allowances.BEAT.brisk


def audit(table, people):
    """Gives how many moves were made by people, by bots and by the clock."""
    assert table.stage == "over"
    assert [entry.number for entry in table.log] == list(range(1, table.number + 1)), "The log has a gap."
    for person in people:
        _check_deeds(table, person)
        _check_events(table, person)
    moments = list(_play_again(table, people))
    _check_own_moves(table, moments)
    _check_clocks(table, moments, people)
    return count_makers(table)


def count_makers(table):
    return Counter(_maker(table, entry) for entry in table.log if entry.move)


def _maker(table, entry):
    return "people" if entry.deed else "bots" if table.players[entry.seat].bot else "clock"


def _check_deeds(table, person):
    """Each acknowledged deed is stored once, where it was said to be, and no other deed is."""
    stored = [entry for entry in table.log if entry.deed and entry.seat == person.update.view.seat]
    assert [entry.deed for entry in stored] == list(person.acknowledged), "A deed is lost or doubled."
    for entry, (deed, answered_at) in zip(stored, person.acknowledged.values(), strict=True):
        assert entry.move == _as_stored(deed.move)
        assert deed.seen < entry.number <= answered_at


def _check_events(table, person):
    """Over all its sockets, a seat heard each stored event once, in order, and no other."""
    seat, seen = person.update.view.seat, 0
    for sight in person.sights:
        assert sight.number >= seen, "A seat was taken back in time."
        events = [event for entry in table.log[seen : sight.number] for event in entry.events]
        assert list(sight.events) == seen_by(events, seat), "A seat was told what is not stored."
        seen = sight.number
    assert seen == table.number


def _play_again(table, people):
    """From the seed, past every view that was shown. Gives each move's entry, and the game before it."""
    sexes, seed = [player.sex for player in table.players], int(table.game.seed, 16)
    game = doorkick.new_game(len(sexes), table.packs, seed, sexes=sexes, rules=table.rules)
    shown = defaultdict(set)
    for person in people:
        for sight in person.sights:
            shown[sight.number].add((person.update.view.seat, sight.view))
    for entry in table.log:
        if entry.move:
            yield entry, game.copy()
            assert tuple(game.apply(entry.seat, entry.move)) == entry.events
        elif entry.aside:
            assert tuple(game.apply_aside(entry.seat, entry.aside)) == entry.events
        for seat, view in shown[entry.number]:
            assert view == fingerprint(game.view(seat).table()), "A seat was shown a game that is not stored."
    assert game.over
    assert game.dumps() == table.game.dumps()


def _check_own_moves(table, moments):
    """Each is what the bot chooses just then, or the default. One made again would seldom be."""
    made = Counter()
    for entry, game in moments:
        seat, maker = entry.seat, _maker(table, entry)
        if maker != "people":
            due = [game.default_move(seat)] if seat in game.waiting else []
            if maker == "bots":
                then = replace(table, position=game).with_seat(seat, moves=made[seat])
                due.append(bots.choose(then, seat).move)
            assert entry.move in map(_as_stored, due), f"{entry} was not due."
        made[seat] += 1


def _check_clocks(table, moments, people):
    """A timeout that came twice would end the next window as well, sooner than any clock allows.

    Nothing is stored before it is sent, or heard before it is stored, so a slow machine cannot fail this.
    """
    sent_at = {deed: at for person in people for deed, at in person.sent_at.items()}
    sights = [sight for person in people for sight in person.sights]
    earliest, opened = -math.inf, {}
    for entry, game in moments:
        question = game.view(entry.seat).question
        since = opened.setdefault((question.id, question.revision), earliest)
        if entry.deed:
            earliest = max(earliest, sent_at[entry.deed])
        elif _maker(table, entry) == "clock" and entry.move.kind == "pass":
            earliest = max(earliest, since + SHORTEST_CLOCK)
            heard_at = min(sight.at for sight in sights if sight.number >= entry.number)
            assert heard_at >= earliest, f"{entry} came before its time."


def _as_stored(move):
    return replace(move, pick=None, terms=None)
