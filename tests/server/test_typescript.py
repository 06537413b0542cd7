from pathlib import Path

import pytest

from doorkick.server import typescript
from doorkick.server.typescript import wire_types

WIRE = Path(__file__).parents[2] / "web/src/wire.ts"


def test_the_pages_types_are_current():
    assert WIRE.read_text() == wire_types(), "run python -m doorkick.server.typescript > web/src/wire.ts"


def test_a_field_is_optional_only_if_the_server_may_leave_it_out():
    types = wire_types()
    assert "export interface Move {\n  kind: MoveKind;\n  card?: number;\n" in types
    assert "export interface InPlay {\n  card: number;\n  equipped: boolean;\n" in types
    assert 'export interface Hello {\n  type: "hello";\n  token: string;\n  cards_key?: string;' in types


def test_two_structs_cannot_share_a_name(monkeypatch):
    assert "  rooms: LaidRoom[];\n" in wire_types()
    monkeypatch.setattr(typescript, "_RENAMED", {})
    with pytest.raises(TypeError, match="Two types on the wire are called Room"):
        wire_types()
