"""Tokens and codes."""

import hashlib
import secrets
from typing import Final

CODE_LENGTH: Final = 6
_LETTERS: Final = "CDFHJKMNPQRTVWX3479"
"""None looks like another, and with no vowels they spell nothing."""


def new_table_id() -> str:
    return secrets.token_urlsafe(9)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def hash_secret(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
