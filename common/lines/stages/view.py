"""The view of a stage: the field, the medals to be won, the next three pairs and the buttons."""

import tkinter as tk
from enum import Enum
from functools import partial

from ...locale.language import Language
from ...ui.keyboard.table import WindowAction
from ...ui.theme.look import Look
from ...ui.widgets.canvas_text import elide
from ...ui.widgets.counter import Counter, counter_size
from ..events import Action
from ..keys import Choosing, Practising
from ..screen.buttons import Button, Buttons
from ..screen.canvas import Screen, View
from ..screen.layout import FIELD, GOLD, MUSIC_BOARD, PALE, Box, Layout
from ..screen.side_boards import MusicBoard, NextBoard, NoteBoard, caption
from .attempts import FAILURES_BEFORE_HINT, Attempts
from .map_view import group_title, medal_sprite
from .rules import Medal, Stage

_PAIRS_SHOWN = 3
_LONGEST_WITH_TIP = 2  # par; only the easiest stages that need a slide explain it
_TITLE_BOARD = (14, 17, 182, 85)
_MEDAL_BOARD = (14, 257, 182, 433)
_NEXT_BOARD = (418, 17, 586, 139)
_BUTTON_BOARD = (418, 169, 586, 287)
_PRIZE = (300, 72)  # the medal that is won, above the banner
_MIDDLE, _ROOM = 98, 148  # of the text on the left


def group_idea(_: Language, group: int) -> str:
    ideas = (
        _("Burn all the chips with faces. Line up four of one colour, straight or diagonally."),
        _("Land a pair on an edge: the chip with nothing under it breaks off and keeps falling."),
        _("A target hangs in the air. It falls only when the chip under it burns."),
        _("Chips that fall can make a new line. Set off a chain with a single move."),
        _("Now use everything you have learned. Look at the next pairs, and plan ahead."),
    )
    return ideas[group] if group < len(ideas) else ""


