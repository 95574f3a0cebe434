"""Running one of the games' own functions in a child process, which can be killed if it hangs.

The game holds a `Child`, and the function is given a `Parent`. They exchange pickled messages.
A child never outlives the game: its pipe closes however the game ends, and that tells it to exit.
"""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Queue
from typing import IO, TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from subprocess import Popen

# Without this flag Windows shows the busy pointer while it waits for the child to open a window.
_STARTF_FORCEOFFFEEDBACK = 0x80
_ORPHAN_SECONDS = 0.5  # how long a busy child may outlive the game


class Child:
    """The game's handle on a child process. Only `wait` blocks, as threads do the rest.

    The child runs `serve` of `module`. `receive` gets each of its messages, on a thread.
    """

    def __init__(
        self, module: str, receive: Callable[[Any], object], *, low_priority: bool = False
    ) -> None:
        self.process: Popen[bytes] | None = None
        self.error: OSError | None = None  # why it could not be started
        self._killed = False
        self._outbox: Queue[object] = Queue()
        self._thread = _start_thread(module, self._run, module, receive, low_priority)

    @property
    def ended(self) -> bool:
        return not self._thread.is_alive()

    def send(self, message: object) -> None:
        """Sending None closes the pipe, which asks the child to clean up and exit."""
        if not self.ended:
            self._outbox.put(message)

    def wait(self, seconds: float | None = None) -> bool:
        """Whether the child has ended within this time."""
        self._thread.join(seconds)
        return self.ended

    def kill(self) -> None:
        self._killed = True
        # Once a process has been waited for, its id may belong to another.
        if self.process and self.process.returncode is None:
            _kill_with_children(self.process.pid)

    def _run(self, module: str, receive: Callable[[Any], object], low_priority: bool) -> None:
        try:
            self.process = process = _start_process(module, low_priority)
        except OSError as error:
            self.error = error
            return
        assert process.stdout
        writer = _start_thread(module, _write_messages, self._outbox, process.stdin)
        with process.stdout:
            if not self._killed:
                _read_messages(process.stdout, receive)
        self.kill()
        process.wait()
        self._outbox.put(None)
        writer.join()


class Parent:
    """The child's connection to the game. `clean_up` is called as the child exits."""

    def __init__(self) -> None:
        self.clean_up: Callable[[], object] = lambda: None
        # In Python 3.10 a SimpleQueue can wait for ever when its timeout is zero.
        self._inbox: Queue[Any] = Queue()
        self._input, self._output = _private_stream(0, "rb"), _private_stream(1, "wb")
        _start_thread("listener", self._listen)

    def receive(self, seconds: float | None = None) -> list[Any]:
        """Wait for a message, and return all that have come. Exits if the game has gone."""
        messages = []
        with suppress(Empty):
            while (message := self._inbox.get(timeout=seconds)) is not None:
                messages.append(message)
                seconds = 0
            sys.exit()
        return messages

    def send(self, message: object) -> None:
        with suppress(OSError):  # The game has gone, which `receive` will find out.
            _write_message(message, self._output)

    def run(self, serve: Callable[["Parent"], object]) -> NoReturn:
        try:
            serve(self)
        finally:
            self._exit()

    def _listen(self) -> None:
        _read_messages(self._input, self._inbox.put)
        self._inbox.put(None)
        time.sleep(_ORPHAN_SECONDS)
        self._exit()

    def _exit(self) -> NoReturn:
        self.clean_up()
        _kill_with_children(os.getpid())
        os._exit(0)


def _start_process(module: str, low_priority: bool) -> "Popen[bytes]":
    """The child gets the game's own import path, and so finds the same packages."""
    import subprocess  # This and `pickle` would slow down every launch.

    code = "import os, sys; sys.path[:] = sys.argv[1:]; "
    flags, startup = 0, None
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | low_priority * subprocess.BELOW_NORMAL_PRIORITY_CLASS
        startup = subprocess.STARTUPINFO(dwFlags=_STARTF_FORCEOFFFEEDBACK)
    elif low_priority:
        code += "os.nice(10); "
    code += f"from {__name__} import Parent; from {module} import serve; Parent().run(serve)"
    return subprocess.Popen(
        [sys.executable, "-c", code, *map(os.path.abspath, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=flags,
        startupinfo=startup,
        start_new_session=True,
    )


def _kill_with_children(pid: int) -> None:
    import signal

    with suppress(OSError):
        if sys.platform == "win32":  # There a child starts no programs of its own.
            os.kill(pid, signal.SIGTERM)
        else:
            os.killpg(pid, signal.SIGKILL)


def _start_thread(name: str, work: Callable[..., object], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, name=name, daemon=True)
    thread.start()
    return thread


def _read_messages(pipe: IO[bytes], receive: Callable[[Any], object]) -> None:
    """Returns when the pipe closes."""
    import pickle

    with suppress(OSError, EOFError, pickle.UnpicklingError):
        while True:
            receive(pickle.load(pipe))


def _write_messages(outbox: "Queue[object]", pipe: IO[bytes]) -> None:
    with suppress(OSError), pipe:
        while (message := outbox.get()) is not None:
            _write_message(message, pipe)


def _write_message(message: object, pipe: IO[bytes]) -> None:
    import pickle

    pickle.dump(message, pipe)
    pipe.flush()


def _private_stream(descriptor: int, mode: str) -> IO[bytes]:
    """Duplicate a standard stream and point the original at the null device.

    A library that prints or reads input then cannot disturb the messages.
    """
    stream = open(os.dup(descriptor), mode)  # noqa: SIM115 (open for the life of the process)
    with open(os.devnull, mode) as nowhere:
        os.dup2(nowhere.fileno(), descriptor)
    return stream
