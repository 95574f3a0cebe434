"""The [foxhunt] section of settings.ini."""

from ..settings import PlayerSetting
from ..storage.settings import flag, number
from .grid import FOX_COUNTS

FOXES = number("foxhunt", "foxes", 5, FOX_COUNTS, "How many foxes hide, from 1 to 99")
# In the order of the fields of Options.
OPTIONS = (
    flag("foxhunt", "lines", True, "Cells see along rows and columns"),
    flag("foxhunt", "diagonals", True, "Cells see along diagonals"),
    flag("foxhunt", "erase_foxes", True, "A caught fox no longer counts in bearings"),
    flag("foxhunt", "update_bearings", True, "A catch lowers every number that saw that fox"),
    flag("foxhunt", "shade_level1", True, "Shade the cells that the new number proves empty"),
    flag(
        "foxhunt",
        "shade_level2",
        False,
        "After a catch, also shade the cells that older numbers prove empty",
    ),
)
SHOW_SIGHT = flag("foxhunt", "show_sight", True, "Tint what the cell under the pointer sees")
SHOW_TABS = flag("foxhunt", "show_tabs", True, "Show the tabs Hunt, Today, Puzzles and Duel")
ASK_BEFORE_REVEAL = flag(
    "foxhunt", "ask_before_reveal", True, "Ask before revealing a ranked game of 5 moves or more"
)
MUSIC = flag("foxhunt", "music", False, "Start with the music playing")
OPPONENT = number(
    "foxhunt",
    "opponent",
    1,
    range(4),
    "In a duel: 0 for a human, or the computer's strength from 1 to 3",
)
SECOND_PLAYER = PlayerSetting("foxhunt", "second_player", "In a duel: the second player's name")
SETTINGS = (
    FOXES,
    *OPTIONS,
    SHOW_SIGHT,
    SHOW_TABS,
    ASK_BEFORE_REVEAL,
    MUSIC,
    OPPONENT,
    SECOND_PLAYER,
)
