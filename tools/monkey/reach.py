"""What random play has to reach. It is read from the source, so nothing new is left out."""

import ast
import inspect
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest.mock import patch

from common.ui.dialogs.base import Dialog

from .. import PROJECT

FULL_SCREEN = "full screen"

_COMMON = PROJECT / "common"
_BEFORE_THE_WINDOW = {"ui/dialogs/backup_question.py: ask_about_backup"}
_LINES_ONLY = {"ui/dialogs/web_links.py: show_address"}
_SHARED_DIALOGS = ("ask", "_ask_name")  # Each function that calls one of these has to be reached.
_SHOWS_A_DIALOG = ("dialog.show", *_SHARED_DIALOGS)
_NEVER_WAITS = "Demonstration"


def mode(name: str) -> str:
    return f"mode {name}"


def rest(name: str) -> str:
    return f"no timer in {name}"


def modes(game: str) -> set[str]:
    """Each mode, and each mode seen waiting with no timer."""
    return {*map(mode, _mode_names(game)), *map(rest, waiting_modes(game))}


def waiting_modes(game: str) -> set[str]:
    return _mode_names(game) - {_NEVER_WAITS}


def _mode_names(game: str) -> set[str]:
    for path in (_COMMON / game).rglob("*mode.py"):
        import_module(".".join(path.relative_to(PROJECT).with_suffix("").parts))
    return set(_leaves(import_module(f"common.{game}.mode").Mode))


def everything(game: str) -> set[str]:
    """A dialog goes by the function that shows it, and a question by the one that asks it."""
    paths = (
        path for folder in ("ui", "players", game) for path in (_COMMON / folder).rglob("*.py")
    )
    dialogs = {
        _place(path, function)
        for path in paths
        for function in _showing(ast.parse(path.read_bytes()), "")
    }
    dialogs -= _BEFORE_THE_WINDOW | (set() if game == "lines" else _LINES_ONLY)
    return {FULL_SCREEN, *modes(game), *(f"dialog {place}" for place in dialogs)}


@contextmanager
def noting_dialogs(reached: Counter[str]) -> Iterator[None]:
    show = Dialog.show

    def note_and_show(dialog: Dialog, *arguments: Any, **options: Any) -> None:
        callers = [call.frame.f_code for call in inspect.stack(0)[1:3]]
        for code in callers[: 2 if callers[0].co_name in _SHARED_DIALOGS else 1]:
            reached[f"dialog {_place(Path(code.co_filename), code.co_name)}"] += 1
        show(dialog, *arguments, **options)

    with patch.object(Dialog, "show", note_and_show):
        yield


def _leaves(base: type) -> Iterator[str]:
    kinds: list[type] = base.__subclasses__()
    derived = [kind for kind in kinds if kind.__module__.startswith("common.")]
    if not derived and not inspect.isabstract(base):
        yield base.__name__
    for kind in derived:
        yield from _leaves(kind)


def _showing(node: ast.AST, function: str) -> Iterator[str]:
    # The system's file chooser is called `ask` too, but it is given no dialog to show.
    if isinstance(node, ast.Call) and node.args and ast.unparse(node.func) in _SHOWS_A_DIALOG:
        yield function
    for child in ast.iter_child_nodes(node):
        yield from _showing(child, node.name if isinstance(node, ast.FunctionDef) else function)


def _place(path: Path, function: str) -> str:
    return f"{path.resolve().relative_to(_COMMON).as_posix()}: {function}"
