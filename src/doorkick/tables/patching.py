"""Shortening an update to what differs from the one before it on the same connection."""

from typing import Any, Final

from msgspec.structs import astuple

from doorkick.engine.views import TableView
from doorkick.tables.messages import Update

_OF_AN_UPDATE: Final = Update.__struct_fields__
_OF_A_VIEW: Final = TableView.__struct_fields__


def patch(old: Update, new: Update) -> dict[str, Any]:
    """It depends on the two's values alone, so it tells nothing that they would not."""
    told: dict[str, Any] = {"type": "patch", "number": new.number, "ref": new.ref, "events": new.events}
    _add_changes(told, _OF_AN_UPDATE, astuple(old), astuple(new), "view")
    view: dict[str, Any] = {}
    _add_changes(view, _OF_A_VIEW, astuple(old.view), astuple(new.view), "seats")
    seats = zip(old.view.seats, new.view.seats, strict=True)
    view["seats"] = [None if was is now or was == now else now for was, now in seats]
    told["view"] = view
    return told


def _add_changes(
    changes: dict[str, Any], names: tuple[str, ...], old: tuple[Any, ...], new: tuple[Any, ...], but: str
) -> None:
    for place in range(len(names)):
        was, now = old[place], new[place]
        if was is not now and names[place] != but and was != now:
            changes[names[place]] = now
