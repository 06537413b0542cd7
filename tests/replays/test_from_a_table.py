from replays.live import play_at_a_table
from tables.rig import run

from doorkick.replays.recording import decode
from doorkick.replays.verifying import verify


def test_a_tables_replay_verifies_against_the_hash_that_its_player_was_shown():
    tab = play_at_a_table()
    recording = decode(run(tab.hall.replay(tab.seated.table, 1)))
    verdict = verify(recording)
    assert verdict.faults == ()
    assert (verdict.seed_hash, verdict.seed) == (tab.updates[0][1].seed_hash, tab.last.seed)
    (undo,) = [at for at, step in enumerate(recording.steps) if step.undo]
    assert recording.steps[undo].table == recording.steps[undo - 2].table != recording.steps[undo - 1].table
