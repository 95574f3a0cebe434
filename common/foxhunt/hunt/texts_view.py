"""What the window says: the names of options and score lines, and how the game stands."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...locale.language import Language
from ...locale.message import Message, Plural
from ...storage.ranking import Ranking
from ..grid import cell_name
from ..rules import Game, Move
from ..scoring import MILESTONES, POINTS, Bonus
from .records_saved import Record
from .saved import Hunt

# In the order of the fields of Options.
OPTION_LABELS = (
    Message("&lines"),
    Message("&diagonals"),
    Message("&erase foxes"),
    Message("&update bearings"),
    Message("shade cells, level &1"),
    Message("shade cells, level &2"),
)


class Ranks(NamedTuple):
    """The table on the panel. A row has a name, the moves and perhaps the score."""

    title: Message
    rows: tuple[tuple[str, object, int | None], ...]
    highlight: int | None = None


def record_ranks(table: Ranking[Record], foxes: int, newest: Record | None = None) -> Ranks:
    rows = tuple((entry.name, entry.moves, entry.score) for entry in table.entries())
    title = Plural("Records: {n} fox", "Records: {n} foxes", foxes)
    return Ranks(title, rows, table.place(newest))


class BonusWords(NamedTuple):
    """The names of one score line."""

    short: Message  # for the status line
    long: Message  # for Help


BONUS_WORDS = {
    Bonus.START: BonusWords(Message("start"), Message("Starting a game, on its first move")),
    Bonus.CATCH: BonusWords(Message("catch"), Message("Each fox caught")),
    Bonus.MOVE: BonusWords(Message("move"), Message("Each move")),
    Bonus.FIRST_MOVE_CATCH: BonusWords(
        Message("first-move catch"), Message("A catch on the first move, with under 10 foxes")
    ),
    Bonus.ALL_IN_SIGHT: BonusWords(
        Message("all in sight"),
        Message("A new cell that sees every fox left, if there are at least 5"),
    ),
    Bonus.RUN: BonusWords(
        Message("in a row"),
        Message(
            "Catches in a row: k is 2 for the second, 3 for the third… Only with under 20 foxes"
        ),
    ),
    Bonus.RUN_FROM_START: BonusWords(
        Message("from move 1"), Message("The same again, if the catches began with the first move")
    ),
    Bonus.NO_LINES: BonusWords(Message("no lines"), Message("Each move with lines off")),
    Bonus.NO_DIAGONALS: BonusWords(
        Message("no diagonals"), Message("Each move with diagonals off")
    ),
    Bonus.RESCAN: BonusWords(
        Message("rescan"),
        Message("Each rescan: a catch with “update bearings” on, or a click on an outdated number"),
    ),
    Bonus.NOT_ERASED: BonusWords(Message("not erased"), Message("A fox caught and not erased")),
    Bonus.SHADED_CELL: BonusWords(Message("shading"), Message("Each cell shaded")),
    Bonus.NO_HELP: BonusWords(Message("no help"), Message("A win without erasing foxes")),
    Bonus.THOUSANDTH_MOVE: BonusWords(
        Message("1,000th move"), Message("Every 1,000th move, over all games")
    ),
    Bonus.FOX_250: BonusWords(Message("250th fox"), Message("Every 250th fox, over all games")),
    Bonus.HUNDREDTH_GAME: BonusWords(Message("100th game"), Message("Every 100th game")),
    Bonus.HUNDREDTH_LAUNCH: BonusWords(Message("100th launch"), Message("Every 100th launch")),
}


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def itemised(_: Language, move: Move) -> str:
    """A move's points, line by line."""
    several_milestones = len(move.milestones) > 1
    lines = Counter[str]()
    for bonus, points in move.points.items():
        shared = several_milestones and bonus in MILESTONES  # Apart, they would not fit.
        lines[_("milestones") if shared else _(BONUS_WORDS[bonus].short)] += points
    items = (f"{name} {signed(n)}".replace(" ", "\N{NO-BREAK SPACE}") for name, n in lines.items())
    total = f" = {signed(sum(move.points.values()))}" if len(move.points) > 1 else ""
    return f"{cell_name(move.cell)}: {', '.join(items)}{total}"


def points_by_kind(_: Language, game: Game) -> list[tuple[str, str]]:
    """Where a game's points came from, by kind, and then their sum."""
    kinds = {
        _("Catches"): {Bonus.CATCH},
        _("In a row"): {Bonus.RUN, Bonus.RUN_FROM_START},
        _("Bonuses"): {bonus for bonus in Bonus if POINTS[bonus] > 0},
        _("Moves"): {Bonus.MOVE},
        _("Rescans"): {Bonus.RESCAN},
        _("Shading"): {Bonus.SHADED_CELL},
        _("Not erased"): {Bonus.NOT_ERASED},
        _("Fewer lines"): {Bonus.NO_LINES, Bonus.NO_DIAGONALS},
    }
    sums = dict.fromkeys(kinds, 0)
    for move in game.history:
        for bonus, points in move.points.items():
            sums[next(name for name, kind in kinds.items() if bonus in kind)] += points
    lines = [(name, signed(points)) for name, points in sums.items() if points]
    return [*lines, (_("Score"), "= " + signed(game.score).removeprefix("+"))]


def won_in(_: Language, game: Game) -> str:
    return _.plural("Won in {n} move!", "Won in {n} moves!", game.moves)


def status(_: Language, game: Game, notices: Sequence[str]) -> str:
    """The last move's points or how to begin, under anything that the player should know first."""
    if game.revealed:
        return _("The game is over. It won't count for records.")
    lines = list(notices)
    if not game.options.erase_foxes and game.moves <= 1 and not game.over:
        lines.append(
            _("If foxes aren't erased, lines and diagonals stay on and the other options stay off.")
        )
    if game.history:
        lines.append(itemised(_, game.history[-1]))
    elif len(lines) < 2:
        lines.append(_("Click a cell to see how many foxes are in line with it."))
    return "\n".join(lines)


def headline(_: Language, hunt: Hunt, place: int | None, chances: Message | None) -> str:
    """How the game stands, or what kind of chances the board shows."""
    game = hunt.game
    if game.won:
        won = won_in(_, game)
        return f"{won} {_('No. {n} in Records.', n=place)}" if place else won
    if game.revealed:
        return _("The board was revealed.")
    return _(chances or Message("Caught: {n} of {all}", n=hunt.foxes - game.left, all=hunt.foxes))
