"""Every limit that an operator can set. `docs/limits.md` gives each one's refusal."""

import msgspec

from doorkick.workshop.room import Room

_ROOM = Room()


class Limits(msgspec.Struct, frozen=True, kw_only=True):
    """Each is a whole number of at least 1, and counts for one process.

    A rate is for one address, unless it says otherwise. All of a period's allowance may be spent at once.
    """

    tables: int = 2000
    new_tables_per_hour: int = 300

    connections: int = 12_000
    connections_per_address: int = 1000
    learners: int = 500
    learners_per_address: int = 120

    requests_per_minute: int = 6000
    header_bytes: int = 32 * 1024
    header_seconds: int = 10
    body_bytes: int = 8192
    body_seconds: int = 120
    transfer_megabytes: int = 200
    transfer_megabytes_per_address: int = 60
    upload_megabytes_per_hour: int = 500

    hello_seconds: int = 10
    message_bytes: int = 16 * 1024
    messages_per_minute: int = 20_000
    socket_messages_per_minute: int = 1200
    """For one socket."""
    hints_per_minute: int = 600
    unsent_bytes: int = 256 * 1024
    silent_seconds: int = 30

    wrong_codes_per_hour: int = 120
    wrong_passwords_per_hour: int = 120

    packs: int = _ROOM.packs
    new_packs_per_day: int = 200
    jobs_per_hour: int = 300
    balance_jobs: int = _ROOM.balance_jobs
    print_jobs: int = _ROOM.print_jobs
    reading_jobs: int = _ROOM.reading_jobs
    replay_jobs: int = 64
    replays_per_minute: int = 240

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            if (value := getattr(self, name)) < 1:
                raise ValueError(f"The limit {name} must be at least 1, not {value}.")
