"""The names and the portraits of those who play versus."""

import tkinter as tk

from ...locale.language import Language
from ...players.names import plain_name, shown_name
from ...ui.theme.look import BLACK, SUNKEN, Look, copy
from .moods import Mood
from .rules import SIDES, STRENGTHS
from .saved import Terms

_ROWS = len(SIDES) + len(STRENGTHS)  # of the sheet: a person for each side, then the creatures


def creature(_: Language, strength: int) -> str:
    return (_("Snail"), _("Frog"), _("Owl"), _("Dragon"))[strength - 1]


def side_name(_: Language, terms: Terms, side: int) -> str:
    """Two people with no names are told apart by numbers."""
    strength, name, _level = terms.sides[side]
    if strength:
        return creature(_, strength)
    if not name and len(terms.people) > 1:
        return _("Player {n}", n=side + 1)
    return _(shown_name(plain_name(name)))


def portrait(look: Look, side: int, strength: int | None, mood: Mood) -> tk.PhotoImage:
    """A face in a sunken frame. A `strength` of None is the person on that side."""
    return look.made(_framed, len(SIDES) + strength - 1 if strength else side, mood)


def _framed(look: Look, row: int, mood: Mood) -> tk.PhotoImage:
    face, edge = look.sprite("faces", mood.value, row, _ROWS), len(SUNKEN) * look.line
    framed = look.plate(face.width() + 2 * edge, face.height() + 2 * edge, BLACK, SUNKEN)
    copy(face, framed, "-to", edge, edge)
    return framed
