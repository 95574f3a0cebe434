"""Windows Python under Wine, kept in the user's cache folder."""

import itertools
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path

from tools import PROJECT
from tools.processes import Command, SetupError, Variables, run_step, started
from tools.speaker import recorded_speaker

from . import environment
from .cache import build_once, claim

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "foxlines")
_SETTINGS = {
    "LC_ALL": "C.UTF-8",  # Or Wine cannot name files in Cyrillic.
    "WINEARCH": "win64",
    "WINEDEBUG": os.environ.get("WINEDEBUG", "-all"),
    # No offers to download Mono and Gecko, no entries in the user's menus,
    # and no crash dialog that waits for a click.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
}


def prepare(*, bare: bool) -> Path:
    """Return the python.exe of a Windows Python of the running version, with the pinned tools."""
    if sys.platform != "linux":
        raise SetupError("--wine works only on Linux.")
    version = environment.VERSION
    folder = _CACHE / f"python-{version}-{'bare' if bare else 'full'}"
    # Our pip reads requirements as on Linux, and would miss that pytest needs colorama on Windows.
    requirements = [*environment.pins(bare=bare), "colorama", "pip"]

    def build() -> None:
        create = ["micromamba", "create", "--yes", "--prefix", folder, "--platform", "win-64"]
        channel = ["--override-channels", "--channel", "conda-forge"]
        run_step([*create, *channel, f"python={version}", "tk"], {})
        # Pure-Python packages land in lib/, which Windows cannot tell from Lib/.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        # With this module, new in Python 3.12, `platform` calls a function that Wine 8 lacks.
        (folder / "DLLs/_wmi.pyd").unlink(missing_ok=True)
        # From the same version on shutil.copy2 calls another, unless it finds that one missing.
        (folder / "Lib/sitecustomize.py").write_text(
            "import _winapi\nvars(_winapi).pop('CopyFile2', None)\n", encoding="utf-8"
        )
        install = [environment.prepare(bare=bare), "-m", "pip", "install", "--no-compile"]
        wheels = ["--platform", "win_amd64", "--only-binary", ":all:"]
        run_step([*install, *wheels, "--target", folder / "Lib/site-packages", *requirements], {})

    build_once(folder, "\n".join(requirements), build)
    return folder / "python.exe"


def run_in_project(command: Command, variables: Variables) -> int:
    """Run a Windows Python in the project's folder, and return its exit status.

    What it plays is recorded, as `sound.Speaker` describes, in the file named by FOXLINES_HEARD.
    """
    python, *arguments = command
    home = Path(python).parent
    with recorded_speaker() as speaker, _free_prefix() as prefix:
        variables = {
            **variables,
            **speaker.variables,
            **_SETTINGS,
            "WINEPREFIX": str(prefix),
            "WINEPATH": f"{_windows_path(home)};{_windows_path(home / 'Library/bin')}",
            # Set up from Linux, Tcl has its own folder on record without a drive.
            "TCL_LIBRARY": _windows_path(home / "Library/lib/tcl8.6"),
            "FOXLINES_HEARD": _windows_path(speaker.heard),
            # Bytecode holds the path of its source, so Linux and Windows cannot share it.
            "PYTHONPYCACHEPREFIX": _windows_path(_CACHE / "bytecode"),
        }
        with _booted(prefix, variables):
            return _run_through_pipe(["wine", python, "-u", *arguments], variables)


def _windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def _free_prefix() -> Iterator[Path]:
    """Reserve a Windows installation. Runs cannot share one: it has one screen and one speaker."""
    for number in itertools.count(1):
        if lock := claim(_CACHE / f"wine-{number}"):
            with lock:
                yield _CACHE / f"wine-{number}" / "prefix"
            return


@contextmanager
def _booted(prefix: Path, variables: Variables) -> Iterator[None]:
    """Keep the prefix's own server running for the block; its programs all end with it."""

    def build() -> None:
        prefix.mkdir(parents=True)
        run_step(["wineboot", "--init"], variables)
        run_step(["wineserver", "--wait"], variables)

    try:
        build_once(prefix, "wineboot", build)
        _stop_server(variables)  # A run that was killed leaves its server behind.
        run_step(["wineserver", "--persistent"], variables)
        run_step(["wineboot"], variables)
        yield
    finally:
        _stop_server(variables)


def _stop_server(variables: Variables) -> None:
    # The exit status is of no use: it is a failure when there is no server to stop.
    with started(["wineserver", "--kill"], variables) as process:
        process.wait()


def _run_through_pipe(command: Command, variables: Variables) -> int:
    """Python under Wine does not start when its output is a Unix file, so give it a pipe."""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with started(command, variables, cwd=PROJECT, **streams) as process:
        relay = threading.Thread(target=_relay, args=[process.stdout], daemon=True)
        relay.start()
        status = process.wait()
    _stop_server(variables)  # A program left running would hold the pipe open.
    relay.join()
    return status


def _relay(pipe: BufferedReader) -> None:
    with pipe:
        while output := pipe.read1():
            sys.stdout.buffer.write(output.replace(b"\r\n", b"\n"))
            sys.stdout.buffer.flush()
