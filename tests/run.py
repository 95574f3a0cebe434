"""Run the tests, setting up whatever they need. Other arguments go to pytest.

To test with another version of Python, start this script with that Python.
"""

import argparse
import os
import signal
import sys
from pathlib import Path

# Import from the project's folder and not from tests/, whose names could hide standard modules.
sys.path.pop(0)
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import tempfile
from contextlib import ExitStack

from tests.runner import PART, PARTS, environment, system, wine
from tests.runner.display import display, needs_virtual_display
from tools.processes import SetupError, run_in_project, started

_CHECKS = (
    "ruff check",
    "ruff format --check",
    "mypy --platform linux --cache-dir .mypy_cache/linux",
    "mypy --platform win32 --cache-dir .mypy_cache/win32",
)


def main() -> int:
    """Do what the command line asks, and return the exit status."""
    options, module = _parse_arguments()
    # Leave through the `finally` blocks, which end the servers that were started.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        if options.lint:
            return _lint()
        return _run(module, bare=options.bare, under_wine=options.wine)
    except (SetupError, TimeoutError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT


def _parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    """Return the options, and the module to run followed by its arguments."""
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--bare", action="store_true", help="with neither Pillow nor pygame")
    parser.add_argument("--wine", action="store_true", help="on Windows Python, under Wine")
    parser.add_argument("--lint", action="store_true", help="run ruff and mypy instead")
    parser.add_argument(
        "--tool",
        nargs=argparse.REMAINDER,
        help="NAME [ARGUMENT ...]: run tools/NAME.py instead, with all the arguments that follow",
    )
    options, others = parser.parse_known_args()
    if options.lint and len(sys.argv) > 2:
        parser.error("--lint takes no other arguments")
    if options.tool is None:
        return options, ["pytest", *others]
    if others or not options.tool:
        parser.error("--tool must be followed by the tool's name, and then by its arguments")
    name, *arguments = options.tool
    return options, [f"tools.{name}", *arguments]


def _lint() -> int:
    system.provide({})
    python = environment.prepare(bare=False)
    failed = False
    for check in _CHECKS:
        print(f"$ {check}", flush=True)
        failed |= run_in_project([python, "-m", *check.split()], {}) != 0
    return int(failed)


def _run(module: list[str], *, bare: bool, under_wine: bool) -> int:
    system.provide(system.FOR_TESTS | system.FOR_WINE if under_wine else system.FOR_TESTS)
    python = wine.prepare(bare=bare) if under_wine else environment.prepare(bare=bare)
    if module == ["pytest"] and needs_virtual_display() and PART not in os.environ:
        return _run_in_parts()
    run = wine.run_in_project if under_wine else run_in_project
    with display() as variables:
        return run([python, "-m", *module], variables)


def _run_in_parts() -> int:
    """Run this command for each part of the tests at once, each on a display of its own."""
    command = [sys.executable, __file__, *sys.argv[1:]]
    with ExitStack() as stack:
        # The first part shows its progress. The others are printed when all have ended.
        outputs = [stack.enter_context(tempfile.TemporaryFile()) for _ in range(PARTS - 1)]
        runs = [
            stack.enter_context(started(command, {PART: str(part)}, stdout=output, stderr=output))
            for part, output in enumerate([None, *outputs])
        ]
        statuses = [run.wait() for run in runs]
        for output in outputs:
            output.seek(0)
            sys.stdout.buffer.write(output.read())
    return max(map(abs, statuses))


if __name__ == "__main__":
    sys.exit(main())
