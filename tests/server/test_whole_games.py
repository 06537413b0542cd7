import random

import pytest
from server.client import new_table, sit

from doorkick.engine.events import seen_by
from doorkick.replays import recording
from doorkick.rules.mentions import mentioned
from doorkick.rules.setup import new_game
from doorkick.tables.messages import Act, Chat, Outlook, Preview, Room, Settings, Update


def hear_past_talk(page):
    while isinstance(message := page.hear(), Chat):
        assert {line.kind for line in message.lines} == {"remark"}
    return message


def play_to_the_end(page, rng):
    """Make a listed move whenever the game stops, and return every update."""
    page.say(Settings("brisk", "instant"))
    updates = [page.welcome.update]
    ref = 0
    while not updates[-1].view.winners:
        update = hear_past_talk(page)
        if isinstance(update, Room):
            continue
        assert isinstance(update, Update), update
        updates.append(update)
        if update.needed and update.view.phase == "layout" and update.view.waiting != (0,):
            continue
        if update.needed and update.bot_speed == "instant":
            assert update.clock is None
            ref += 1
            assert ref < 3000, "the game does not end"
            onward = [
                m for m in update.view.moves if m.kind in ("pass", "kick", "loot", "end", "choose", "give")
            ]
            move = rng.choice(onward if onward and rng.random() < 0.6 else update.view.moves)
            page.say(Preview(ref, move))
            outlook = hear_past_talk(page)
            assert isinstance(outlook, Outlook), outlook
            page.say(Act(ref, move))
    return updates


def shown(view):
    """The cards in a view as it is sent, found without the engine's help."""
    cards = {*view.middle, view.doors.top, view.treasures.top}
    for seat in view.seats:
        cards |= {*seat.hand, *(held.card for held in seat.play)}
    for move in view.moves:
        cards |= {move.card, move.on, move.partner, *move.cards, *move.taking, *move.playing}
        cards |= set(move.pick.cards if move.pick else ())
        cards |= {*move.terms.giving, *move.terms.taking, *move.terms.playing} if move.terms else set()
    return cards - {-1}


@pytest.mark.parametrize(("seed", "bots"), [(1, 2), (2, 5)])
def test_a_whole_game_tells_the_seat_all_that_it_may_know_and_no_more(serve, seed, bots):
    hall, site = serve(seed, socket_messages_per_minute=10**6)
    seated = new_table(site, bots=bots)
    with sit(site, seated) as page:
        updates = play_to_the_end(page, random.Random(seed))
    table = hall.runners[seated.table].table
    assert table.game.winners == updates[-1].view.winners
    download = site.get(f"/api/tables/{seated.table}/replays/1")
    assert download.headers["content-disposition"] == 'attachment; filename="game-1.doorkick"'
    assert len(recording.decode(download.content).steps) == len(table.log)

    # Replay the game, noting each card that has ever been face up or in the seat's own hand.
    game = new_game(bots + 1, ["classic"], seed, [seat.sex for seat in table.players])
    known, secrets, made = open_to_seat_0(game), set(), 1
    for update in updates:
        events = []
        for entry in table.log[made : update.number]:
            events += seen_by(game.apply(entry.seat, entry.move), 0)
            known |= open_to_seat_0(game, events)
        made = update.number
        assert (update.view, list(update.events)) == (game.view(0).table(), events)
        told = shown(update.view).union(update.reasons, *map(mentioned, update.events))
        assert told <= known, [game.cards[card].name for card in told - known]
        secrets |= set(game.places()["hand 1"]) - known
    assert len(secrets) > 5, "the rival held too few secrets for this to show anything"


def open_to_seat_0(game, events=()):
    """The cards outside the decks and rivals' hands, and those just turned face up or offered."""
    hidden = {"doors", "treasures", *(f"hand {seat}" for seat in range(1, game.players))}
    cards = {card for place, held in game.places().items() if place not in hidden for card in held}
    for event in events:
        if event.kind in ("kick", "draw_face_up", "offer"):
            cards |= mentioned(event)
    return cards
