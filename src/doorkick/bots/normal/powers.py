"""Which Powers to have, within the ranks that a Level allows."""

from typing import Final

from doorkick.bots.normal.character import Character
from doorkick.bots.normal.worth import might

_WORTH_A_SWAP: Final = 0.1


def best_powers(who: Character, from_hand: list[int]) -> list[int]:
    """Of those in play and these. Two of one name do not go together."""
    faces = who.faces
    held = [card for card in who.standing if faces[card].is_power]
    bare = who.changed([], held)
    names: list[str] = []
    sets: dict[int, tuple[float, list[int]]] = {0: (0.0, [])}
    for card in held + from_hand:
        if faces[card].name in names:
            continue
        names.append(faces[card].name)
        gain = might(bare.changed([card], [])) - might(bare) + (_WORTH_A_SWAP if card in held else 0.0)
        for ranks, (value, cards) in list(sets.items()):
            total = ranks + faces[card].rank
            if total <= who.level and (total not in sets or value + gain > sets[total][0]):
                sets[total] = (value + gain, [*cards, card])
    return max(sets.values())[1]
