"""The dialogs that both games have: a notice, a question and About."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Any

from ... import __version__
from ...locale.message import Message, Refusal
from ..widgets.validation import read_number
from .base import Dialog
from .controls import Control, Text
from .layout import Box
from .long_text import LongText

_QUESTION, _WARNING = 1, 2
_WIDTH = 320
_MAX_SPINBOX_VALUES = 99
_MAX_WITHOUT_SCROLLING = 4


def tell(dialog: Dialog, title: str, messages: Sequence[Message]) -> None:
    texts = [dialog.language(message) for message in messages]
    if len(texts) <= _MAX_WITHOUT_SCROLLING:
        body = dialog.column(*(Text(dialog, text, width=_WIDTH) for text in texts))
    else:
        reader = LongText(dialog, _WIDTH, 16)
        reader.show(texts)
        body = reader.box
    dialog.show(title, _with_icon(dialog, _WARNING, body))


def ask(
    dialog: Dialog,
    title: str,
    question: str,
    yes: Callable[[], object],
    no: Callable[[], object] = lambda: None,
    careful: bool = False,
) -> None:
    """`yes` or `no` is called after the dialog closes. With `careful`, No has the focus."""
    _ = dialog.language
    dialog.then = yes
    body = _with_icon(dialog, _QUESTION, Text(dialog, question, width=_WIDTH))
    dialog.show(title, body, undo=no, answers=(_("&Yes"), _("&No")))
    if careful:
        dialog.start_at(dialog.widgets[-1])


def about(dialog: Dialog, game: str, title: str) -> None:
    _ = dialog.language
    lines = (
        _("Version {version}", version=__version__),
        # The manual of Lines names its author, and that of Fox Hunt does not.
        _("An independent remake of the Windows game by Дмитрий Б.")
        if game == "lines"
        else _("An independent remake of an old Windows game."),
        _("The code, pictures and arrangements are new, and free under the MIT licence."),
    )
    texts = [Text(dialog, line, width=240) for line in lines]
    body = dialog.column(Text(dialog, title, size=18, bold=True), *texts)
    if icon := dialog.look.ornament(f"icons/{game}-{dialog.look.px(64)}"):
        body = dialog.row(dialog.image(icon), body, gap=14, top=True)
    dialog.show(_("About"), body)


class NumberField:
    """A captioned field for a whole number. Lay out its `row`."""

    def __init__(
        self, dialog: Dialog, caption: str, value: int | None, allowed: range, width: int = 90
    ) -> None:
        self.variable = tk.StringVar(dialog.canvas, "" if value is None else str(value))
        self._allowed = allowed
        self._caption = caption.replace("&", "")
        self.control: Control[Any] = (
            dialog.entry(self.variable, width)
            if len(allowed) > _MAX_SPINBOX_VALUES
            else dialog.spinbox(self.variable, allowed)
        )
        self.row: list[Box] = [dialog.label(caption, self.control), self.control]

    def read(self) -> int:
        """Raises Refusal."""
        try:
            return read_number(self.variable.get(), self._allowed)
        except Refusal as refusal:
            named = Message("{field} {cause}", field=self._caption, cause=refusal.message)
            raise Refusal(named) from None


def play_answers(dialog: Dialog) -> tuple[str, str]:
    """The buttons of a dialog that starts a game."""
    _ = dialog.language
    return _("Play"), _("Cancel") if dialog.has_cancel_button else ""


def _with_icon(dialog: Dialog, icon: int, body: Box) -> Box:
    return dialog.row(dialog.image(dialog.look.sprite("notice", icon)), body, gap=12, top=True)
