"""Keeping a deal for help."""

from msgspec.structs import replace

from doorkick.engine.events import Event
from doorkick.rules import gear, help, purse, targets, zones
from doorkick.rules.frames import HonorDeal, Spend
from doorkick.rules.records import Cause
from doorkick.rules.state import State


def honor(state: State, frame: HonorDeal) -> None:
    """The fight is won: the promised Items change hands, and the promised cards are played one by one."""
    fighter, helper = state.seats[frame.fighter], state.seats[frame.helper]
    if helper.dead:
        return
    gear.hand_over(
        state, fighter, helper, [card for card in frame.deal.giving if card in fighter.play], "deal"
    )
    purse.pay(state, fighter, helper, frame.deal.gold, "deal")
    for card in frame.deal.playing:
        power = help.level_power(state, card)
        if card in fighter.hand and power and not targets.why_not_seat(state, fighter, power, helper):
            state.push(replace(frame, deal=replace(frame.deal, gold=0)))
            zones.to_middle(state, fighter, card)
            state.tell(Event("play", frame.fighter, frame.helper, card, amount=power.number))
            state.push(Spend((card,)))
            state.run(power.block, Cause(card, frame.fighter, seat=frame.helper))
            return
