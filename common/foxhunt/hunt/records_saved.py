"""The 99 tables of records, one for each fox count."""

from collections.abc import Iterator
from typing import NamedTuple

from ...locale.language import Language
from ...players.names import name_key, shown_name
from ...storage.packing import Reader, pack, pack_text
from ...storage.ranking import Ranking, iso_date
from ...storage.records import Records
from ..rules import FOX_COUNTS, Options


def options_to_bits(options: Options) -> int:
    return sum(on << bit for bit, on in enumerate(options))


def options_from_bits(bits: int) -> Options:
    return Options(*(bool(bits >> bit & 1) for bit in range(6)))


class Record(NamedTuple):
    """One entry in a table of records."""

    name: str
    moves: int
    score: int
    options: Options
    date: int
    number: int  # of the game

    @property
    def rank(self) -> tuple[int, int]:
        return self.moves, -self.score

    @property
    def game(self) -> object:
        return self.number, self.date, self.rank

    def to_bytes(self) -> bytes:
        bits = options_to_bits(self.options)
        return pack_text(self.name) + pack(
            "HiBII", self.moves, self.score, bits, self.date, self.number
        )

    @classmethod
    def read(cls, reader: Reader) -> "Record":
        name = reader.take_text()
        moves, score, bits, date, number = reader.take("HiBII")
        return cls(name, moves, score, options_from_bits(bits), date, number)


def table(records: Records, foxes: int) -> Ranking[Record]:
    return Ranking(records, f"FR{foxes:02}", Record.read)


def best_moves(
    records: Records, foxes: int, name: str, apart_from: Record | None = None
) -> int | None:
    """This player's fewest moves in one table."""
    others = (entry for entry in table(records, foxes).entries() if entry != apart_from)
    return next((entry.moves for entry in others if name_key(entry.name) == name_key(name)), None)


def listing(records: Records, _: Language) -> Iterator[list[object]]:
    """What --records prints."""
    for foxes in FOX_COUNTS:
        for place, record in enumerate(table(records, foxes).entries(), 1):
            options = [name for name, on in record.options._asdict().items() if on]
            yield [
                f"foxes={foxes}",
                f"place={place}",
                f"moves={record.moves}",
                f"score={record.score}",
                f"date={iso_date(record.date)}",
                f"options={','.join(options)}",
                f"name={_(shown_name(record.name))}",
            ]
