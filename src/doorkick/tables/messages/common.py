"""What messages in both directions share."""

from typing import Literal

from msgspec import Struct

Pace = Literal["relaxed", "brisk", "no_clock"]
BotSpeed = Literal["normal", "fast", "instant"]

Stage = Literal["lobby", "playing", "over"]
Role = Literal["player", "spectator", "screen"]
"""A `screen` is a spectator for a TV: it needs no name, and does not chat."""


class Message(Struct, frozen=True, tag_field="type"):
    pass
