"""The names and the portraits of those who play versus."""

import tkinter as tk

from ...locale.language import Language
from ...ui.theme.look import BLACK, SUNKEN, Look, copy
from .ladder import RUNGS, creature_of
from .moods import Mood
from .rules import SIDES
from .saved import Terms

# The sheet has each side's person in a cap and in a crown, and then the rungs.
_PEOPLE = 2 * len(SIDES)
_ROWS = _PEOPLE + len(RUNGS)


def creature_name(_: Language, creature: int) -> str:
    return (_("Snail"), _("Frog"), _("Owl"), _("Dragon"))[creature - 1]


def rung_name(_: Language, rung: int) -> str:
    return (
        *(_("Sleepy Snail"), _("Scout Snail"), _("Racing Snail")),
        *(_("Sailor Frog"), _("Pirate Frog"), _("Frog Princess")),
        *(_("Student Owl"), _("Professor Owl"), _("Wizard Owl")),
        *(_("Baby Dragon"), _("Dragon Knight"), _("Dragon King")),
    )[rung - 1]


def playing_style(_: Language, rung: int) -> str:
    return (
        _("Snails burn the first line that they see."),
        _("Frogs go straight for the targets."),
        _("Owls build chains and send many chips at once."),
        _("Dragons plan ahead and never stop attacking."),
    )[creature_of(rung) - 1]


def side_name(_: Language, terms: Terms, side: int) -> str:
    rung, player, _level = terms.sides[side]
    if rung:
        return rung_name(_, rung)
    if terms.has_one_player_twice:
        return _("Player {n}", n=side + 1)
    return _(player.shown_name)


def portrait(
    look: Look, rung: int | None, mood: Mood = Mood.CALM, side: int = 0, crowned: bool = False
) -> tk.PhotoImage:
    """A face in a sunken frame. With no rung it is the person on that side."""
    return look.made(_framed, _PEOPLE + rung - 1 if rung else 2 * side + crowned, mood)


def _framed(look: Look, row: int, mood: Mood) -> tk.PhotoImage:
    face, edge = look.sprite("faces", mood.value, row, _ROWS), len(SUNKEN) * look.line
    framed = look.plate(face.width() + 2 * edge, face.height() + 2 * edge, BLACK, SUNKEN)
    copy(face, framed, "-to", edge, edge)
    return framed
