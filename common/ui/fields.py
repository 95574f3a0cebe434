"""What may be typed into the fields that both games have."""

from collections.abc import Callable
from tkinter import ttk

from ..locale.message import Message, Refusal
from ..settings import NAME_LIMIT, plain_name


def whole_number(text: str, allowed: range) -> int:
    """Raises Refusal for anything else."""
    digits = "".join(text.split())
    if not (digits.isdecimal() and len(digits) < 20 and int(digits) in allowed):
        raise Refusal(
            Message("Type a whole number from {low} to {high}.", low=allowed[0], high=allowed[-1])
        )
    return int(digits)


def guard_name(entry: ttk.Entry, complain: Callable[[Message], None]) -> None:
    """Keep out of a field whatever a player's name may not have."""

    def allows(inserting: str, whole: str, place: str, added: str) -> bool:
        if inserting != "1" or (whole == plain_name(whole) and len(whole) <= NAME_LIMIT):
            return True
        room = NAME_LIMIT - len(entry.get())
        if len(plain_name(added)) > room:
            complain(Message("A name has at most 32 characters."))
        if fitting := plain_name(added)[:room]:
            entry.after_idle(entry.insert, place, fitting)
        return False

    entry.configure(
        validate="key", validatecommand=(entry.register(allows), "%d", "%P", "%i", "%S")
    )
