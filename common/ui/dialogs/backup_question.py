"""Offers to restore from records.bak when records.dat is missing.

It is asked before the game opens, since the backup may hold an unfinished game.
"""

from functools import partial

from ...locale.language import Language
from ...storage.records import Records
from ..keyboard.events import HeldKeys, Key, bind_key
from ..theme.look import Look
from .base import WindowDialog
from .standard import ask

# These keys act on release, or else their auto-repeat would reach the game.
_ANSWER_KEYS = ("Return", "Escape")


def ask_about_backup(look: Look, _: Language, records: Records) -> None:
    """Returns once the player has answered."""
    dialog = WindowDialog(look, _, closed=look.root.quit)

    def released(name: str) -> None:
        if name in _ANSWER_KEYS and dialog.is_open:
            dialog.press(name)

    def pressed(key: Key) -> bool:
        held.is_fresh(key)
        return key.name in _ANSWER_KEYS or dialog.press(key.name)

    held = HeldKeys(look.root, released)
    bind_key(dialog.window, str(dialog.window), "<KeyPress>", pressed)
    bind_key(dialog.window, str(dialog.window), "<KeyRelease>", held.release)
    question = _(
        "records.dat is missing, but its backup, records.bak, is here. Restore your records from "
        "it?"
    )
    restore, decline = (partial(records.answer_backup, answer) for answer in (True, False))
    ask(dialog, _("Restore the records"), question, restore, decline)
    look.root.mainloop()
    # Closing the question's window gave the focus to another program, so take it back.
    look.root.bind("<Expose>", "bind . <Expose> {}; focus -force [focus -lastfor .]")
