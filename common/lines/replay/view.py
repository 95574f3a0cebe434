"""The view of a replay: the classic screen, with a board of levels and a board of controls."""

import tkinter as tk
from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from ...ui.keyboard.table import WindowAction
from ...ui.theme.look import SUNKEN, Look, draw
from ...ui.widgets.canvas_text import elide
from ..keys import Viewing
from ..levels import LEVELS
from ..screen.buttons import Button, Buttons
from ..screen.canvas import Screen
from ..screen.layout import GOLD, PALE, Box
from ..screen.side_boards import caption
from ..solo.view import SoloView
from .playback import Replay

SPEEDS = (0.5, 1, 2, 4, 8)

_LEVELS_BOARD = (14, 81, 182, 209)
_CONTROLS_BOARD = (418, 81, 586, 287)
_MARGIN = 10
_ROOM = 148  # between a board's margins
_PITCH = 30  # of five buttons in a row
_GAP = 2
_NOTCH = "#7880a0"


class Choice(NamedTuple):
    """A "speed", a "level" or a "move" that the player has picked with the mouse."""

    kind: str
    value: float


class WatchingView(SoloView):
    """The screen of a replay. `on_command` hears what its buttons and its timeline ask for."""

    layout = SoloView.layout._replace(
        boards=(*SoloView.layout.boards, _LEVELS_BOARD, _CONTROLS_BOARD)
    )

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        look, _ = screen.look, screen.language
        self.on_command: Callable[[Viewing | Choice], object] = lambda _command: None
        self.buttons = Buttons[Viewing | Choice]()
        self._dragging = False
        self._title = "", ""  # the whole of it, and as much as fits

        left, top = _LEVELS_BOARD[0] + _MARGIN, _LEVELS_BOARD[1]
        caption(screen, look, look.px(left), look.px(top + 6), anchor="nw", text=_("Go to level"))
        for level in LEVELS:
            row, column = divmod(level - 1, 5)
            box = _cell(left, top + 24 + 19 * row, column, height=18)
            self.buttons[Choice("level", level)] = Button(screen, look, box, str(level))

        left, top = _CONTROLS_BOARD[0] + _MARGIN, _CONTROLS_BOARD[1]
        self._place = caption(screen, look, look.px(left), look.px(top + 6), anchor="nw")
        self.timeline = _Timeline(screen, look, (left, top + 24, left + _ROOM, top + 38))
        transport = {
            Viewing.PREVIOUS_LEVEL: ("|<<", _("Previous level")),
            Viewing.PREVIOUS_PAIR: ("<|", _("Previous pair")),
            Viewing.PLAY_OR_PAUSE: (">", _("Play or pause")),
            Viewing.NEXT_PAIR: ("|>", _("Next pair")),
            Viewing.NEXT_LEVEL: (">>|", _("Next level")),
        }
        for column, (action, (glyph, _tip)) in enumerate(transport.items()):
            self.buttons[action] = Button(screen, look, _cell(left, top + 45, column), glyph=glyph)
        for column, speed in enumerate(SPEEDS):
            text = "×½" if speed < 1 else f"×{speed}"
            box = _cell(left, top + 70, column)
            self.buttons[Choice("speed", speed)] = Button(screen, look, box, text)
        commands = {
            Viewing.PLAY_ON: (_("Play on from here"), _("As practice")),
            Viewing.SAVE_COPY: (_("Save a copy…"), _("To a file")),
            Viewing.LEAVE: (_("Stop watching"), _("Back")),
        }
        for row, (action, (text, _tip)) in enumerate(commands.items()):
            y = top + 103 + 25 * row
            self.buttons[action] = Button(screen, look, (left, y, left + _ROOM, y + 22), text)

        def keys(*actions: Enum) -> str:
            return screen.keys_table.label(_, *actions)

        self._tips: dict[Viewing | Choice | None, str] = {
            action: f"{tip} ({keys(action)})"
            for action, (_face, tip) in (transport | commands).items()
        }
        for speed in SPEEDS:
            self._tips[Choice("speed", speed)] = (
                f"{_('Speed')} ({keys(Viewing.SLOWER, Viewing.FASTER)})"
            )
        self._tips[None] = _("{key}: rules and keys", key=keys(WindowAction.HELP))
        x, y = look.px(left), look.px(top + 184)
        self._tip = caption(screen, look, x, y, PALE, anchor="nw", font=look.font())
        self.point(-1, -1)

    def show_replay(self, replay: Replay, player: str, speed: float, playing: bool) -> None:
        screen, game, final = self.screen, replay.game, replay.final
        _, look = screen.language, screen.look
        title = _("Replay: {name}", name=player) if player else _("Replay")
        if title != self._title[0]:
            self._title = title, elide(title, look.font(bold=True), look.px(_ROOM))
        lines = (
            self._title[1],
            _("Game {number}", number=game.seed),
            _("Final score: {score}", score=final.score),
        )
        self.show(game, "\n".join(lines))
        screen.update_idletasks()
        self._place.set(_("Move {n} of {count}", n=game.moves, count=final.moves))
        self.timeline.show(replay)
        self.buttons[Viewing.PLAY_OR_PAUSE].glyph = "| |" if playing else ">"
        for command, button in self.buttons.items():
            if isinstance(command, Choice):
                button.lit = command in (Choice("speed", speed), Choice("level", game.level))
                button.enabled = command.kind == "speed" or command.value in replay.levels
        self.buttons.draw()

    def point(self, x: int, y: int) -> None:
        super().point(x, y)
        if self._dragging and (x, y) != (-1, -1):  # which says that the pointer has left
            self.on_command(Choice("move", self.timeline.move_at(x)))
            return
        self.buttons.point(x, y)
        self._tip.set(self._tips.get(self.buttons.pointed, ""))

    def press(self, x: int, y: int) -> None:
        self._dragging = self.timeline.holds(x, y)
        self.point(x, y)
        if not (self._dragging or self.buttons.press(x, y)):
            super().press(x, y)

    def release(self, x: int, y: int) -> None:
        super().release(x, y)
        self._dragging = False
        if clicked := self.buttons.release(x, y):
            self.on_command(clicked)

    def hide_banners(self) -> None:
        """A dialog opens, and takes the release of the mouse button with it."""
        super().hide_banners()
        self.release(-1, -1)
        self.point(-1, -1)


