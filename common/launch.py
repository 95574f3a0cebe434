"""From a command line to a game's window, or to the text that a flag asks for."""

import gc
import sys
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import __version__, settings as general
from .audio import settings as music
from .foxhunt import settings as foxhunt_settings
from .lines import settings as lines_settings
from .locale.language import Language
from .locale.message import Message, Refusal
from .merge_rules import merge_rules, upgrade
from .players.roster import Players
from .startup.console import say
from .startup.flags import Flags, parse_flags
from .storage.files.folder import data_folder
from .storage.settings import Setting
from .storage.store import Store
from .window_place import PLACES

if TYPE_CHECKING:
    import tkinter as tk

SETTINGS: tuple[Setting[Any], ...] = (
    *general.SETTINGS,
    *foxhunt_settings.SETTINGS,
    *lines_settings.SETTINGS,
    *music.SETTINGS,
    *PLACES.values(),
)
_DESCRIPTIONS = {
    "foxhunt": "Fox Hunt: find the hidden foxes by their bearings.",
    "lines": "Lines: steer falling pairs so that chips of one colour line up.",
}


def foxhunt() -> int:
    return run("foxhunt")


def lines() -> int:
    return run("lines")


def run(game: str, root: "tk.Tk | None" = None) -> int:
    """Do as the command line asks, and return the exit status.

    `game` names a package with the modules `app` and `saved`. `root` is its main window, if
    that has been opened already.
    """
    try:
        flags = parse_flags(game, _DESCRIPTIONS[game], sys.argv[1:])
    except Refusal as refusal:
        say(f"{game}: {refusal}\n", sys.stderr)
        return 2
    if flags.help or flags.version:
        say(flags.help or _version(game), sys.stdout)
        return 0
    folder = data_folder(flags.data_dir)
    if flags.import_records is not None:
        from .startup.import_command import import_command

        status = import_command(folder, flags, SETTINGS)
        if status or not flags.prints:
            return status
    if flags.prints:
        _print(game, folder, flags)
        return 0
    try:
        return _play(game, folder, flags, root)
    except KeyboardInterrupt:
        return 130
    except Refusal as refusal:
        problem = refusal.message
    except Exception as error:  # under pythonw the game would exit with no message
        from .startup.error_log import log_error

        problem = log_error(folder, error)
    from .startup.cannot_start import show_box

    text = Language(flags.lang or "auto")(problem)
    if sys.stderr:
        say(f"{text}\n", sys.stderr)
    show_box(text)
    return 1


def _complain(_: Language, messages: list[Message]) -> None:
    say("".join(f"{_(message)}\n" for message in messages), sys.stderr)


def _version(game: str) -> str:
    from importlib.util import find_spec

    packages = {"Pillow": "PIL", "pygame": "pygame"}
    return f"{game} {__version__}\n" + "".join(
        f"{name}: {'found' if find_spec(module) else 'not found'}\n"
        for name, module in packages.items()
    )


def _print(game: str, folder: Path, flags: Flags) -> None:
    store = Store(folder, SETTINGS, read_only=True, rules=merge_rules, upgrade=upgrade)
    _ = Language(flags.lang or store.settings[general.LANGUAGE])
    saved, rows = import_module(f".{game}.saved", __package__), []
    if flags.records:
        rows += saved.listing(store.records, _)
    if flags.players:
        for player in Players(store).listed():
            fields = saved.progress(player) | {"name": _(player.shown_name)}
            rows.append([f"{key}={value}" for key, value in fields.items()])
    say("".join("\t".join(map(str, row)) + "\n" for row in rows), sys.stdout)
    if flags.show_settings:
        given = {
            general.LANGUAGE: flags.lang,
            general.SCALE: flags.scale,
            general.PLAYER: flags.player,
        }
        say(store.settings.as_text({key: str(v) for key, v in given.items() if v}), sys.stdout)
    _complain(_, store.take_notices())


def _play(game: str, folder: Path, flags: Flags, root: "tk.Tk | None") -> int:
    try:
        import_module("tkinter")
    except ImportError:
        from .startup.cannot_start import try_the_players_python

        try_the_players_python()
        raise Refusal(
            Message(
                "This Python has no Tkinter: tick “tcl/tk” in its installer, "
                "or install the package python3-tk."
            )
        ) from None
    from .ui.display import close_display, open_display, warm_up

    import_app = partial(import_module, f".{game}.app", __package__)
    if root is None:
        root = open_display(game)
        warm_up(root, meanwhile=import_app)
    from .ui.shell import prepare_window

    store = Store(folder, SETTINGS, game=game, rules=merge_rules, upgrade=upgrade)
    try:
        app = import_app().App(prepare_window(root, game, store, flags), store, flags)
        app.open()
        gc.freeze()  # Objects made at launch live until exit, so collections can skip them.
        status: int = app.run()
    finally:
        store.close()
        close_display(root)
    _complain(app.language, store.take_notices())  # the last save may have failed
    return status
