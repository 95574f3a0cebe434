"""The buttons, and what the player does when things go wrong."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from common.audio import player
from common.audio.player import MusicPlayer
from common.audio.playlist import BUILT_IN, Track
from common.audio.process import client
from tools import PROJECT
from tools.waiting import wait_until

from . import files
from .files import au, tone, wav

EMPTY = Track("", None)
A, B, C = (Track(f"{name}.mp3", None) for name in "abc")

# A command-line player that never ends. Each time it notes its own process and its parent.
ENDLESS = 'echo $$ $PPID >> "$0.log"; exec sleep 600'

# Run in the sound process, this makes its timer for a stuck driver go off after a second.
NO_PYGAME = "pygame-ce is needed; run “python3 -m pip install pygame-ce”"
IMPATIENT = """
import faulthandler, sys
arm = faulthandler.dump_traceback_later
faulthandler.dump_traceback_later = lambda _seconds, **how: arm(1, **how)
"""


def starts(stage, program="paplay"):
    log = stage.programs / f"{program}.log"
    return [line.split() for line in log.read_text().splitlines()] if log.exists() else []


def is_running(process):
    """A dead process that nobody has yet waited for does not count."""
    try:
        os.kill(int(process), 0)
        return sys.platform != "linux" or ") Z " not in Path(f"/proc/{process}/stat").read_text()
    except OSError:
        return False


@pytest.fixture
def short_tune(stage):
    return stage.track("short.au", au(tone(69, 0.1)))


def test_while_stopped_previous_and_next_move_the_selection_over_empty_rows(tmp_path):
    stopped = MusicPlayer([EMPTY, A, EMPTY, B, C, EMPTY], tmp_path, 80)
    seen = [(stopped.number, stopped.track)]
    for press in (stopped.previous, stopped.next, stopped.next):
        press()
        seen.append((stopped.number, stopped.track))
    assert seen == [(1, A), (3, C), (1, A), (2, B)]
    assert (stopped.count, stopped.playing) == (3, False)


@pytest.mark.parametrize("tracks", [[], [EMPTY] * 10])
def test_an_empty_playlist_says_so_and_stays_stopped(tmp_path, tracks):
    empty = MusicPlayer(tracks, tmp_path, 80)
    for press in (empty.next, empty.previous, empty.stop, empty.play, empty.poll):
        press()
    assert (empty.playing, empty.number, empty.count, empty.track) == (False, 0, 0, None)
    assert str(empty.trouble) == "The playlist is empty"


def test_an_edit_keeps_the_selected_row_or_moves_to_the_next(tmp_path):
    edited = MusicPlayer([A, B, C], tmp_path, 80)
    edited.next()
    edited.set_tracks([EMPTY, B, C])
    assert (edited.number, edited.track) == (1, B)
    edited.set_tracks([A, EMPTY, C])
    assert (edited.number, edited.track) == (2, C)


def test_only_an_edit_of_its_own_row_interrupts_a_tune(stage):
    stage.install_only(paplay=ENDLESS)
    long = stage.track("long.au", au(tone(69, 0.1), times=600))
    playing = stage.play(long, A)
    stage.until(lambda: starts(stage))
    playing.set_tracks([long, B])
    playing.play()
    playing.set_tracks([long._replace(seconds=50), B])
    stage.until(lambda: len(starts(stage)) > 1)
    assert [is_running(process) for process, _ in starts(stage)] == [False, True]
    playing.set_tracks([EMPTY, EMPTY])
    assert not playing.playing


def test_previous_passes_backwards_over_a_tune_that_cannot_be_played(stage):
    stage.install_only(paplay=ENDLESS)
    playing = stage.play(BUILT_IN[0]._replace(seconds=30), BUILT_IN[1]._replace(seconds=30), A)
    playing.previous()
    stage.until(lambda: playing.trouble)
    assert playing.number == 2


def test_each_skipped_tune_is_named_in_turn_and_then_the_board_clears(stage, monkeypatch):
    monkeypatch.setattr(player, "TROUBLE_SECONDS", 0.1)
    stage.install_only(paplay=ENDLESS)
    playing = stage.play(
        stage.track("letter.mp3", b"Dear Sir"),
        stage.track("half.wav", wav(tone(69, 1))[:8000]),
        stage.track("long.mid", files.smf("00 904564 ffff7f 804500")),
        BUILT_IN[0],
    )
    stage.until(lambda: playing.number == 4 and not playing.trouble)
    assert stage.troubles == [
        "letter.mp3: it is not MP3, WAV, AU or MIDI",
        "half.wav: the file is incomplete",
        "long.mid: it is longer than 30 minutes",
    ]
    assert playing.playing


def test_after_a_whole_round_of_failures_the_player_stops_and_says_why(stage):
    stage.replace_pygame()
    playing = stage.play(A, EMPTY, B)
    stage.until(lambda: not playing.playing)
    assert (playing.track, str(playing.trouble)) == (A, "a.mp3: there is no such file or folder")
    playing.next()
    assert playing.trouble is None


def test_a_file_deleted_while_the_list_plays_is_skipped_next_time(stage, short_tune):
    stage.install_only(paplay='echo >> "$0.log"')
    playing = stage.play(short_tune)
    stage.until(lambda: len(starts(stage)) > 1)
    (stage.folder / short_tune.source).unlink()
    stage.until(lambda: not playing.playing)
    assert "no such file" in str(playing.trouble)


@pytest.mark.parametrize(
    ("programs", "cause"),
    [
        ({}, NO_PYGAME),
        ({"paplay": "exit 1"}, "there is no sound device"),
        # It takes a plain WAV, but was built without MP3.
        ({"paplay": 'case "$3" in *.mp3) exit 1; esac'}, NO_PYGAME),
        ({"aplay": "exec sleep 0.1"}, NO_PYGAME),
    ],
)
def test_with_no_way_to_play_the_board_says_what_is_missing(stage, programs, cause):
    stage.install_only(**programs)
    playing = stage.play(stage.track("song.mp3", files.MP3))
    stage.until(lambda: not playing.playing)
    assert str(playing.trouble) == f"song.mp3: {cause}"


def test_pygame_with_no_sound_device_says_so(stage, mixer_ear, short_tune, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("MCI would take over, and its device cannot be removed")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    playing = stage.play(short_tune)
    stage.until(lambda: not playing.playing)
    assert str(playing.trouble) == "short.au: there is no sound device"


def test_the_first_program_that_works_gets_the_path_as_one_plain_argument(stage):
    note = 'printf "%s\\n" "$@" > "$0.arguments"'
    stage.install_only(afplay=f"{note}; exit 1", aplay=f"{note}; {ENDLESS}", **{"pw-play": note})
    track = stage.track("-v $(a) 'b'; c.wav", wav(tone(69, 2)))
    stage.play(track, volume=25)
    stage.until(lambda: starts(stage, "aplay"))
    assert (stage.programs / "aplay.arguments").read_text() == f"{stage.folder / track.source}\n"
    # A decimal point would end the number in a Russian locale.
    assert (stage.programs / "afplay.arguments").read_text().startswith("-v\n25e-2\n/")
    assert (stage.programs / "pw-play.arguments").read_text().startswith("--volume=25e-2\n/")


def test_a_program_that_never_ends_is_killed_and_named(stage, short_tune):
    stage.install_only(paplay=ENDLESS)
    playing = stage.play(short_tune)
    stage.until(lambda: not playing.playing)
    assert str(playing.trouble) == "short.au: the audio player has stopped responding"
    assert not is_running(starts(stage)[0][0])


def test_a_sound_process_that_hangs_is_killed_and_named(stage, short_tune, monkeypatch):
    monkeypatch.setattr(client, "HANG_SECONDS", 0.5)
    stage.replace_pygame("import time; time.sleep(600)")
    playing = stage.play(short_tune)
    stage.until(lambda: not playing.playing)
    assert str(playing.trouble) == "short.au: the audio player has stopped responding"


def test_after_a_crash_the_list_moves_on_and_nothing_is_left(stage):
    stage.install_only(paplay=ENDLESS)
    playing = stage.play(*BUILT_IN)
    [(program, sound_process)] = stage.until(lambda: starts(stage))
    os.kill(int(sound_process), signal.SIGKILL)
    stage.until(lambda: len(starts(stage)) == 2 and not is_running(program))
    assert (playing.number, stage.troubles) == (2, ["Kalinka: the audio player has crashed"])


def test_a_suspension_is_neither_a_crash_nor_a_hang_nor_part_of_the_duration(stage):
    stage.install_only(paplay=ENDLESS)
    stage.replace_pygame(IMPATIENT + "raise ImportError")
    playing = stage.play(stage.track("long.au", au(tone(69, 0.1), times=600), 2), BUILT_IN[0])
    [(_, sound_process)] = stage.until(lambda: starts(stage))
    os.kill(int(sound_process), signal.SIGSTOP)
    time.sleep(2.1)  # This is the suspension itself, which outlasts the duration.
    resumed = time.monotonic()
    os.kill(int(sound_process), signal.SIGCONT)
    stage.until(lambda: playing.number == 2)
    assert stage.troubles == []
    assert time.monotonic() - resumed > 0.2


def test_a_pygame_that_holds_up_every_thread_ends_its_process(stage, short_tune):
    if sys.platform == "win32":
        pytest.skip("The stand-in sticks in the C library's sleep")
    stage.replace_pygame(
        IMPATIENT + "import ctypes, types\n"
        "error = OSError\n"
        "mixer = types.SimpleNamespace(init=lambda buffer: ctypes.PyDLL(None).sleep(600))\n"
        "sys.modules['pygame.mixer'] = mixer"
    )
    playing = stage.play(short_tune)
    stage.until(lambda: not playing.playing)
    assert str(playing.trouble) == "short.au: the audio player has crashed"


def start_game(stage):
    """A process that plays until it reads a line."""
    script = f"""
