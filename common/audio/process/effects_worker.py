"""The effects process: synthesises each effect that the game orders, and sounds it."""

import os
import signal
import sys
import threading
from contextlib import suppress
from queue import Empty, Queue
from typing import IO, NamedTuple

from ..effect import Effect
from ..synth.effects import samples_of
from .child import PATIENCE_SECONDS, exit_if_stuck, take_over
from .effects_client import NO_DEVICE_ANSWER, NO_PLAYER_ANSWER, READY_ANSWER
from .effects_output import Output

_STALE_SECONDS = 0.25  # an order so much older than the newest is no longer worth sounding
_ECHO_SECONDS = 0.015  # the same sound again so soon would only double its volume


class _Order(NamedTuple):
    time: float
    effect: Effect
    step: int
    volume: int


def main() -> None:
    orders: Queue[_Order] = Queue()
    pipe, answers = take_over(0, "rb"), take_over(1, "wb")
    threading.Thread(target=_listen, args=(pipe, orders), daemon=True).start()
    with exit_if_stuck(PATIENCE_SECONDS):
        output = Output()  # which imports pygame, and that may take seconds
    with exit_if_stuck(PATIENCE_SECONDS):
        if output.find_device():
            answers.write(READY_ANSWER)
        else:
            answers.write(NO_DEVICE_ANSWER if output.backends else NO_PLAYER_ANSWER)
    answers.flush()
    last_ordered: dict[Effect, float] = {}
    while True:
        fresh = _fresh_orders(orders, output.seconds_to_rest())
        with exit_if_stuck(PATIENCE_SECONDS):
            if not fresh:
                output.rest()
            for time, effect, step, volume in fresh:
                if time - last_ordered.get(effect, 0) >= _ECHO_SECONDS:
                    last_ordered[effect] = time
                    output.play(samples_of(effect, step, volume))


def _fresh_orders(orders: "Queue[_Order]", timeout: float | None) -> list[_Order]:
    """Wait for orders. Those that piled up during a start or a stall must not sound all at once."""
    taken = []
    with suppress(Empty):
        taken.append(orders.get(timeout=timeout))
        while True:
            taken.append(orders.get_nowait())
    return list({o.effect: o for o in taken if taken[-1].time - o.time < _STALE_SECONDS}.values())


def _listen(pipe: IO[bytes], orders: "Queue[_Order]") -> None:
    """Read orders until the game has gone, and then end this process and its players."""
    try:
        for line in pipe:
            time, name, step, volume = line.decode().split()
            orders.put(_Order(float(time), Effect[name], int(step), int(volume)))
    finally:
        if sys.platform != "win32":
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(0)
