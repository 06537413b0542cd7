"""The stock sentences on a printed one-shot that say only what is so of it anyway."""

import re

_SENTENCE_END = re.compile(r"(?<=[.!]) ")
_ONCE = re.compile(
    r"((use?able|use) (once( only)?|only once|one time only)|(one|single)[ -]use( only)?)[.!]?", re.IGNORECASE
)
_IN_COMBAT = re.compile(r"(use|use?able|play) (during|in) (any )?combat[.!]?", re.IGNORECASE)
_OF_A_FIGHT = re.compile(r"\b(sides?|monsters?|munchkins)\b", re.IGNORECASE)


def without_stock_phrases(rules: str, has_bonus: bool) -> tuple[str, list[str]]:
    """The rules that are left, and the sentences that were taken out."""
    sentences = _SENTENCE_END.split(rules)
    rest = [each for each in sentences if not _ONCE.fullmatch(each) and not _IN_COMBAT.fullmatch(each)]
    if not rest and not has_bonus:
        return rules, []
    if rest and not _OF_A_FIGHT.search(" ".join(rest)):
        # Nothing else ties it to a fight, so that sentence is a real limit.
        rest = [each for each in sentences if not _ONCE.fullmatch(each)]
    kept = set(rest)
    return " ".join(rest), list(dict.fromkeys(each for each in sentences if each not in kept))
