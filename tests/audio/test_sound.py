"""What really comes out of each back end."""

import sys

import pytest

from common.audio.playlist import Track

from . import files
from .ear import Ear
from .files import MP3_KEY, au, midi_tone, tone, wav


def test_four_types_play_in_turn_for_their_durations_past_a_missing_file_and_round(stage, ear):
    stage.play(
        stage.track("-Первая песня.WAV", wav(tone(60, 4)), 1),
        stage.track("second.mp3", files.MP3, 2),
        Track("gone.mp3", 1),
        Track("", None),
        stage.track("third.au", au(tone(67, 4)), 1),
        stage.track("fourth.mid", midi_tone(72, 4), 1),
    )
    stage.until(lambda: len(ear.melody()) >= 5)
    assert ear.melody()[:5] == [60, MP3_KEY, 67, 72, 60]
    assert [heard.seconds for heard in ear.tones()[:4]] == pytest.approx([1, 2, 1, 1], abs=0.49)
    assert stage.troubles == ["gone.mp3: there is no such file or folder"]


def test_previous_and_next_wrap_round(stage, ear):
    player = stage.play(*(stage.track(f"{key}.wav", wav(tone(key, 1)), 60) for key in (60, 64, 67)))
    for count, press in enumerate([player.previous, player.next, player.next], 1):
        stage.until(lambda count=count: len(ear.melody()) == count)
        press()
    stage.until(lambda: len(ear.melody()) == 4)
    assert ear.melody() == [60, 67, 60, 64]


def test_stop_is_silent(stage, system_ear):
    player = stage.play(stage.track("long.au", au(tone(69, 1), times=60)))
    stage.until(system_ear.melody)
    player.stop()
    stage.until(lambda: (last := system_ear.heard()[-1]).key is None and last.seconds > 0.5)
    assert system_ear.melody() == [69]


def test_stop_lets_go_of_the_mixer(stage, mixer_ear):
    player = stage.play(stage.track("long.au", au(tone(69, 1), times=60)))
    stage.until(mixer_ear.melody)
    player.stop()
    stage.until(stage.is_idle)
    assert mixer_ear.tones()[0].seconds < 10


def test_a_duration_longer_than_the_tune_leaves_a_gap(stage, mixer_ear):
    stage.play(stage.track("a.wav", wav(tone(60, 0.5)), 2), stage.track("b.wav", wav(tone(64, 1))))
    stage.until(lambda: len(mixer_ear.melody()) >= 2)
    *_, first, gap, _ = mixer_ear.heard()
    assert (first.key, gap.key) == (60, None)
    assert first.seconds + gap.seconds == pytest.approx(2, abs=0.49)


def test_the_volume_is_set_at_the_start_and_changes_while_a_tune_plays(stage, ear):
    full = 0.5 * 32767 / 2**0.5
    player = stage.play(stage.track("long.au", au(tone(69, 1), times=60)), volume=50)
    stage.until(
        lambda: ear.melody() and ear.tones()[-1].loudness == pytest.approx(full / 2, rel=0.1)
    )
    player.set_volume(20)
    stage.until(lambda: ear.tones()[-1].loudness == pytest.approx(full / 5, rel=0.1))
    assert ear.melody() == [69]


def test_files_as_people_have_them_play_to_their_end_whatever_they_are_called(stage, ear):
    seconds = 1 if sys.platform == "win32" else 0.4  # Wine's MCI loses a third of a second.
    tunes = {
        60: wav(tone(60, seconds), "u8"),
        62: wav(tone(62, seconds), "f32", channels=2),
        64: wav(tone(64, seconds), "s24", channels=2, extensible=True),
        65: files.adpcm_wav(tone(65, seconds)),
        67: wav(tone(67, seconds), size=0),
        69: au(tone(69, seconds), "f64", size=0xFFFF_FFFF),
        71: files.rmi(midi_tone(71, seconds)),
    }
    stage.play(
        *(stage.track(f"Песня {key}.MP3", data) for key, data in tunes.items()),
        stage.track("with a cover.wav", files.mp3_with_cover()),
    )
    stage.until(lambda: MP3_KEY in ear.melody() or stage.troubles)
    assert (ear.melody(), stage.troubles) == ([*tunes, MP3_KEY], [])


@pytest.mark.skipif(sys.platform != "linux", reason="it restarts a PulseAudio of its own")
@pytest.mark.parametrize("comes_back", [True, False])
def test_pygame_follows_a_restart_of_the_sound_server(stage, monkeypatch, comes_back):
    pytest.importorskip("pygame")
    from tools.speaker import RATE, recorded_speaker

    address = stage.programs / "socket"
    monkeypatch.setenv("PULSE_SERVER", f"unix:{address}")
    monkeypatch.setenv("SDL_AUDIODRIVER", "pulseaudio")
    track = stage.track("long.au", au(tone(69, 1), times=600))
    for start in range(1 + comes_back):
        with recorded_speaker() as speaker:
            address.unlink(missing_ok=True)
            address.symlink_to(speaker.variables["PULSE_SERVER"].removeprefix("unix:"))
            ear = Ear(speaker.heard, RATE, 1)
            if not start:
                stage.play(track)
            stage.until(lambda ear=ear: 69 in ear.melody())
    if not comes_back:
        stage.until(lambda: not stage.player.playing)
    assert stage.troubles == ([] if comes_back else ["long.au: there is no sound device"])
