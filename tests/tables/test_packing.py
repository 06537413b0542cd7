import runpy
import sys
import zlib

from doorkick.tables import packing


def test_without_isal_it_is_the_standard_zlib(monkeypatch):
    monkeypatch.setitem(sys.modules, "isal", None)
    assert runpy.run_path(packing.__file__).get("zlib") is zlib
