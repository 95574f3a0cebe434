"""The upper part of the panel: the trail, the grades, and the unfinished puzzles."""

from functools import partial

from ...dice import any_game_number
from ...players.saved_games import SavedGame
from ...ui.widgets.button_row import Button
from ..daily.result_view import duration, waiting_puzzle
from ..mode import Mode
from ..parts_saved import BY_NUMBER, PUZZLE_RESULTS, PUZZLES, TRAIL
from ..player_view import PlayerSwitch
from ..puzzles import ALL_GRADES
from ..trail.chapters import TRAIL_LENGTH
from .saved import TRAIL_GRADE, VARIANTS


class PuzzleChoice:
    """The puzzles to which the player can go from `mode`."""

    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self.window: PlayerSwitch = mode.host
        self.others_waiting = 0

    def refresh(self) -> None:
        self.others_waiting = len(self._waiting())

    def figures(self) -> list[tuple[object, str]]:
        """The number solved and the best time, for the trail and then for each grade."""
        player = self._mode.session.saved.player
        on_trail = sum(row.solved for row in TRAIL.all(player).values())
        results = [PUZZLE_RESULTS.get(player, grade) for grade in range(len(ALL_GRADES))]
        return [
            (f"{on_trail}/{TRAIL_LENGTH}", ""),
            *((solved, duration(best) if best else "–") for solved, best in results),
        ]

    def waiting(self) -> list[Button]:
        """The other unfinished puzzles, each with the command that opens it."""
        host = self._mode.host
        return [
            (waiting_puzzle(host.language, saved), partial(host.resume, saved))
            for saved in self._waiting()
        ]

    def choose(self, grade: str) -> None:
        """Open the trail's map, or the player's latest puzzle of this grade, or a new one."""
        self._mode.save()
        variant, waiting = VARIANTS[grade], PUZZLES.waiting(self._mode.session.saved.player)
        if grade == TRAIL_GRADE:
            self._mode.host.open_puzzle(0, variant)
        else:
            same = (state[:2] for state in waiting if state.variant % BY_NUMBER == variant)
            self._mode.host.open_puzzle(*next(same, (any_game_number(), variant)))

    def _waiting(self) -> list[SavedGame]:
        own = self._mode.session.saved
        games = (SavedGame(own.player, PUZZLES, *s[:2]) for s in PUZZLES.waiting(own.player))
        return [game for game in games if not game.is_same_game(own)]
