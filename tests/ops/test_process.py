"""What keeps a server's memory flat."""

import gc
import platform
import re
import time
import weakref

import pytest
from ops.fleet import Process
from server.client import new_table, sit

from doorkick.server.running.process import Collector

LISTING_HEAPS = (
    "-c",
    "import atexit, ctypes; atexit.register(ctypes.CDLL(None).malloc_stats);"
    "from doorkick import cli; cli.main()",
)


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc gives each thread a heap.")
def test_a_servers_threads_share_one_heap(tmp_path):
    with Process(tmp_path / "log", "--db", tmp_path / "games.db", python=LISTING_HEAPS) as server:
        with sit(server.site, new_table(server.site)):
            pass
        server.stop()
    assert re.findall(r"^Arena \d+", server.log.read_text(), re.MULTILINE) == ["Arena 0"]


def test_old_garbage_is_collected_by_the_clock():
    class Ring:
        pass

    collector = Collector()
    with collector.in_charge():
        ring = Ring()
        ring.next, seen = ring, weakref.ref(ring)
        gc.collect()
        del ring
        collector.collect_if_due(time.monotonic() + 1)
        assert seen() is not None
        collector.collect_if_due(time.monotonic() + 3600)
        assert seen() is None
    assert collector.seconds >= collector.longest > 0


def test_a_heap_that_has_grown_puts_its_collection_off():
    collector = Collector()
    with collector.in_charge():
        crowd = [float(n) for n in range(1_000_000)]
        collector.collect_if_due(time.monotonic() + 90)
        assert collector.seconds == 0
        collector.collect_if_due(time.monotonic() + 300)
        assert collector.seconds > 0
    assert crowd
