"""The trail in the window: its map, and its puzzles."""

from collections.abc import Generator
from functools import partial

from ...locale.language import Language
from ...locale.message import Refusal
from ...players.player import Player
from ...players.saved_games import SavedGame
from ...ui.keyboard.table import WindowAction
from ...ui.widgets.button_row import Button
from ...ui.widgets.message_pane import Page
from ..board.cell_looks import blank_faces
from ..board.status_bars import Count
from ..grid import CLASSIC
from ..keys import Tab
from ..mode import Commands, Host, Mode, Session
from ..parts_saved import ON_TRAIL, PUZZLES, TRAIL, TrailResult
from ..puzzle.choice_mode import PuzzleChoice
from ..puzzle.mode import PuzzleMode
from ..puzzle.saved import TRAIL_GRADE
from ..puzzle.session_mode import PuzzleSession
from ..puzzle.view import PuzzlePanelState
from ..puzzles import Puzzle, trail
from ..window_view import Display, Screen, SidePanel
from .chapters import CHAPTER_LENGTH, CHAPTERS, TRAIL_LENGTH
from .view import MapPanel, Progress, Trail


def open_trail(host: Host, number: int = 0) -> None:
    """Open the puzzle with this number, counted from 1. Any other number opens the map."""
    try:
        puzzle = trail()[number - 1] if 1 <= number <= TRAIL_LENGTH else None
    except Refusal as refusal:
        host.say(refusal.message)
        return
    host.enter(PuzzleMode(TrailPuzzle(host, number, puzzle)) if puzzle else MapMode(host))


def _stops(player: Player) -> list[Progress]:
    results = TRAIL.all(player)
    rows = (results.get(stop, TrailResult()) for stop in range(TRAIL_LENGTH))
    return [Progress.STAR if row.star else Progress(row.solved) for row in rows]


def _title(_: Language, stop: int) -> str:
    return f"{stop + 1}. {_(CHAPTERS[stop // CHAPTER_LENGTH].title)}"


class TrailPuzzle(PuzzleSession):
    """One puzzle of the trail. It can be solved again, and its best result is kept."""

    def __init__(self, host: Host, number: int, puzzle: Puzzle) -> None:
        saved = SavedGame(host.players.current, PUZZLES, number, ON_TRAIL)
        super().__init__(host, saved, TRAIL_GRADE)
        self._stop, self._puzzle = number - 1, puzzle
        self._chapter, place = divmod(self._stop, CHAPTER_LENGTH)
        self.is_lesson = not place

    def making(self) -> Generator[None, None, Puzzle]:
        yield
        return self._puzzle

    def title(self) -> str:
        return _title(self.host.language, self._stop)

    def advice(self, foxes: int) -> list[str]:
        _, chapter = self.host.language, CHAPTERS[self._chapter]
        if self.is_lesson:
            return [*map(_, chapter.introduction)]
        return [*super().advice(foxes), _(chapter.tip)]

    def note(self) -> str:
        _ = self.host.language
        return f"{_('Trail')}\n{_('{n} of {count}', n=self._stop + 1, count=TRAIL_LENGTH)}"

    def new_game(self) -> None:
        """Go to the next unsolved puzzle, or to the map if there is none."""
        stops = _stops(self.saved.player)
        order = [*range(self._stop + 1, TRAIL_LENGTH), *range(self._stop)]
        open_trail(self.host, next((n + 1 for n in order if not stops[n]), 0))

    def reopen(self) -> None:
        waiting = PUZZLES.waiting(self.host.players.current)
        open_trail(self.host, next((s.number for s in waiting if s.variant == ON_TRAIL), 0))

    def leave_button(self) -> Button:
        return self.host.language("&To the map"), partial(open_trail, self.host)

    def end_buttons(self) -> list[Button]:
        more = not all(_stops(self.saved.player))
        return [(self.host.language("Next puzzle"), self.new_game)] if more else []

    def finish(self) -> None:
        result, before = TrailResult(True, not self.progress.hints), _stops(self.saved.player)
        self.saved.finish(TRAIL.edit(self._stop, lambda old: max(old, result)))
        self.is_record = all(_stops(self.saved.player)) and not all(before)

    def verdict(self) -> list[str]:
        _, stops = self.host.language, _stops(self.saved.player)
        lines = []
        if not self.progress.hints:
            lines.append(_("You have earned a star!"))
        elif stops[self._stop] is not Progress.STAR:
            lines.append(_("Solve it again without hints to earn a star."))
        if self.is_record:
            lines.append(_("That was the last puzzle of the trail. Take a look at the map!"))
        elif all(stops[self._chapter * CHAPTER_LENGTH :][:CHAPTER_LENGTH]):
            lines.append(_("You have solved the whole chapter."))
        return lines


