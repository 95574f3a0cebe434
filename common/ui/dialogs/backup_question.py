"""The question about a lone records.bak. It comes before the game, which the backup may hold."""

from functools import partial

from ...locale.language import Language
from ...storage.records import Records
from ..keyboard.events import HeldKeys, Key, bind_key
from ..theme.look import Look
from .base import WindowDialog
from .standard import ask

# These answer when they are let go, or else their repeats would go on into the game.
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
        "records.dat is missing, but its second copy, records.bak, is here. "
        "Restore the records from it?"
    )
    restore, decline = (partial(records.answer_backup, answer) for answer in (True, False))
    ask(dialog, _("Restore the records"), question, restore, decline)
    look.root.mainloop()
    # The keyboard went to another program with the question's window, and the game takes it back.
    look.root.bind("<Expose>", "bind . <Expose> {}; focus -force [focus -lastfor .]")
