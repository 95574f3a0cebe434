"""The game's end of the process that sounds the effects.

That process is not the music's, so that nothing that befalls an effect can touch a tune. Each order
is a line: when it was given, the effect, its step and the volume. The only answer is one line at
the start, which says whether there is a way to make sound.
"""

import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, TYPE_CHECKING

from ...locale.message import Message, cause_of
from ..effect import Effect
from . import child

if TYPE_CHECKING:
    from subprocess import Popen

READY_ANSWER, NO_DEVICE_ANSWER, NO_PLAYER_ANSWER = b"ready\n", b"no device\n", b"no player\n"
_TROUBLES = {
    READY_ANSWER: None,
    NO_DEVICE_ANSWER: child.NO_DEVICE,
    NO_PLAYER_ANSWER: Message("to play them, run “pip install pygame-ce”"),
}


class EffectsLink:
    """One effects process. No call waits, and its two threads sleep while nothing sounds."""

    def __init__(self) -> None:
        self.answered = False  # whether `trouble` is known yet
        self.trouble: Message | None = None  # why there was no sound at the start
        self.ended = False
        self._orders: SimpleQueue[bytes] = SimpleQueue()
        self._process: Popen[bytes] | None = None
        threading.Thread(target=self._run, name="effects", daemon=True).start()

    def play(self, effect: Effect, step: int, volume: int) -> None:
        if not self.ended:
            self._orders.put(f"{time.monotonic()} {effect.name} {step} {volume}\n".encode())

    def close(self) -> None:
        self._orders.put(b"")
        if self._process:
            child.kill(self._process)

    def _run(self) -> None:
        try:
            self._process = process = child.start("effects_worker")
        except OSError as error:
            self.trouble = Message("the player did not start: {cause}", cause=cause_of(error))
            self.answered = self.ended = True
            return
        threading.Thread(
            target=self._tell, args=(process.stdin,), name="effects", daemon=True
        ).start()
        assert process.stdout
        with process.stdout as answers:
            self.trouble = _TROUBLES.get(answers.readline(), child.CRASHED)
            self.answered = True
            answers.read()  # until the process ends
        self.close()
        process.wait()
        self.ended = True

    def _tell(self, pipe: IO[bytes]) -> None:
        """Pass the orders on. The pipe closes when the game ends in any way: the sign to exit."""
        with suppress(OSError), pipe:
            while order := self._orders.get():
                pipe.write(order)
                pipe.flush()
