"""Game → Players, and the dialogs that ask for a name."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import Protocol

from ..locale.language import Language
from ..locale.message import Message, Refusal
from ..ui.dialogs.base import Dialog
from ..ui.dialogs.standard import ask
from ..ui.widgets.validation import guard_name
from .list_view import PlayerList
from .names import name_key
from .player import Player
from .roster import Players

_WIDTH = 280


class PlayersWindow(Protocol):
    """The part of a game's window that these dialogs use."""

    players: Players
    language: Language

    def open_dialog(self) -> Dialog: ...
    def before_leaving(self, go_on: Callable[[], object]) -> None: ...
    def change_players(self, change: Callable[[], object]) -> None: ...
    def choose_player(self, player: Player) -> None: ...
    def progress_of(self, player: Player) -> str: ...
    def records_changed(self) -> None: ...


def show_players(window: PlayersWindow, chosen: Player | None = None) -> None:
    dialog, _, players = window.open_dialog(), window.language, window.players
    listing = PlayerList(dialog, window.progress_of)

    def refresh() -> None:
        listing.show(players.choices(), players.current, listing.chosen or chosen)

    def on_chosen(command: Callable[[PlayersWindow, Player], object]) -> Callable[[], object]:
        return lambda: command(window, listing.chosen or players.current)

    def add() -> None:
        back = partial(show_players, window)
        ask_new_player(window, back, back)

    commands = dialog.row(
        dialog.button(_("&Add…"), add),
        dialog.button(_("Re&name…"), on_chosen(_rename)),
        dialog.button(_("&Remove…"), on_chosen(_remove)),
    )
    listing.on_double_click = dialog.done
    dialog.refresh = refresh
    dialog.then = lambda: window.choose_player(listing.chosen or players.current)
    refresh()
    dialog.show(_("Players"), dialog.column(listing.box, commands), answers=(_("Play"), _("Close")))


def ask_new_player(
    window: PlayersWindow,
    added: Callable[[Player], object],
    cancelled: Callable[[], object] = lambda: None,
) -> None:
    """Ask for a name. If a player already has it, `added` is called with that player."""
    _ = window.language
    note = _("Each player has their own results and unfinished games.")
    _ask_name(
        window,
        _("New player"),
        note,
        window.players.add,
        lambda name: added(window.players.named(name)),
        cancelled,
    )


def offer_name(window: PlayersWindow, go_on: Callable[[], object]) -> None:
    """Ask Anonymous for a name. Typing an existing player's name switches to that player."""
    _, players = window.language, window.players

    def take(name: str) -> None:
        if (player := players.named(name)).is_listed:
            window.change_players(partial(players.choose, player))
        else:
            players.rename(players.current, name)
        go_on()

    note = _(
        "Your progress will be saved under your name. You can change the name in Game → Players."
    )
    _ask_name(window, _("What is your name?"), note, None, take, go_on, _("Not now"))


def _ask_name(
    window: PlayersWindow,
    title: str,
    note: str,
    check: Callable[[str], object] | None,
    given: Callable[[str], object],
    cancelled: Callable[[], object],
    cancel: str = "",
    name: str = "",
) -> None:
    """`check` may raise Refusal. `given` or `cancelled` is called after the dialog closes."""
    dialog, _ = window.open_dialog(), window.language
    typed = tk.StringVar(dialog.canvas, name)
    field = dialog.entry(typed, 200)
    guard_name(field.widget, dialog.complain)

    def keep() -> None:
        if not name_key(name := typed.get()):
            raise Refusal(Message("Type a name."))
        if check:
            check(name)
        dialog.then = partial(given, name)

    body = dialog.column(
        dialog.row(dialog.label(_("&Name:"), field), field),
        dialog.note(note, width=_WIDTH, lines=3),
    )
    dialog.show(title, body, keep, cancelled, answers=(_("Done"), cancel or _("Cancel")))


def _rename(window: PlayersWindow, player: Player) -> None:
    _, players = window.language, window.players
    back = partial(show_players, window, player)

    def join(name: str) -> None:
        _change(window, [player, players.named(name)], partial(players.rename, player, name), back)

    def rename(name: str) -> None:
        other = players.named(name)
        if other == player or not other.is_listed:
            players.rename(player, name)
            window.records_changed()
            back()
            return
        question = _(
            "There is already a player called {other}. Move all the results and games of {name} "
            "to that player? This can't be undone.",
            name=player.shown_name,
            other=other.shown_name,
        )
        ask(window.open_dialog(), _("Rename"), question, partial(join, name), back, careful=True)

    note = _("Results and unfinished games move to the new name.")
    _ask_name(window, _("Rename"), note, None, rename, back, name=player.name)


def _remove(window: PlayersWindow, player: Player) -> None:
    _, players = window.language, window.players
    question = _(
        "Remove {name}? Their results and unfinished games in both Fox Hunt and Lines will be "
        "deleted. Their entries in Records and Winners will stay.",
        name=player.shown_name,
    )
    back = partial(show_players, window)
    remove = partial(_change, window, [player], partial(players.remove, player), back)
    ask(window.open_dialog(), _("Remove"), question, remove, partial(back, player), careful=True)


def _change(
    window: PlayersWindow,
    affected: list[Player],
    change: Callable[[], object],
    then: Callable[[], object],
) -> None:
    """Apply a change, first closing the game on the screen if its player is affected."""

    def change_current() -> None:
        window.change_players(change)
        then()

    if window.players.current in affected:
        window.before_leaving(change_current)
    else:
        change()
        window.records_changed()
        then()