class MapSession(Session):
    """The map has no game to save."""

    tab, help_page = Tab.PUZZLES, PuzzleSession.help_page

    def note(self) -> str:
        return self.host.language("Trail")

    def new_game(self) -> None:
        stops = _stops(self.saved.player)
        open_trail(self.host, stops.index(min(stops)) + 1)

    def reopen(self) -> None:
        open_trail(self.host)


class MapMode(Mode):
    """The map lies over the board, and the panel describes the stop that the player points at."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.session = MapSession(host, SavedGame(host.players.current, PUZZLES, 0, ON_TRAIL))
        self._choice = PuzzleChoice(self)

    def enter(self) -> None:
        self._choice.refresh()

    def commands(self) -> Commands:
        return super().commands() | {WindowAction.NEW_GAME: self.session.new_game}

    def make_panel(self, screen: Screen) -> SidePanel:
        return MapPanel(screen, self._choice, self._trail, self._panel_state, self._open)

    def display(self) -> Display:
        _, stops = self.host.language, _stops(self.session.saved.player)
        counts = [
            Count(_("Solved"), sum(map(bool, stops)), 2),
            Count(_("Stars"), stops.count(Progress.STAR), 2),
        ]
        status = _("Click a puzzle on the map, or choose one with the arrow keys and press Enter.")
        return Display(blank_faces(CLASSIC), counts, "", [], status, self.session.note())

    def _open(self, stop: int) -> None:
        open_trail(self.host, stop + 1)

    def _trail(self) -> Trail:
        _, player = self.host.language, self.session.saved.player
        waiting = (game.number - 1 for game in PUZZLES.waiting(player) if game.variant == ON_TRAIL)
        started = {stop for stop in waiting if 0 <= stop < TRAIL_LENGTH}
        titles = [_(chapter.title) for chapter in CHAPTERS]
        return Trail(_stops(player), titles, _("Well done!"), started)

    def _panel_state(self, stop: int | None) -> PuzzlePanelState:
        """`stop` is None on a finished trail, until the player points at one."""
        _, player = self.host.language, self.session.saved.player
        stops = _stops(player)
        if stop is None:
            lines = [_("You have solved every puzzle of the trail.")]
            if Progress.SOLVED in stops:
                lines.append(_("To collect the other stars, solve those puzzles without hints."))
            lines.append(_("For new puzzles, choose a difficulty in the list above."))
            return PuzzlePanelState(TRAIL_GRADE, Page(_("Well done!"), tuple(lines), "foxhunt"), [])
        if SavedGame(player, PUZZLES, stop + 1, ON_TRAIL).data:
            state = _("You have started this puzzle.")
        elif stops[stop] is Progress.STAR:
            state = _("You solved it without hints, and earned a star.")
        elif stops[stop]:
            state = _("Solve it again without hints to earn a star.")
        elif stop % CHAPTER_LENGTH:
            state = _("Solve it without hints to earn a star.")
        else:
            state = _("This is a lesson. It explains each step.")
        about = _(
            "The trail has 60 puzzles, and teaches you one idea at a time. Follow the fox, or "
            "choose any puzzle you like."
        )
        button = _("&Solve puzzle {n}", n=stop + 1), partial(self._open, stop)
        return PuzzlePanelState(TRAIL_GRADE, Page(_title(_, stop), (state, about)), [[button]])