import pathlib, sys
sys.path[:0] = {[str(stage.programs), str(PROJECT)]}
from common.audio.player import MusicPlayer
from common.audio.playlist import BUILT_IN
player = MusicPlayer(BUILT_IN, pathlib.Path(), 80)
player.play()
if input() == "closes":
    player.stop()
"""
    command = [sys.executable, "-c", script]
    return subprocess.Popen(command, stdin=subprocess.PIPE, cwd=stage.folder, text=True)


@pytest.mark.parametrize("ending", ["closes", "forgets to close", "is killed"])
def test_nothing_outlives_a_game_that(stage, ending):
    stage.install_only(paplay=ENDLESS)
    with start_game(stage) as game:
        [processes] = wait_until(lambda: starts(stage))
        assert list(stage.temporary.rglob("*.wav"))
        if ending == "is killed":
            game.kill()
            wait_until(lambda: not any(map(is_running, processes)))
        else:
            game.communicate(ending, timeout=30)
    assert not any(map(is_running, processes))
    assert not list(stage.temporary.iterdir())


def test_a_sound_process_that_is_stuck_ends_by_itself_when_the_game_is_killed(stage):
    if sys.platform == "win32":
        pytest.skip("Windows has no signal 0, by which the test looks for the process")
    stage.replace_pygame(
        "import os, pathlib, time\n"
        "pathlib.Path(__file__).with_suffix('.log').write_text(str(os.getpid()))\n"
        "time.sleep(600)"
    )
    with start_game(stage) as game:
        [[sound_process]] = wait_until(lambda: starts(stage, "pygame"))
        game.kill()
    wait_until(lambda: not is_running(sound_process))


def test_a_stopped_player_loads_nothing_slow():
    script = (
        "import sys; before = set(sys.modules); import common.audio.player;"
        "print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT, text=True).split()
    slow = {"pygame", "subprocess", "pickle", "tempfile", "common.audio.process.client"}
    slow.add("common.audio.synth.render")
    assert "common.audio.playlist" in loaded and not slow & set(loaded)
