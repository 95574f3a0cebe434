import zlib
from pathlib import Path
from random import Random

import pytest

from common.lines import snapshot
from common.lines.bot.paced_player import PacedBot
from common.lines.replay import file_format, recorder as recorder_module
from common.lines.replay.file_format import pack_file, unpack_file
from common.lines.replay.playback import Replay
from common.lines.replay.recorder import Recorder, resume
from common.lines.rules import Action, Game
from common.locale.message import Refusal

from ..play import heard, state, whole_state

SAMPLE = Path(__file__).parents[2] / "samples" / "replay-1" / "game.replay"


def fumble(game, random, calls):
    for _ in range(calls):
        game.act(random.choice(list(Action)))
        game.advance(random.choice([0, 16, 33, 16.667, 150, 400]))


def refusal(data):
    with pytest.raises(Refusal) as caught:
        Replay(data)
    return str(caught.value)


@pytest.fixture(scope="module")
def data():
    recorder = Recorder(Game(1, 3, seed=5))
    PacedBot(recorder.game).advance(60_000)
    return recorder.to_bytes()


def test_the_released_sample_ends_as_it_did():
    replay = Replay(SAMPLE.read_bytes())
    replay.advance(10**9)
    game = replay.game
    assert (game.seed, game.level, game.moves, game.score) == (20270131, 4, 58, 1100) and game.lost
    assert zlib.crc32(str(game.well).encode()) == 2609163506


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_game_replays_with_the_same_events(seed):
    random, recorder = Random(seed), Recorder(Game(3 * seed, 3, seed))
    played = heard(recorder.game)
    fumble(recorder.game, random, 60)
    recorder.game.advance(seed % 2 * 10**6)
    replay = Replay(recorder.to_bytes())
    watched = heard(replay.game)
    while not replay.at_end:
        replay.advance(random.choice([0.5, 16, 900]))
    assert watched == played and whole_state(replay.game) == whole_state(recorder.game)


@pytest.mark.parametrize("seed", range(1, 13))
def test_the_record_survives_restarts_and_kills(seed):
    random, recorder = Random(seed), Recorder(Game(1, 3, seed))
    first = state(recorder.game)
    for _ in range(8):
        fumble(recorder.game, random, random.randrange(9))
        if recorder.game.over:
            break
        saved = snapshot.to_bytes(recorder.game)
        fumble(recorder.game, random, random.choice([0, 1, 9]))  # lost in the kill
        game, record = snapshot.from_bytes(saved), recorder.to_bytes()
        recorder = resume(game, record) or Replay(record).cut_at(game)
        assert snapshot.to_bytes(recorder.game) == saved
    replay = Replay(recorder.to_bytes())
    assert (state(replay.game), state(replay.final)) == (first, state(recorder.game))


@pytest.mark.parametrize("phase", ["burning", "falling", "resting"])
def test_a_game_saved_by_the_first_release_is_recorded_from_where_it_resumes(phase, data):
    saved = (SAMPLE.parents[1] / "format-1" / f"lines-{phase}.bin").read_bytes()
    for record in (b"", data, data[:-1]):
        game = snapshot.from_bytes(saved)
        assert resume(game, record) is None
        recorder = Recorder(game)
        assert not recorder.take_back()
        fumble(recorder.game, Random(1), 20)
        replay = Replay(recorder.to_bytes())
        assert snapshot.to_bytes(replay.game) == saved
        assert state(replay.final) == state(recorder.game)
        replay.step_forward()
        assert replay.game.pair and replay.game.moves == snapshot.summary(saved).moves


def test_steps_and_jumps(data):
    replay, pairs = Replay(data), []
    game = replay.game
    while not replay.at_end:
        pairs.append(whole_state(game))
        replay.step_forward()
    assert [pair["moves"] for pair in pairs] == list(range(len(pairs))) and len(replay.levels) > 2
    for level in replay.levels:
        replay.go_to_level(level)
        assert whole_state(game) == next(pair for pair in pairs if pair["level"] == level)
    replay.go_to_pair(7)
    replay.step_back()
    assert whole_state(game) == pairs[6]
    replay.advance(10**6)
    assert whole_state(game) == whole_state(replay.final)


def test_playing_on_and_taking_back_even_after_a_loss(data):
    replay = Replay(data)
    first = whole_state(replay.game)
    replay.advance(20_123)
    here, recorder = whole_state(replay.game), replay.play_on()
    game = recorder.game
    game.advance(10**7)
    assert game.lost and whole_state(replay.game) == here
    for moves in reversed(range(game.moves)):
        assert recorder.take_back() and game.moves == moves and game.pair.y == 0
        assert state(Replay(recorder.to_bytes()).final) == state(game)
    assert not recorder.can_take_back and whole_state(game) == first


def test_each_refusal_names_its_cause(data, monkeypatch):
    contents = unpack_file(data)
    assert "empty" in refusal(b"")
    assert "not a replay" in refusal(b"\x89PNG\r\n\x1a\n")
    assert "larger than 4 MB" in refusal(data + bytes(4 << 20))
    assert "damaged" in refusal(pack_file(contents._replace(end=contents.start)))
    bomb = zlib.compress(bytes(20 << 20), 1)
    assert "too long" in refusal(pack_file(contents._replace(deflated_steps=bomb)))
    endless = zlib.compress(b"\xdf\xff" * file_format.MAX_STEPS)
    assert "damaged" in refusal(pack_file(contents._replace(deflated_steps=endless)))
    with monkeypatch.context() as patch:
        patch.setattr(file_format, "_VERSION", 3)
        newer = pack_file(contents)
    assert "newer" in refusal(newer)


def test_any_cut_or_changed_byte_is_refused(data):
    for at in range(len(data)):
        assert refusal(data[:at]) and refusal(data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :])


def test_any_contents_under_a_right_checksum_give_a_replay_or_a_refusal(data):
    random, contents, refused = Random(1), unpack_file(data), 0
    for _ in range(100):
        start, steps = (
            bytearray(contents.start),
            bytearray(zlib.decompress(contents.deflated_steps)),
        )
        part = random.choice([start, steps])
        part[random.randrange(len(part))] = random.randrange(256)
        changed = contents._replace(start=bytes(start), deflated_steps=zlib.compress(steps))
        try:
            Replay(pack_file(changed)).advance(10**6)
        except Refusal:
            refused += 1
    assert 50 < refused < 100


def test_a_record_that_reaches_the_limit_starts_again(monkeypatch):
    monkeypatch.setattr(recorder_module, "MAX_PAIRS", 5)
    random, recorder = Random(1), Recorder(Game(seed=1))
    while recorder.game.moves < 7:
        fumble(recorder.game, random, 1)
    replay = Replay(recorder.to_bytes())
    assert (replay.game.moves, replay.final.moves) == (5, 7)
