"""Numbers, and the phrases that are built on them."""

from doorkick.language.faults import Refusal
from doorkick.language.notation import Parser, Result, rule, step
from doorkick.language.stream import Stream

A_NUMBER = "<a number>"
_SPELLED = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_VALUES = {word: value for value, word in enumerate(_SPELLED.split())}


def _number(least: int, most: int, what: str) -> Parser:
    def parse(words: Stream, index: int) -> Result:
        word = words.word(index)
        value = int(word) if word.isascii() and word.isdigit() else _VALUES.get(word)
        if value is None:
            return Result.failure(index, A_NUMBER)
        if value > most and words.word(index + 1) == "gold" and "gold" not in what:
            return Result.failure(index, A_NUMBER)  # It is a price, which another rule reads.
        if not least <= value <= most:
            raise Refusal(f"{what} must be from {least} to {most:,}.", words.span(index, index + 1))
        return Result.success(index + 1, value)

    return step(parse)


rule("number", _number(1, 99, "This number"))
rule("face", _number(1, 6, "A face of the die"))
rule("price", _number(1, 100_000, "An amount of gold"))

count = rule("count")
count.means("(a|an)", 1)
count.form("{number}", lambda number: number)

amount = rule("amount")
amount.form("{count}", lambda count: count)
amount.means("that many", "that_many")

signed = rule("signed")
signed.form("(+|plus) {number}", lambda number: number)
signed.form("(-|minus) {number}", lambda number: -number)

rule("gold").form("{price} gold [pieces]", lambda price: price)

# More or fewer of something: "1 more", "2 less".
change = rule("change")
change.form("{count} (more|extra)", lambda count: count)
change.form("{count} (less|fewer)", lambda count: -count)

rule("or_less").means("or (below|less|lower|under)", None)
rule("or_more").means("or (above|more|higher|over)", None)

# A range of Levels, as the fields `least` and `most`.
levels = rule("levels")
levels.form("{number}", lambda number: {"least": number, "most": number})
levels.form("{number} {:or_less}", lambda number: {"most": number})
levels.form("{number} {:or_more}", lambda number: {"least": number})


def _faces(low: int, high: int) -> tuple[int, ...]:
    if low > high:
        raise Refusal(f"The lower face comes first: {high}-{low}.")
    return tuple(range(low, high + 1))


face_range = rule("face_range")
face_range.form("[a] {face}", lambda face: (face,))
face_range.form("[a] {low:face} (-|to) {high:face}", _faces)
face_range.form("[a] {face} {:or_less}", lambda face: _faces(1, face))
face_range.form("[a] {face} ({:or_more}|+)", lambda face: _faces(face, 6))
rule("faces").form("{face_range} [(,|[,] or) {faces}]", lambda face_range, faces=(): face_range + faces)
