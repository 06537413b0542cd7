"""`--rule`, for the commands that play games between bots."""

from typing import Annotated

import typer

from doorkick.engine import house_rules

Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rule", metavar="NAME", help=f"A house rule. May repeat: {', '.join(house_rules.HOUSE_RULES)}."
    ),
]


def checked_rules(names: list[str] | None) -> tuple[str, ...]:
    try:
        return house_rules.checked(names or ())
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--rule") from None
