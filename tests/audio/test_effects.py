"""What really comes out of the effects process, and what it does when things go wrong."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from importlib.util import find_spec

import pytest

from common.audio.effect import Effect
from common.audio.process.effects_client import EffectsLink
from common.audio.synth.effects import samples_of as synthesise
from tools import PROJECT
from tools.waiting import wait_until

from .ear import loudness, read_wav, samples_of, strength
from .effects_ear import RATE, RISING, EffectsEar, bursts
from .files import au, hertz, tone
from .test_player import ENDLESS, IMPATIENT, NO_PYGAME, is_running, starts

# A pacat that works. It notes its own process and its parent, and keeps what it is given.
RECORDING = 'echo $$ $PPID >> "$0.log"; exec cat >> "$0.raw"'


@pytest.fixture
def connect(stage):
    """Starts a real effects process, and waits for its answer."""
    with ExitStack() as links:

        def connect_one(wait=True):
            link = EffectsLink()
            links.callback(wait_until, lambda: link.ended)
            links.enter_context(closing(link))
            wait_until(lambda: link.answered or not wait)
            return link

        yield connect_one


def recorded(stage):
    path = stage.programs / "pacat.raw"
    return path.read_bytes() if path.exists() else b""


def test_each_effect_is_heard_as_itself(ear, connect):
    link = connect()
    assert link.trouble is None
    listener = EffectsEar(ear.path)
    for effect in Effect:
        for step in RISING.get(effect, [0])[:4:3]:
            heard = listener.hear(lambda e=effect, s=step: link.play(e, s, 100), wait_until)
            assert heard == [(effect, step)]


def test_effects_overlap(ear, connect):
    link = connect()
    listener = EffectsEar(ear.path)
    link.play(Effect.BEARING, 12, 100)
    link.play(Effect.LOSS, 0, 100)
    link.play(Effect.CATCH, 8, 100)
    wait_until(lambda: any(len(burst) > RATE / 2 for burst in bursts(listener.samples())))
    burst = max(bursts(listener.samples()), key=len)
    moments = [burst[at : at + RATE // 20] for at in range(0, RATE, RATE // 20)]
    # The catch's bell rings at C7, far above all that the loss has, whose bass is below 170 Hz.
    assert any(
        strength(moment, RATE, hertz(96)) > 500
        and max(strength(moment, RATE, hertz(key)) for key in (47, 50, 52)) > 500
        for moment in moments
        if moment
    )


@pytest.mark.parametrize("way", ["mixer", "system"])
def test_a_tune_goes_on_under_an_effect_at_its_own_volume(stage, speaker_ear, connect, way):
    """Both go through the speaker, since two processes cannot share SDL's disk driver."""
    if way == "mixer":
        if not find_spec("pygame"):
            pytest.skip("pygame is not installed")
    else:
        stage.replace_pygame()
    player = stage.play(stage.track("long.au", au(tone(69, 1), times=60)), volume=50)
    stage.until(speaker_ear.melody)
    link, listener, size = connect(), EffectsEar(speaker_ear.path), RATE // 20

    def both_sound():
        link.play(Effect.CATCH, 8, 100)
        time.sleep(0.3)  # The pace at which the effect is repeated.
        moment = listener.samples()[-size:]
        return (
            len(moment) == size
            and strength(moment, RATE, hertz(96)) > 500
            and strength(moment, RATE, hertz(69)) == pytest.approx(32767 / 4, rel=0.1)
        )

    stage.until(both_sound)
    link.close()
    listener.forget()
    level = pytest.approx(32767 / 4 / 2**0.5, rel=0.05)
    stage.until(
        lambda: len(last := listener.samples()[RATE // 2 :]) and loudness(last[-size:]) == level
    )
    assert (player.playing, stage.troubles) == (True, [])


def test_a_sound_ordered_before_the_process_is_ready_is_played_but_not_a_whole_backlog(
    stage, connect, monkeypatch
):
    stage.install_only(pacat=RECORDING)
    gate = stage.programs / "gate"
    stage.replace_pygame(
        f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.01)\n"
        "raise ImportError"
    )
    link = connect(wait=False)
    link.play(Effect.MARK, 0, 60)
    time.sleep(0.3)  # The first order grows stale.
    for _ in range(3):
        link.play(Effect.STEP, 0, 60)
    gate.touch()
    step = synthesise(Effect.STEP, 0, 60)
    wait_until(lambda: step in recorded(stage))
    assert recorded(stage).strip(b"\0") == step.strip(b"\0")


@pytest.mark.parametrize(
    ("programs", "cause"),
    [
        ({}, NO_PYGAME),
        ({"pacat": "exit 1", "pw-cat": "exit 1", "aplay": "exit 1"}, "there is no sound device"),
    ],
)
def test_with_no_way_to_play_the_link_knows_why(stage, connect, programs, cause):
    stage.install_only(**programs)
    assert str(connect().trouble) == cause


@pytest.mark.parametrize("program", ["pw-cat", "aplay"])
def test_without_pulseaudio_another_program_gets_each_sound_as_a_wav(stage, connect, program):
    stage.install_only(pacat="exit 1", **{program: 'cat > "$0.$$"; mv "$0.$$" "$0.$$.wav"'})
    connect().play(Effect.ABSOLUTE_VICTORY, 0, 60)
    files = wait_until(lambda: len(found := [*stage.programs.glob("*.wav")]) == 2 and found)
    samples, rate = read_wav([max((file.read_bytes() for file in files), key=len)])
    fanfare = samples_of(synthesise(Effect.ABSOLUTE_VICTORY, 0, 60))
    assert (samples[: len(fanfare)], rate) == (fanfare, RATE)


def test_a_player_that_hangs_is_killed_and_the_next_one_takes_over(stage, connect):
    stage.install_only(pacat=ENDLESS, aplay='cat > "$0.$$.wav"')
    link = connect(wait=False)
    for _ in range(20_000):  # far more than a pipe holds
        link.play(Effect.STEP, 0, 60)
    wait_until(lambda: len([*stage.programs.glob("*.wav")]) >= 2)
    assert not is_running(starts(stage, "pacat")[0][0])


def test_after_the_device_has_vanished_the_next_sound_finds_it_again(stage, connect):
    stage.install_only(pacat=RECORDING)
    link = connect()
    [(player, _)] = starts(stage, "pacat")
    os.kill(int(player), signal.SIGKILL)
    wait_until(lambda: not is_running(player))
    link.play(Effect.MARK, 0, 60)
    wait_until(lambda: synthesise(Effect.MARK, 0, 60) in recorded(stage))


def test_a_pygame_that_holds_up_every_thread_ends_its_process(stage, connect):
    stage.install_only()
    stage.replace_pygame(
        IMPATIENT + "import ctypes, types\n"
        "error = OSError\n"
        "mixer = types.SimpleNamespace(init=lambda *_, **__: ctypes.PyDLL(None).sleep(600))\n"
        "sys.modules['pygame.mixer'] = mixer"
    )
    link = connect()
    wait_until(lambda: link.ended)
    assert str(link.trouble) == "the audio player has crashed"


@pytest.mark.parametrize("ending", ["closes", "forgets to close", "is killed"])
def test_nothing_outlives_a_game_that(stage, ending):
    stage.install_only(pacat=ENDLESS)
    script = f"""
import sys
sys.path[:0] = {[str(stage.programs), str(PROJECT)]}
from common.audio.process.effects_client import EffectsLink
link = EffectsLink()
if input() == "closes":
    link.close()
"""
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, text=True) as game:
        [processes] = wait_until(lambda: starts(stage, "pacat"))
        if ending == "is killed":
            game.kill()
        else:
            game.communicate(ending, timeout=30)
    wait_until(lambda: not any(map(is_running, processes)))
