"""Puzzles of a chosen grade or number, and the ways to open them."""

from ...players.saved_games import SavedGame
from ..daily.codes import Challenge
from ..daily.result_view import duration
from ..mode import Host
from ..parts_saved import BY_NUMBER, ON_TRAIL, PUZZLE_RESULTS, PUZZLES
from ..puzzles import ALL_GRADES
from ..trail.mode import open_trail
from .mode import PuzzleMode
from .session_mode import PuzzleSession


def open_puzzle(host: Host, number: int, variant: int) -> None:
    """`variant` is as in a saved game: it gives the grade, and says if this is practice."""
    if variant == ON_TRAIL:
        open_trail(host, number)
        return
    by_number, grade = divmod(variant, BY_NUMBER)
    session = GradedPuzzle(host, number, ALL_GRADES[grade % len(ALL_GRADES)], bool(by_number))
    host.enter(PuzzleMode(session))


def open_latest(host: Host) -> None:
    """Continue the puzzle that the player worked on last, or else show the map of the trail."""
    latest = PUZZLES.latest(host.players.current)
    open_puzzle(host, *(latest[:2] if latest else (0, ON_TRAIL)))


class GradedPuzzle(PuzzleSession):
    """It counts for the player's results, unless it is `practice`: chosen by number or code."""

    def __init__(
        self, host: Host, number: int, grade: str, practice: bool, rival: Challenge | None = None
    ) -> None:
        variant = ALL_GRADES.index(grade) + BY_NUMBER * practice
        self.practice = practice
        self._best_before = self._best = 0
        super().__init__(
            host, SavedGame(host.players.current, PUZZLES, number, variant), grade, rival
        )

    def note(self) -> str:
        _ = self.host.language
        name = _("Challenge") if self.rival else _("Practice") if self.practice else _("Puzzle")
        return f"{name}\n{self.progress.number}"

    def reopen(self) -> None:
        if PUZZLES.latest(self.host.players.current):
            open_latest(self.host)
        else:
            self.new_game()

    def finish(self) -> None:
        if self.practice:
            self.saved.finish()
            return
        player, grade = self.saved.player, ALL_GRADES.index(self.progress.grade)
        self._best_before = PUZZLE_RESULTS.get(player, grade).best_seconds
        self.saved.finish(self.count_solved(helped=self.progress.hints > 0))
        self._best = PUZZLE_RESULTS.get(player, grade).best_seconds
        self.is_record = self._best < self._best_before

    def verdict(self) -> list[str]:
        _, before, best = self.host.language, self._best_before, self._best
        if self.practice:
            return super().verdict() or [_("This was practice, so it is not counted.")]
        if self.is_record:
            return [_("A new best time! The old one was {time}.", time=duration(before))]
        if best != before:
            return [_("This is your first best time at this difficulty.")]
        return [_("Your best time without hints is {time}.", time=duration(best))] if best else []
