"""Winners: a table for each minimum run."""

from collections.abc import Iterator
from typing import NamedTuple

from ...locale.language import Language
from ...players.names import shown_name
from ...storage.packing import Reader, pack, pack_text
from ...storage.ranking import Ranking, iso_date
from ...storage.records import Records
from ..levels import MIN_RUNS, SPEED_WORDS
from ..rules import Game
from ..snapshot import pack_pace, unpack_pace

_LAYOUT = "IBBB?II"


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
    speed: int = 1

    @classmethod
    def of(cls, game: Game, name: str, date: int) -> "Winner":
        result = game.score, game.first_level, game.level, game.speed_growth, game.won
        return cls(name, *result, date, game.seed, game.speed)

    @property
    def rank(self) -> tuple[int]:
        return (-self.score,)

    @property
    def game(self) -> object:
        """One game may be ended in two copies of the folder, on different days."""
        return self.number, self.first_level

    def to_bytes(self) -> bytes:
        pace = pack_pace(self.speed_growth, self.speed)
        numbers = self.score, self.first_level, self.last_level, pace, self.won
        return pack_text(self.name) + pack(_LAYOUT, *numbers, self.date, self.number)

    @classmethod
    def read(cls, reader: Reader) -> "Winner":
        name = reader.take_text()
        score, first_level, last_level, pace, won, date, number = reader.take(_LAYOUT)
        growth, speed = unpack_pace(pace % 6)  # An unknown speed must not cost the score.
        return cls(name, score, first_level, last_level, growth, won, date, number, speed)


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
                f"speed={SPEED_WORDS[winner.speed]}",
                f"name={_(shown_name(winner.name))}",
            ]
