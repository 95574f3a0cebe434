"""The base of every kind of puzzle: by grade, by number, or of the day."""

from abc import abstractmethod
from collections.abc import Generator

from ...locale.message import Message
from ...players import rows
from ...players.saved_games import SavedGame
from ...storage.packing import require
from ...ui.widgets.button_row import Button
from ..daily import result_view as words
from ..daily.codes import Challenge, PuzzleChallenge, code_of
from ..daily.shared_saved import challenge_in
from ..keys import Tab
from ..mode import Host, Session
from ..parts_saved import PUZZLE_RESULTS, PuzzleResults, together
from ..puzzles import ALL_GRADES, Puzzle, making
from .saved import PuzzleProgress


class PuzzleSession(Session):
    """Loads and saves the progress on one puzzle. `rival` is a friend's result to beat."""

    tab = Tab.PUZZLES
    help_page = Message("P&uzzles")
    daily = False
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

    def next_button(self) -> Button | None:
        """What to offer under a solved puzzle. The panel has New puzzle already."""
        return None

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
