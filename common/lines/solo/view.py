"""The view of one game: its field in the centre, and the boards beside it."""

from ..levels import SPEED_NAMES
from ..rules import Game
from ..screen.canvas import Screen, View
from ..screen.layout import (
    FIELD,
    GOAL_BOARD,
    MUSIC_BOARD,
    NEXT_BOARD,
    SCORE_BOARD,
    SHORT_GOAL_BOARD,
    Click,
    Layout,
)
from ..screen.side_boards import GoalBoard, MusicBoard, NextBoard, NoteBoard, ScoreBoard


class SoloView(View):
    """The classic screen, for the solo game, practice and the demo."""

    layout = Layout((FIELD,), (GOAL_BOARD, SCORE_BOARD, MUSIC_BOARD), (NEXT_BOARD,))

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        look, _ = screen.look, screen.language
        self.field = self.fields[0]
        self.goal = GoalBoard(screen, look, _, GOAL_BOARD)
        self.note = NoteBoard(screen, look, SCORE_BOARD)
        self.player = NoteBoard(screen, look, MUSIC_BOARD)
        self.score = ScoreBoard(screen, look, _, SCORE_BOARD)
        self.next = NextBoard(screen, look, _, NEXT_BOARD)
        self.music = MusicBoard(screen, look, _, MUSIC_BOARD, screen.jukebox, screen.keys_table)
        self._boards = [box for box in self.layout.boards if box != GOAL_BOARD]

    def show(self, game: Game, note: str, to_beat: int | None = None, player: str = "") -> None:
        """Distant parts are flushed separately, since Tk repaints one box around all changes."""
        screen = self.screen
        _ = screen.language
        speed = _("Speed: {speed}", speed=SPEED_NAMES[game.speed]) if game.speed != 1 else ""
        self.note.show("\n".join(filter(None, (note, speed))))
        self.player.show(player and _("Player: {name}", name=player))
        boards = (SHORT_GOAL_BOARD if to_beat is None else GOAL_BOARD, *self._boards)
        boards += tuple(filter(None, (self.note.box, self.player.box)))
        self.lay_out(self.layout._replace(boards=boards))
        self.field.show(game, screen.appearance.show_landing)
        screen.update_idletasks()
        self.score.show(game)
        self.goal.show(game, to_beat)
        screen.update_idletasks()
        self.next.show(game, screen.appearance.show_next)

    def music_changed(self) -> None:
        self.music.show()

    def point(self, x: int, y: int) -> None:
        self.music.point(x, y)
        self.player.highlight(self.player.holds(x, y))

    def press(self, x: int, y: int) -> None:
        if self.player.holds(x, y):
            self.screen.on_click(Click.PLAYER)
        elif not self.music.press(x, y):
            super().press(x, y)

    def release(self, x: int, y: int) -> None:
        self.music.release(x, y)
