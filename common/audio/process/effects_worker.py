"""The effects process: synthesises each effect that the game requests, and plays it."""

from ...child_process import Parent
from ...locale.install_advice import how_to_install
from ..effect import Effect
from ..synth.effects import samples_of
from .child import HANG_SECONDS, NO_DEVICE, exit_if_stuck
from .effects_client import EffectRequest
from .effects_output import Output

_STALE_SECONDS = 0.25  # a request this much older than the newest is dropped
_ECHO_SECONDS = 0.015  # the same sound again so soon would only double its volume


def serve(game: Parent) -> None:
    with exit_if_stuck(HANG_SECONDS):
        output = Output()  # which imports pygame, and that may take seconds
    with exit_if_stuck(HANG_SECONDS):
        if output.find_device():
            game.send(None)
        else:
            game.send(NO_DEVICE if output.backends else how_to_install("pygame-ce"))
    last_requested: dict[Effect, float] = {}
    while True:
        requests = _without_stale(game.receive(output.seconds_to_rest()))
        with exit_if_stuck(HANG_SECONDS):
            if not requests:
                output.rest()
            for time, effect, step, volume in requests:
                if time - last_requested.get(effect, 0) >= _ECHO_SECONDS:
                    last_requested[effect] = time
                    output.play(samples_of(effect, step, volume))


def _without_stale(requests: list[EffectRequest]) -> list[EffectRequest]:
    """Drop old and duplicate requests, which would all play at once after a stall."""
    return list(
        {o.effect: o for o in requests if requests[-1].time - o.time < _STALE_SECONDS}.values()
    )
