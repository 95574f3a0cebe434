"""The question that is asked before the board is revealed."""

import tkinter as tk
from collections.abc import Callable

from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Text

_QUESTION_ICON = 1


def confirm_reveal(dialog: Dialog, reveal: Callable[[bool], object]) -> None:
    """After a yes, `reveal` is told whether to ask the next time. Enter alone means no."""
    _ = dialog.language
    never_again = tk.BooleanVar(dialog.canvas)
    question = _("Reveal the board? The game will end, and it won't count for records.")
    words = dialog.column(
        Text(dialog, question, width=260), dialog.check(_("&Don't ask again"), never_again), gap=10
    )
    icon = dialog.image(dialog.look.sprite("notice", _QUESTION_ICON))
    dialog.then = lambda: reveal(not never_again.get())
    body = dialog.row(icon, words, gap=12, top=True)
    dialog.show(_("Fox Hunt"), body, answers=(_("&Yes"), _("&No")))
    dialog.start_at(dialog.widgets[-1])