class _Timeline:
    """A sunken bar that fills as the moves go by, with a notch where each level begins."""

    def __init__(self, canvas: tk.Canvas, look: Look, box: Box) -> None:
        self._canvas, self._look = canvas, look
        self.box = left, top, right, bottom = look.box(box)
        draw(canvas, [(self.box, "#101830"), *look.edges(self.box, SUNKEN)])
        edge = 2 * look.line
        self._inner = left + edge, top + edge, right - edge, bottom - edge
        self._bar = canvas.create_rectangle(self._inner, fill=GOLD, width=0, outline="")
        self._tag = "notch"
        self._replay: Replay | None = None
        self._filled_to = -1

    def holds(self, x: int, y: int) -> bool:
        (left, top, right, bottom), slack = self.box, self._look.px(3)
        return left - slack <= x < right + slack and top - slack <= y < bottom + slack

    def move_at(self, x: int) -> int:
        assert self._replay, "it is drawn before it can be clicked"
        (left, _top, right, _bottom), moves = self._inner, self._replay.moves
        share = min(max((x - left) / (right - left), 0), 1)
        return moves[round(share * (len(moves) - 1))]

    def show(self, replay: Replay) -> None:
        canvas, (left, top, right, bottom) = self._canvas, self._inner

        def x_of(moves: int) -> int:
            share = (moves - replay.moves.start) / max(len(replay.moves) - 1, 1)
            return left + round(share * (right - left))

        if replay is not self._replay:
            self._replay = replay
            canvas.delete(self._tag)
            notches = [min(x_of(replay.level_start(n)), right - 1) for n in replay.levels[1:]]
            line = self._look.line
            draw(canvas, [((x, top, x + line, bottom), _NOTCH) for x in notches], (self._tag,))
            canvas.tag_raise(self._tag, self._bar)
        if (x := right if replay.at_end else x_of(replay.game.moves)) != self._filled_to:
            self._filled_to = x
            canvas.coords(self._bar, left, top, x, bottom)


def _cell(left: int, top: int, column: int, height: int = 22) -> Box:
    x = left + _PITCH * column
    return x, top, x + _PITCH - _GAP, top + height
