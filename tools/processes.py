"""Running other programs: steps of the set-up, servers, and the tests themselves."""

import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from . import PROJECT
from .waiting import wait_until

Command = Sequence[str | Path]
# Environment variables to set on top of this process's own.
Variables = Mapping[str, str]


class SetupError(Exception):
    """Something that the tests need cannot be had; the message says what."""


@contextmanager
def started(
    command: Command, variables: Variables, **options: Any
) -> Iterator[subprocess.Popen[Any]]:
    """Start a program, with Popen's `options`, and end it on leaving if it still runs."""
    options.setdefault("env", {**os.environ, **variables})
    try:
        process = subprocess.Popen(command, **options)
    except FileNotFoundError:
        raise SetupError(f"{command[0]} is needed, and is not installed.") from None
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def run_in_project(command: Command, variables: Variables) -> int:
    """Run a program in the project's folder, on our own console, and return its exit status."""
    with started(command, variables, cwd=PROJECT) as process:
        return process.wait()


def run_step(command: Command, variables: Variables) -> None:
    """Run a program quietly. If it fails, raise SetupError with what it printed."""
    with _logged(command, variables) as (process, log):
        if process.wait() != 0:
            raise _failure(command, log)


@contextmanager
def server(
    command: Command, variables: Variables, ready: Callable[[], object], **options: Any
) -> Iterator[None]:
    """Keep a program running quietly for the block, which begins once `ready()` is true."""
    with _logged(command, variables, **options) as (process, log):
        wait_until(lambda: process.poll() is not None or ready(), 60, f"{command[0]} to start")
        if process.poll() is not None:
            raise _failure(command, log)
        yield


@contextmanager
def _logged(
    command: Command, variables: Variables, **options: Any
) -> Iterator[tuple[subprocess.Popen[Any], IO[bytes]]]:
    with tempfile.TemporaryFile() as log:
        streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        with started(command, variables, **streams | options) as process:
            yield process, log


def _failure(command: Command, log: IO[bytes]) -> SetupError:
    log.seek(0)
    output = log.read().decode(errors="replace").strip()
    return SetupError(f"This command failed: {' '.join(map(str, command))}\n{output}")
