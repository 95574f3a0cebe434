"""What may be typed into the fields that both games have."""

from collections.abc import Callable
from tkinter import ttk

from ...digits import whole_number
from ...locale.message import Message, Refusal
from ...players.names import NAME_LIMIT, plain_name


def read_number(text: str, allowed: range) -> int:
    """Raises Refusal for anything else."""
    if (number := whole_number(text, allowed)) is None:
        raise Refusal(
            Message("type a whole number from {low} to {high}.", low=allowed[0], high=allowed[-1])
        )
    return number


def guard_name(entry: ttk.Entry, complain: Callable[[Message], None]) -> None:
    """Stop a field from accepting too long a name, or characters that names may not have."""

    def allows(inserting: str, place: str, added: str) -> bool:
        """Check only the inserted text, so that the cleaned text inserted below always passes."""
        plain, room = plain_name(added), max(NAME_LIMIT - len(plain_name(entry.get())), 0)
        if inserting != "1" or plain[:room] == added:
            return True
        if len(plain) > room:
            complain(Message("A name has at most 32 characters."))
        if plain[:room]:
            entry.after_idle(entry.insert, place, plain[:room])
        return False

    def space(_event: object) -> str | None:
        """Ignore a leading space: a stray press from the game would replace the selected name."""
        place = "sel.first" if entry.selection_present() else "insert"
        return "break" if entry.index(place) == 0 else None

    entry.bind("<space>", space)
    entry.configure(validate="key", validatecommand=(entry.register(allows), "%d", "%i", "%S"))
