"""Choosing the games that test a pack, running them, and putting the report together."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import Final

from doorkick.cards.card import Pack
from doorkick.engine import house_rules
from doorkick.engine.compiled import COMPILED
from doorkick.lab.balance.games import DEALT_DECKS, Played, Setting, hand_size, wanted_cards
from doorkick.lab.balance.report import Report
from doorkick.lab.balance.tally import Tally, curves
from doorkick.lab.jobs import Interrupted, run_jobs
from doorkick.lab.playing import MOST_TURNS
from doorkick.packs import load_pack
from doorkick.rules.setup import check_players, game_of, new_game

USUAL_GAMES: Final = 2000
USUAL_BASES: Final = {"cards": "classic", "quest": "quest"}
_MOST_STALLS: Final = 5
"""A stalled game costs as much as fifty others, so a run stops at this many if they are most of it."""


def balance(
    pack: Pack,
    base: Sequence[Pack] = (),
    games: int = USUAL_GAMES,
    players: int = 4,
    seed: int = 0,
    workers: int = 1,
    on_progress: Callable[[int, int], None] | None = None,
    rules: Iterable[str] = (),
    cluster: str | None = None,
) -> Report:
    """With no `base`, a pack that makes no game alone is mixed with the usual one.

    Raises `ValueError`, `GameCrashed`, `WorkersFailed`, or on Ctrl-C `Interrupted`, with the report so far.
    """
    if games < 1:
        raise ValueError(f"A report takes at least one game, not {games}.")
    if pack in base:
        raise ValueError(f'"{pack.name}" is in the game twice. To test it alone, name no base.')
    check_players(pack.game, players)
    chosen = house_rules.checked(rules, pack.game)
    usual = load_pack(USUAL_BASES[pack.game])
    hand = hand_size(usual, players, chosen)
    notes = []
    if not base and (lack := _lack([pack], players * hand)):
        base = [usual]
        notes.append(f"It makes no game alone. {lack}")
    if lack := _lack([*base, pack], players * hand, advise=True):
        raise ValueError(lack)
    setting = Setting((*base, pack), players, chosen, seed, hand, wanted_cards(base, pack))
    tally = Tally(new_game(players, setting.packs, seed, rules=chosen).cards, players)
    began = time.perf_counter()

    def take(game: Played) -> None:
        tally.add(game)
        stalls = tally.stalls
        if stalls >= _MOST_STALLS and stalls > tally.games / 2:
            raise ValueError(
                f"Nobody had won after {MOST_TURNS:,} turns in {stalls} of the first {tally.games} games, so "
                f"there is nothing to measure. Add monsters that can be beaten, or mix in {usual.name}."
            )
        if on_progress:
            on_progress(tally.games, games)

    beside = base or ([] if pack == usual else [usual])
    try:
        run_jobs(setting.play, games, take, workers, cluster)
    except KeyboardInterrupt:
        if not tally.games:
            raise
        notes.append(f"The run was interrupted after {tally.games:,} of {games:,} games.")
        raise Interrupted(_report(setting, tally, beside, notes, began)) from None
    return _report(setting, tally, beside, notes, began)


def _lack(packs: Sequence[Pack], dealt: int, advise: bool = False) -> str:
    """Why the packs make no game with full opening hands, or nothing."""
    try:
        game_of(packs)
    except ValueError as error:
        if advise:
            return str(error)
        return str(error).partition(" Add one")[0].replace("These packs have", "It has")
    for deck in DEALT_DECKS:
        held = sum(card.copies for pack in packs for card in pack.cards if card.deck == deck)
        if held < dealt:
            name = "DxM card" if deck == "door" and packs[0].game == "quest" else deck.title()
            lack = f"The opening hands take {dealt} {name}s, and there {'is' if held == 1 else 'are'} {held}."
            return lack + f" Mix in a whole pack, such as `{USUAL_BASES[packs[0].game]}`." * advise
    return ""


def _report(setting: Setting, tally: Tally, beside: Sequence[Pack], notes: list[str], began: float) -> Report:
    sums_began = time.process_time()
    # NumPy starts threads, so it is loaded only once the workers have been forked.
    from doorkick.lab.balance.effects import measure

    *base, pack = setting.packs
    effects = measure(tally, pack)
    return Report(
        pack=pack.name,
        base=[each.name for each in base],
        game=pack.game,
        players=setting.players,
        rules=list(setting.rules),
        seed=setting.seed,
        games=tally.games,
        plain_games=tally.endings.total(),
        stalled=tally.stalls,
        notes=notes,
        turns=dict(sorted(tally.turns.items())),
        endings=tally.ending_shares(),
        even_share=round(tally.even_share, 4),
        seats=tally.seat_shares(),
        roles=tally.role_shares(),
        curves=curves([pack]),
        base_curves=curves(beside) if beside else None,
        effects=effects,
        seconds=round(time.perf_counter() - began, 2),
        cpu_seconds=round(tally.cpu_seconds + time.process_time() - sums_began, 2),
        compiled=COMPILED,
    )
