"""The sound effects' samples."""

from itertools import pairwise

import pytest

from common.audio.effect import Effect
from common.audio.synth.effect_scores import score_of
from common.audio.synth.effects import samples_of as synthesise
from common.audio.synth.packed_samples import RATE

from ..ear import loudness, pitch, samples_of
from ..effects_ear import RISING, SOUNDS

FREQUENT = {Effect.BEARING, Effect.MARK, Effect.STEP, Effect.TURN, Effect.LANDING}
RARE = {Effect.WIN, Effect.RECORD, Effect.LEVEL_CLEARED, Effect.LOSS, Effect.ABSOLUTE_VICTORY}


def sound(effect, step=0, volume=100):
    return samples_of(synthesise(effect, step, volume))


def test_no_two_are_alike_and_none_clicks_clips_or_outgrows_a_pipe():
    assert len({sound(*each) for each in SOUNDS}) == len(SOUNDS)
    for each in SOUNDS:
        samples = sound(*each)
        peak = max(map(abs, samples))
        assert 2000 < peak < 0.6 * 0x7FFF, each
        assert samples[0] == samples[-1] == 0, each
        assert max(map(abs, samples[:3] + samples[-20:])) < peak / 25, each
        assert abs(sum(samples) / len(samples)) < peak / 100, each
        assert len(samples) < 5.5 * RATE, each


def test_frequent_ones_are_short_quiet_and_prompt_and_rare_ones_sing():
    frequent = [sound(*each) for each in SOUNDS if each[0] in FREQUENT]
    rare = [sound(effect) for effect in RARE]
    assert max(map(len, frequent)) < 0.2 * RATE
    assert min(map(len, rare)) > RATE
    assert max(map(max, frequent)) < min(map(max, rare))
    for samples in frequent:
        assert max(map(abs, samples[: RATE // 100])) > max(map(abs, samples)) / 2


@pytest.mark.parametrize(("effect", "steps"), RISING.items())
def test_each_step_is_higher_and_steps_beyond_sound_as_the_nearest(effect, steps):
    keys = [score_of(effect, step).notes[-1].key for step in steps]
    assert all(low < high for low, high in pairwise(keys))
    assert sound(effect, 1000) == sound(effect, steps[-1])
    assert sound(effect, -1) == sound(effect, steps[0])


def test_a_bearing_of_five_is_an_octave_above_a_bearing_of_none():
    pitches = [pitch(sound(Effect.BEARING, foxes)[: RATE // 15], RATE) for foxes in (0, 5)]
    assert pitches == pytest.approx([261.6, 523.3], rel=0.01)


def test_the_volume_scales_a_sound():
    half, full = (loudness(sound(Effect.WIN, volume=volume)) for volume in (50, 100))
    assert half == pytest.approx(full / 2, rel=0.01)
