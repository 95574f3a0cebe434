"""A screen and a window manager for machines that have none."""

import os
import shlex
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.processes import Variables, server

from . import OWN_DISPLAY

# Large enough for either game at 300%.
_SCREEN = ("-screen", "0", "2560x1800x24", "-dpi", "96")


def needs_virtual_display() -> bool:
    return sys.platform not in ("win32", "darwin") and not os.environ.get("DISPLAY")


@contextmanager
def display() -> Iterator[Variables]:
    """Yield the variables that give a program a display, starting a virtual one if need be."""
    if not needs_virtual_display():
        yield {}
        return
    with (
        tempfile.TemporaryDirectory(prefix="foxlines-display-") as folder,
        x_server(Path(folder)) as variables,
        _window_manager(Path(folder), variables),
    ):
        yield variables


@contextmanager
def x_server(folder: Path) -> Iterator[Variables]:
    # Xvfb picks a free display, and prints its number once it takes clients.
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *_SCREEN]
    number = folder / "number"
    with (
        number.open("wb") as output,
        server(command, {}, lambda: number.read_bytes().endswith(b"\n"), stdout=output),
    ):
        yield {"DISPLAY": f":{int(number.read_bytes())}", OWN_DISPLAY: "1"}


@contextmanager
def _window_manager(folder: Path, variables: Variables) -> Iterator[None]:
    config = Path(__file__).with_name("openbox.xml")
    ready = folder / "ready"
    announce = shlex.join(["touch", str(ready)])
    command = ["openbox", "--sm-disable", "--config-file", config, "--startup", announce]
    with server(command, {**variables, "XDG_CACHE_HOME": str(folder)}, ready.exists):
        yield
