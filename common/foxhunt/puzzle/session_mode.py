"""The base of every kind of puzzle: by grade, by number, of the day or of the trail."""

from abc import abstractmethod
from collections.abc import Generator

from ...dice import any_game_number
from ...locale.message import Message
from ...players import rows
from ...players.saved_games import SavedGame
from ...storage.packing import require
from ...ui.widgets.button_row import Button
from ..daily import result_view as words
from ..daily.codes import Challenge, PuzzleChallenge, code_of
from ..daily.shared_saved import SharedResult, challenge_in
from ..keys import Tab
from ..mode import Host, Session
from ..parts_saved import PUZZLE_RESULTS, PuzzleResults, together
from ..puzzles import ALL_GRADES, Puzzle, making
from .saved import PuzzleProgress

_TIPS = {
    "easy": Message("Look for a number with only just enough cells left for its foxes."),
    "medium": Message(
        "When you are stuck, right-click two numbers and compare the cells they see."
    ),
    "hard": Message("When you are stuck, press Try, place a fox and see what follows."),
    "forest": Message("Trees stop the signal. Right-click two numbers to compare what they see."),
}


class PuzzleSession(Session):
    """Loads and saves the progress on one puzzle. `rival` is a friend's result to beat."""

    tab = Tab.PUZZLES
    help_page = Message("P&uzzles")
    daily = False
    is_lesson = False
    is_record = False  # Whether the end deserves the sound of a record.

    def __init__(
        self, host: Host, saved: SavedGame, grade: str, rival: Challenge | None = None
    ) -> None:
        super().__init__(host, saved)

        def read(data: bytes) -> PuzzleProgress:
            progress = PuzzleProgress.from_bytes(data)
            require((progress.number, progress.grade) == (saved.number, grade))
            return progress

        self.progress = self.load(read) or PuzzleProgress(saved.number, grade)
        self.rival = rival or challenge_in(self.progress.rival)
        if rival:
            self.progress.rival = code_of(rival)
            self.save()

    @abstractmethod
    def finish(self) -> None:
        """The puzzle has just been solved. End the saved game, and count the result."""

    def making(self) -> Generator[None, None, Puzzle]:
        return making(self.progress.number, self.progress.grade)

    def challenge(self) -> PuzzleChallenge:
        work = self.progress
        return PuzzleChallenge(work.number, work.grade, work.seconds, work.hints, self.daily)

    def title(self) -> str:
        """The puzzle's name, for the panel's page."""
        return words.game_name(self.host.language, self.challenge())

    def advice(self, foxes: int) -> list[str]:
        """The rules, and a tip on the kind of step that this puzzle needs."""
        _, tip = self.host.language, _TIPS.get(self.progress.grade)
        rules = _.plural(
            "Find {n} fox without guessing. A number counts the foxes in its row, its column and "
            "its diagonals.",
            "Find {n} foxes without guessing. A number counts the foxes in its row, its column and "
            "its diagonals.",
            foxes,
        )
        figure = _(
            "The small digit shows how many more it needs. When that is 0, click the number to "
            "cross out its other cells."
        )
        return [rules, figure, *([_(tip)] if tip else [])]

    def new_game(self) -> None:
        self.host.open_puzzle(any_game_number(), ALL_GRADES.index(self.progress.grade))

    def leave_button(self) -> Button:
        """The last button of the panel."""
        return self.host.language("&New puzzle"), self.new_game

    def end_buttons(self) -> list[Button]:
        """What to offer under a solved puzzle."""
        following = self.next_button()
        copy = self.host.language("Copy result"), self.copy_result
        return [copy, following] if following else [copy]

    def next_button(self) -> Button | None:
        return None

    def copy_result(self) -> None:
        result, name = SharedResult(self.challenge()), self.saved.player.name
        self.host.copy(words.message(self.host.language, result, name))

    def notices(self) -> list[str]:
        if self.rival and not self.progress.changes:
            return [words.to_beat(self.host.language, self.rival)]
        return []

    def verdict(self) -> list[str]:
        _ = self.host.language
        return words.comparison(_, self.challenge(), self.rival) if self.rival else []

    def save(self) -> None:
        """Called after every mark and hint, and just once for a solved puzzle. No Tk here."""
        if self.progress.solved:
            self.finish()
        else:
            self.saved.save(self.progress.to_bytes(), self.progress.changes)

    def count_solved(self, helped: bool) -> rows.Edit:
        """The edit that adds this puzzle to the player's results for its grade."""
        result = PuzzleResults(1, 0 if helped else self.progress.seconds)
        grade = ALL_GRADES.index(self.progress.grade)
        return PUZZLE_RESULTS.edit(grade, lambda old: together(old, result))
