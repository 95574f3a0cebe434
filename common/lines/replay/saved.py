"""The names of the files that Lines keeps in replays/, and how to check what they hold."""

import re
from collections.abc import Callable

from ...locale.message import Refusal
from ...storage.packing import read_rows
from ...storage.ranking import PLACES, iso_date
from ...storage.side_files import SideFile
from .. import snapshot
from ..solo.winners_saved import Winner
from .file_format import MAX_SIZE, SUFFIX, unpack_file

FOLDER = "replays"
LAST_GAME = f"{FOLDER}/last-game{SUFFIX}"

_OWN_NAME = r"last-game|unfinished-\d+|\d{4}-\d\d-\d\d-game-\d+-score-\d+"


def file_of_winner(winner: Winner) -> SideFile:
    """The name leaves out the player's, which can be corrected."""
    stem = f"{iso_date(winner.date)}-game-{winner.number}-score-{winner.score}"
    return _file(stem, lambda end: (end.number, end.score) == (winner.number, winner.score))


def files_of_winners(section: bytes) -> list[SideFile]:
    return [file_of_winner(winner) for winner in read_rows(section, Winner.read, PLACES)]


def file_of_unfinished(game_number: int) -> SideFile:
    """Each game has its own file, so a game that a merge restores still has its recording."""
    return _file(f"unfinished-{game_number}", lambda end: end.number == game_number)


def is_own_name(file_name: str) -> bool:
    """Whether the game may overwrite or remove a file of this name in its folder."""
    return bool(re.fullmatch(f"({_OWN_NAME}){re.escape(SUFFIX)}", file_name, re.IGNORECASE))


def _file(stem: str, ends_right: Callable[[snapshot.Summary], bool]) -> SideFile:
    def accepts(data: bytes) -> bool:
        try:
            return ends_right(snapshot.summary(unpack_file(data).end))
        except (Refusal, ValueError):
            return False

    return SideFile(f"{FOLDER}/{stem}{SUFFIX}", MAX_SIZE, accepts)
