from concurrent.futures import ThreadPoolExecutor

from storage.cellar import contents

from doorkick import load_pack
from doorkick.tables.storage.packs import PackRow, edition_hash

ROW = PackRow("one", "ada", 1, '{"name": "Жук \\u0000"}', bytes(range(256)))


def test_a_pack_is_its_authors_alone(store):
    packs = store.packs
    packs.add(ROW)
    packs.add(ROW._replace(id="two", author="bo", summary="{}"))
    assert (packs.load("one", "ada"), packs.revision("one", "ada")) == (ROW, 1)
    assert (packs.summaries("ada"), packs.counts("ada")) == ([ROW.summary], (1, 2))
    assert (packs.load("one", "bo"), packs.revision("one", "bo")) == (None, None)
    assert not packs.replace(ROW._replace(author="bo", revision=2))
    assert [packs.remove("one", author) for author in ("bo", "ada", "ada")] == [False, True, False]
    assert packs.counts("ada") == (0, 1)


def test_of_changes_to_one_revision_only_one_is_kept(database_place, stores):
    servers = [stores(database_place).packs for _ in range(4)]
    servers[0].add(ROW)
    rows = [ROW._replace(revision=2, draft=bytes([number])) for number in range(4)]
    with ThreadPoolExecutor(4) as threads:
        kept = list(threads.map(lambda packs, row: packs.replace(row), servers, rows))
    assert kept.count(True) == 1
    assert servers[0].load("one", "ada") == rows[kept.index(True)]


def test_an_edition_that_two_servers_publish_at_once_is_stored_once(database_place, stores, monkeypatch):
    pack, (slow, quick) = load_pack("classic"), (stores(database_place).packs for _ in range(2))
    renew = slow._renew
    monkeypatch.setattr(slow, "_renew", lambda digest: (renew(digest), quick.publish(pack))[0])
    assert slow.publish(pack) == edition_hash(pack)
    assert edition_hash(slow.edition(edition_hash(pack))) == edition_hash(pack)
    assert len(contents(database_place)["editions"]) == 1
