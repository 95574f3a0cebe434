"""The effects process: synthesises each effect that the game orders, and plays it."""

from ...child_process import Parent
from ...locale.install_advice import how_to_install
from ..effect import Effect
from ..synth.effects import samples_of
from .child import NO_DEVICE, PATIENCE_SECONDS, exit_if_stuck
from .effects_client import Order
from .effects_output import Output

_STALE_SECONDS = 0.25  # an order so much older than the newest is no longer worth playing
_ECHO_SECONDS = 0.015  # the same sound again so soon would only double its volume


def serve(game: Parent) -> None:
    with exit_if_stuck(PATIENCE_SECONDS):
        output = Output()  # which imports pygame, and that may take seconds
    with exit_if_stuck(PATIENCE_SECONDS):
        if output.find_device():
            game.send(None)
        else:
            game.send(NO_DEVICE if output.backends else how_to_install("pygame-ce"))
    last_ordered: dict[Effect, float] = {}
    while True:
        orders = _fresh(game.receive(output.seconds_to_rest()))
        with exit_if_stuck(PATIENCE_SECONDS):
            if not orders:
                output.rest()
            for time, effect, step, volume in orders:
                if time - last_ordered.get(effect, 0) >= _ECHO_SECONDS:
                    last_ordered[effect] = time
                    output.play(samples_of(effect, step, volume))


def _fresh(orders: list[Order]) -> list[Order]:
    """Orders that piled up during a start or a stall must not all play at once."""
    return list({o.effect: o for o in orders if orders[-1].time - o.time < _STALE_SECONDS}.values())
