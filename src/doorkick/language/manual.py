"""The program of a text that is not read: when the game stops for the players to carry it out."""

from doorkick.cards import effects as fx
from doorkick.cards.abilities import Ability, Trigger
from doorkick.cards.card import Kind, Program


def manual_bad_stuff(text: str) -> Program:
    return Program(bad_stuff=(fx.ByHand(text),))


def manual_rules(text: str, kind: Kind) -> Program:
    """A card that a player holds or keeps has an ability, for whenever its text applies."""
    effects = (fx.ByHand(text),)
    if kind == "monster":
        return Program(triggers=(Trigger(text, "meets", effects),))
    if kind == "seal":
        return Program(triggers=(Trigger(text, "opened", effects),))
    if kind == "enhancer":
        return Program(abilities=(Ability(text, (fx.Enhance(), *effects)),))
    entering = (Trigger(text, "enter", effects),) if kind == "room" else ()
    return Program(abilities=(Ability(text, effects),), triggers=entering)