class MedalBoard:
    """The moves made, the par, and the three medals. The one that the player has won glows."""

    def __init__(self, canvas: tk.Canvas, look: Look, _: Language, box: Box) -> None:
        self._canvas, self._language = canvas, _
        left, top, right, bottom = look.box(box)
        margin, middle, (width, height) = look.px(10), (left + right) // 2, counter_size(look, 3)
        self.counters = []
        for row, text in enumerate((_("Moves"), _("Par"), _("Targets"))):
            y = top + look.px(8 + 30 * row)
            caption(canvas, look, left + margin, y + height // 2, anchor="w", text=text)
            self.counters.append(Counter(canvas, look, right - margin - width, y, 3))
        y = top + look.px(119)
        self._glow = canvas.create_image(0, 0, image=medal_sprite(look, None), state="hidden")
        self._places = {
            medal: (middle + look.px(52 * (Medal.SILVER - medal)), y) for medal in list(Medal)[1:]
        }
        self._limits = {}
        for medal, (x, y) in self._places.items():
            canvas.create_image(x, y, image=medal_sprite(look, medal))
            self._limits[medal] = caption(canvas, look, x, y + look.px(29), font=look.font(10))
        self._best = caption(canvas, look, middle, bottom - look.px(12), PALE, font=look.font())
        self.won = Medal.NONE

    def show(self, attempts: Attempts, best: int | None) -> None:
        stage, game, _ = attempts.stage, attempts.game, self._language
        values = game.moves, stage.par, game.well.targets
        for counter, value in zip(self.counters, values, strict=True):
            counter.show(value)
        for medal, moves in ((Medal.GOLD, stage.par), (Medal.SILVER, stage.silver_moves)):
            self._limits[medal].set(_.plural("{n} move", "{n} moves", moves))
        self._limits[Medal.BRONZE].set(_("more"))
        if (medal := stage.medal(best)) is not self.won:
            self.won = medal
            self._canvas.coords(self._glow, self._places.get(medal, (0, 0)))
            self._canvas.itemconfigure(self._glow, state="normal" if medal else "hidden")
        self._best.set(_("Your best: {n}", n=best) if best else _("Not cleared yet"))


class StageView(View):
    """The next pairs always show, since a stage cannot be planned without them."""

    layout = Layout((FIELD,), (_TITLE_BOARD, _MEDAL_BOARD, _NEXT_BOARD, _BUTTON_BOARD, MUSIC_BOARD))

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        look, _, keys = screen.look, screen.language, screen.keys_table
        self.field = self.fields[0]
        self.field.wave_label = lambda _wave: ""  # a stage has no score
        self._prize = screen.create_image(*map(look.px, _PRIZE), tags="prize")
        self._prize_shown = Medal.NONE
        line = partial(caption, screen, look, look.px(_MIDDLE))
        self._number = line(look.px(32))
        self._name = line(look.px(51), GOLD, font=look.font(16, bold=True))
        self._group = line(look.px(70), PALE, font=look.font())
        self.note = NoteBoard(screen, look, _MEDAL_BOARD)
        self.medals = MedalBoard(screen, look, _, _MEDAL_BOARD)
        self.next = NextBoard(screen, look, _, _NEXT_BOARD, _PAIRS_SHOWN)
        self.music = MusicBoard(screen, look, _, MUSIC_BOARD, screen.jukebox, keys)
        labels: dict[Enum, str] = {
            Practising.TAKE_BACK: _("Take back"),
            WindowAction.NEW_GAME: _("Start again"),
            Practising.HINT: _("First move"),
            Choosing.LEAVE: _("Map"),
        }
        self.buttons: Buttons[Enum] = Buttons()
        left, top, right, _bottom = _BUTTON_BOARD
        for row, (action, label) in enumerate(labels.items()):
            box = left + 10, top + 9 + 26 * row, right - 10, top + 31 + 26 * row
            self.buttons[action] = Button(screen, look, box, f"{label} ({keys.label(_, action)})")
        not_yet = _("Hint after {n} failed tries", n=FAILURES_BEFORE_HINT)
        self._hint_labels = not_yet, self.buttons[Practising.HINT].text
        self._steering = _(
            "Move: {move}\nRotate: {rotate}\nDrop: {drop}",
            move=", ".join(keys.label(_, action) for action in (Action.LEFT, Action.RIGHT)),
            rotate=keys.label(_, Action.ROTATE),
            drop=keys.label(_, Action.DROP),
        )
        self._stage: Stage | None = None

    def show(self, attempts: Attempts, best: int | None) -> None:
        """Distant parts are flushed separately, since Tk repaints one box around all changes."""
        screen, game = self.screen, attempts.game
        self._show_title(attempts.stage)
        self.note.show("" if game.over else f"{self._note(attempts)}\n\n{self._steering}".lstrip())
        note_box = (self.note.box,) if self.note.box else ()
        self.lay_out(self.layout._replace(boards=StageView.layout.boards + note_box))
        self.field.suggest(game, attempts.hint)
        self.field.show(game, screen.appearance.show_landing)
        self._show_prize(attempts.stage.medal(game.moves if game.won else None))
        screen.update_idletasks()
        self.medals.show(attempts, best)
        screen.update_idletasks()
        self.next.show(game, visible=True)
        self.buttons[Practising.TAKE_BACK].enabled = attempts.can_take_back
        hint = self.buttons[Practising.HINT]
        hint.enabled, hint.text = attempts.offers_hint, self._hint_labels[attempts.offers_hint]
        self.buttons.draw()

    def music_changed(self) -> None:
        self.music.show()

    def point(self, x: int, y: int) -> None:
        self.music.point(x, y)
        self.buttons.point(x, y)

    def press(self, x: int, y: int) -> None:
        if not (self.music.press(x, y) or self.buttons.press(x, y)):
            super().press(x, y)

    def release(self, x: int, y: int) -> None:
        self.music.release(x, y)
        if clicked := self.buttons.release(x, y):
            self.screen.on_click(clicked)

    def _show_title(self, stage: Stage) -> None:
        if stage is not self._stage:
            self._stage, look, _ = stage, self.screen.look, self.screen.language
            self._number.set(_("Stage {n}", n=stage.number))
            self._name.set(elide(stage.name(_.code), look.font(16, bold=True), look.px(_ROOM)))
            self._group.set(group_title(_, stage.group))

    def _show_prize(self, medal: Medal) -> None:
        if medal is not self._prize_shown:
            self._prize_shown = medal
            image = self.screen.look.sprite("prizes", medal - 1) if medal else ""
            self.screen.itemconfigure(self._prize, image=image)

    def _note(self, attempts: Attempts) -> str:
        stage, _, keys = attempts.stage, self.screen.language, self.screen.keys_table
        if attempts.hint:
            return _("The outline shows where the first pair's chips should end up.")
        if attempts.offers_hint:
            return _("Stuck? {key} shows the first move.", key=keys.label(_, Practising.HINT))
        if stage.place == 0:
            return group_idea(_, stage.group)
        if Action.DOWN in stage.solution and stage.par <= _LONGEST_WITH_TIP:
            return _(
                "Hold {key} to lower a pair. Then you can slide it sideways under other chips.",
                key=keys.label(_, Action.DOWN),
            )
        return ""
