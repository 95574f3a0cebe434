"""Winners: a table for each minimum run."""

from collections.abc import Iterator
from typing import NamedTuple

from ...locale.language import Language
from ...players.names import shown_name
from ...storage.packing import Reader, pack, pack_text
from ...storage.ranking import Ranking, iso_date
from ...storage.records import Records
from ..levels import MIN_RUNS


class Winner(NamedTuple):
    """An entry of Winners."""

    name: str
    score: int
    first_level: int
    last_level: int
    speed_growth: bool
    won: bool
    date: int
    number: int  # of the game

    @property
    def rank(self) -> tuple[int]:
        return (-self.score,)

    @property
    def game(self) -> object:
        """One game may be ended in two copies of the folder, on different days."""
        return self.number, self.first_level

    def to_bytes(self) -> bytes:
        return pack_text(self.name) + pack("IBB??II", *self[1:])

    @classmethod
    def read(cls, reader: Reader) -> "Winner":
        return cls(reader.take_text(), *reader.take("IBB??II"))


def winners_tag(min_run: int) -> str:
    return f"LW{min_run:02}"


def winners(records: Records, min_run: int) -> Ranking[Winner]:
    return Ranking(records, winners_tag(min_run), Winner.read)


def listing(records: Records, _: Language) -> Iterator[list[object]]:
    """What --records prints."""
    for min_run in MIN_RUNS:
        for place, winner in enumerate(winners(records, min_run).entries(), 1):
            yield [
                f"min_run={min_run}",
                f"place={place}",
                f"score={winner.score}",
                f"levels={winner.first_level}-{winner.last_level}",
                f"speed_growth={'yes' if winner.speed_growth else 'no'}",
                f"date={iso_date(winner.date)}",
                f"name={_(shown_name(winner.name))}",
            ]
