"""The server's password, if it has one, and the cookie that stands for it."""

import asyncio
import base64
import contextlib
import hashlib
import hmac
import re
import secrets
import unicodedata
from typing import Final

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from doorkick.server.admission.door import Door, visitor
from doorkick.server.files import STATIC
from doorkick.server.reading import read_body
from doorkick.server.replies import problem

PAGE: Final = STATIC / "password.html"
ROUTE: Final = "/api/password"
COOKIE: Final = "doorkick_pass"
HEADER: Final = "x-doorkick-password"
NEEDED: Final = "This server needs its password. Reload the page to give it."
_KEPT_SECONDS: Final = 180 * 86_400
_MOST_PASSES: Final = 1000
_PASS: Final = re.compile(r"([0-9a-f]{32})\.[0-9a-f]{64}")
_CHALLENGE: Final = {"www-authenticate": "Doorkick-Password"}


class _Attempt(msgspec.Struct):
    password: str


class _WrongError(Exception):
    pass


class Password:
    """A pass is a salt and the password's scrypt. Each process makes one, and can check any other's."""

    def __init__(self, door: Door) -> None:
        self._door = door
        self._secret = _tidy(door.password)
        self._own = ""
        self._verdicts: dict[str, bool] = {}
        """Wrong passes too: a page left open with an old one would use up its household's guesses."""
        self._hashing = asyncio.Lock()

    async def admits(self, connection: HTTPConnection) -> bool:
        """Raises `LimitError`."""
        cookie, typed = connection.cookies.get(COOKIE, ""), _in_headers(connection)
        if self._verdicts.get(cookie):
            return True
        if typed is not None:
            return await self._is_right(connection, typed)
        if cookie in self._verdicts or not (found := _PASS.fullmatch(cookie)):
            return False
        with contextlib.suppress(_WrongError):
            async with self._guess(connection):
                if cookie not in self._verdicts:
                    self._remember(cookie, hmac.compare_digest(cookie, await self._pass(found[1])))
                    if not self._verdicts[cookie]:
                        raise _WrongError
        return self._verdicts.get(cookie, False)

    async def give(self, request: Request) -> Response:
        """Answers the gate's form."""
        attempt = await read_body(request, _Attempt, self._door)
        if not await self._is_right(request, attempt.password):
            return problem("That is not the password.", 401, _CHALLENGE)
        self._own = self._own or await self._pass(secrets.token_hex(16))
        self._remember(self._own, True)
        secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https:")
        response = Response(status_code=204, headers={"cache-control": "no-store"})
        # Lax, since an invitation is a link on another site.
        response.set_cookie(COOKIE, self._own, _KEPT_SECONDS, secure=secure, httponly=True, samesite="lax")
        return response

    def ask(self, request: Request) -> Response:
        """The gate stands at the address that was asked for, so a reload leads on to it."""
        response: Response
        if request.method == "GET" and "text/html" in request.headers.get("accept", ""):
            response = Response(
                PAGE.read_bytes(), 401, {"cache-control": "no-store", **_CHALLENGE}, "text/html"
            )
        else:
            for_script = "This server needs its password. Send it in the header X-Doorkick-Password."
            response = problem(NEEDED if "referer" in request.headers else for_script, 401, _CHALLENGE)
        if COOKIE in request.cookies:
            response.delete_cookie(COOKIE)
        return response

    def _guess(self, connection: HTTPConnection) -> contextlib.AbstractAsyncContextManager[None]:
        return self._door.guess("wrong_passwords_per_hour", visitor(connection.scope), _WrongError)

    async def _is_right(self, connection: HTTPConnection, typed: str) -> bool:
        with contextlib.suppress(_WrongError):
            async with self._guess(connection):
                if not hmac.compare_digest(_digest(_tidy(typed)), _digest(self._secret)):
                    raise _WrongError
                return True
        return False

    async def _pass(self, salt: str) -> str:
        # scrypt lets go of the GIL. One at a time bounds its memory and the cores that it takes.
        async with self._hashing:
            key = await asyncio.to_thread(
                hashlib.scrypt, self._secret, salt=salt.encode(), n=2**14, r=8, p=2, dklen=32
            )
        return f"{salt}.{key.hex()}"

    def _remember(self, cookie: str, right: bool) -> None:
        """Wrong ones are forgotten first, so that strangers cannot push out the right ones."""
        if len(self._verdicts) >= _MOST_PASSES:
            del self._verdicts[min(self._verdicts, key=self._verdicts.__getitem__)]
        self._verdicts[cookie] = right


def _in_headers(connection: HTTPConnection) -> str | None:
    if (plain := connection.headers.get(HEADER)) is not None:
        return plain.encode("latin-1").decode(errors="replace")
    scheme, _, credentials = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "basic":
        return None
    try:
        return base64.b64decode(credentials).decode(errors="replace").partition(":")[2]
    except ValueError:
        return ""


def _tidy(password: str) -> bytes:
    """Keyboards differ in how they write an accent, and phones add a space after a word."""
    return unicodedata.normalize("NFC", password.strip()).encode(errors="replace")


def _digest(secret: bytes) -> bytes:
    return hashlib.sha256(secret).digest()
