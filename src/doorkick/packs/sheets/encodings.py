"""Finds the encoding of a text file.

A card list is English with a few accented names, which is too little for a statistical detector. So each
usual encoding is tried, and the one whose words look most like words is taken.
"""

import codecs
import re
import unicodedata
from itertools import islice, pairwise

from doorkick.packs.sheets.grid import refusal
from doorkick.packs.sheets.remarks import quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LEGACY = ("cp1252", "mac_roman", "cp1250", "cp1251", "cp850", "iso8859_2", "koi8_r", "cp866", "cp932")
"""The likeliest first, since it wins a tie."""
_ALPHABETS = (
    *("àâçéèêëîïôùûüœ", "äöüßé", "áéíñóúü", "áâãàçéêíóôõú", "àèéìòù", "åäöæøé", "áéíóúýðþæö"),
    *("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
)
_PUNCTUATION = "‘’“”«»–—…×£€°½•©®™¡¿\xa0"
_FOREIGN_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")


def decode(data: bytes, file: str, encoding: str) -> tuple[str, str]:
    """The text, and a note if its encoding is a guess."""
    stated = next((name for mark, name in _MARKS if data.startswith(mark)), "") or encoding
    if not stated and (head := data[:2000]).count(0) > len(head) // 4:
        stated = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        return data.decode(stated or "utf-8"), ""
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        if stated:
            raise refusal(file, f"This is not {stated} text. Save the file as UTF-8.", line) from None
    except (LookupError, ValueError):
        raise refusal(file, f"There is no encoding called {quoted(stated)}.") from None
    found = (match[0] for match in _FOREIGN_WORD.finditer(data))
    words = list(islice((word[:40] for word in found if not word.isascii()), 200))
    if any(len(word) > 2 and "\ufffd" not in word.decode(errors="replace") for word in words):
        raise refusal(file, "This file is partly UTF-8, and this line is not. Save it all as UTF-8.", line)
    name = min((name for name in _LEGACY if _fits(data, name)), key=lambda name: _oddness(words, name))
    sample = quoted(words[0].decode(name, "replace"))
    advice = "If that is wrong, save the file as UTF-8."
    return data.decode(name), f"This is not UTF-8, and was read as {name}, which gives {sample}. {advice}"


def _fits(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _oddness(words: list[bytes], encoding: str) -> int:
    return sum(_odd(word.decode(encoding, "ignore")) for word in words)


def _odd(word: str) -> int:
    """How many things about this word no language would have."""
    letters = [char for char in word if char.isalpha()]
    scripts = {unicodedata.name(char, "?").split()[0] for char in letters}
    odd = sum(not char.isalpha() and char not in _PUNCTUATION for char in word)
    odd += sum(one.islower() and other.isupper() for one, other in pairwise(word))
    odd += sum(one.isupper() and other.islower() for one, other in pairwise(word[1:]))
    odd += sum(not char.isalpha() and char not in "’–—\xa0" for char in word.strip(_PUNCTUATION))
    if scripts == {"LATIN"}:
        accented = [char.lower() for char in letters if not char.isascii()]
        odd += min(sum(char not in alphabet for char in accented) for alphabet in _ALPHABETS)
        return odd + len(accented) * (len(accented) == len(letters))
    if scripts == {"CYRILLIC"}:
        return odd + sum(not "а" <= char <= "я" and char not in "ёіїє" for char in "".join(letters).lower())
    return odd + len(letters) * bool(scripts - {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"})
