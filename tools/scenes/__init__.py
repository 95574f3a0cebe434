"""Every screen and dialog of both games.

A module here whose name begins with a game's is a part of that game's tour, and `players` is a part
of both. Its `scenes` is given a fresh window, and yields a name each time that something new is on
view.
"""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from common.foxhunt.app import App as FoxHunt
from common.foxhunt.hunt import statistics_saved as statistics
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.rules import Options
from common.foxhunt.scoring import Lifetime
from common.launch import SETTINGS
from common.lines.app import App as Lines
from common.lines.solo.winners_saved import Winner, winners
from common.storage.store import Store

from ..stage import Stage, staged

_PLAYERS = (
    "Лиса",
    "Radio 3.5",
    "",
    "Пеленг",
    "Tally-ho",
    "Лиса",
    "",
    "Radio 3.5",
    "Пеленг",
    "",
)
_DATE = 20270131


def tour(
    game: str, folder: Path, language: str, scale: int, only: str = ""
) -> Iterator[tuple[str, Stage[Any]]]:
    """`folder` must be empty. With `only`, the parts whose names end in it are shown."""
    app: Any = {"foxhunt": FoxHunt, "lines": Lines}[game]
    for part in (module.name for module in iter_modules(__path__)):
        if part.startswith((game, "players")) and part.endswith(only):
            _fill(folder / part)
            with staged(app, folder / part, lang=language, scale=scale) as stage:
                scenes = import_module(f".{part}", __name__).scenes
                yield from ((name, stage) for name in scenes(stage))


def _fill(folder: Path) -> None:
    """Sample records, so that no table is empty."""
    store = Store(folder, SETTINGS)
    for n, name in enumerate(_PLAYERS):
        options = Options(shade_level2=n % 3 == 0, diagonals=n != 7)
        table(store.records, 5).enter(
            Record(name, 10 + n, 3100 - 97 * n, options, _DATE - n, n + 1)
        )
        last = 25 - 2 * n
        winner = Winner(
            name, 24000 // (n + 1) // 20 * 20, 1, last, n != 4, n == 0, _DATE - n, n + 1
        )
        winners(store.records, 4).enter(winner)
    recent = tuple(10 + n * 7 % 11 + (24 - n) // 4 for n in range(24))
    tally = statistics.HuntTotals(29, len(recent), min(recent), sum(recent), recent)
    statistics.change_tally(store.records, 5, lambda _old: tally)
    statistics.add_to_lifetime(store.records, Lifetime(640, 170, 29, 11))
    store.close()
