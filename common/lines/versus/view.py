"""The view of versus: two fields, and between them the faces, the tally and the fight."""

import tkinter as tk
from collections.abc import Mapping, Sequence
from functools import partial

from ...locale.language import Language
from ...ui.theme.look import BLACK, FACE, RAISED, Look, draw
from ...ui.widgets.canvas_text import Caption, Outlined, elide, wrap
from ...ui.widgets.counter import Counter, counter_size
from ..events import Action
from ..levels import SPEED_NAMES
from ..screen.canvas import Screen, View
from ..screen.layout import GOLD, LIT, PALE, Box, Layout, field_box
from ..screen.side_boards import NextBoard, caption
from .attacks_view import WAITING_COLOUR, Attacks
from .banners_view import attack_hint
from .rules import Match, VersusRound

_FIELDS = (field_box(6, 31), field_box(386, 31))
_STRIPS = ((4, 1, 216, 29), (384, 1, 596, 29))  # each has a name and the chips that wait
_NEXT_BOARDS = ((220, 1, 298, 59), (302, 1, 380, 59))
_FACE_BOARDS = ((220, 62, 298, 189), (302, 62, 380, 189))
_TALLY_BOARD = (220, 192, 380, 284)
_MIDDLE_BOARD = (220, 287, 380, 449)
_NAME_MARGIN = 8
_KEY_CAP, _KEY_PITCH = (20, 19), 22
_WIDEST_KEY_CAP = 50

KeyNames = Mapping[Action, str]  # empty for a computer


def action_names(_: Language) -> dict[Action, str]:
    """Each is short enough to stand between two keys."""
    return {
        Action.LEFT: _("Left"),
        Action.RIGHT: _("Right"),
        Action.DOWN: _("Down"),
        Action.ROTATE: _("Rotate right"),
        Action.ROTATE_BACK: _("Rotate left"),
        Action.DROP: _("Drop"),
    }


class FaceBoard:
    """One side's face, and the count of its targets."""

    def __init__(self, canvas: tk.Canvas, look: Look, _: Language, box: Box) -> None:
        self._canvas = canvas
        left, top, right, bottom = look.box(box)
        middle, (width, height) = (left + right) // 2, counter_size(look, 2)
        self._item = canvas.create_image(middle, top + look.px(5), anchor="n", tags="face")
        self._face: tk.PhotoImage | None = None
        y = bottom - look.px(6) - height
        caption(canvas, look, middle, y - look.px(2), anchor="s", text=_("Targets"))
        self.targets = Counter(canvas, look, middle - width // 2, y, 2)

    def show(self, face: tk.PhotoImage, targets: int) -> None:
        if face is not self._face:
            self._face = face
            self._canvas.itemconfigure(self._item, image=face)
        self.targets.show(targets)


class TallyBoard:
    """The round, the rounds that each side has won, and the rules in force."""

    def __init__(self, canvas: tk.Canvas, look: Look, _: Language, box: Box) -> None:
        self._language = _
        left, top, right, bottom = look.box(box)
        write = partial(caption, canvas, look, (left + right) // 2)
        self._round = write(top + look.px(14), font=look.font(13, bold=True))
        self._wins = write(top + look.px(40), GOLD, font=look.font(32, bold=True), tags=("tally",))
        self._length = write(bottom - look.px(26), PALE, font=look.font())
        self._rules = write(bottom - look.px(12), PALE, font=look.font())
        self._shown: object = None

    def show(self, match: Match, number: int, min_run: int, speed: int) -> None:
        if (shown := (*match.wins, match.rounds_to_win, number, min_run, speed)) != self._shown:
            self._shown, _ = shown, self._language
            self._round.set(_("Round {n}", n=number))
            self._wins.set("{} : {}".format(*match.wins))
            length = _("First to {n} wins", n=match.rounds_to_win)
            self._length.set(length if match.rounds_to_win > 1 else _("One round decides"))
            rules = f"{_('Line length')}: {min_run}"
            self._rules.set(rules if speed == 1 else f"{rules} · {_(SPEED_NAMES[speed])}")


class MiddleBoard:
    """Each person's keys on that person's side, or else the count of chips sent to each side."""

    def __init__(self, canvas: tk.Canvas, look: Look, _: Language, box: Box) -> None:
        self._canvas, self._look, self._language, self._box = canvas, look, _, look.box(box)
        self._layer = canvas.create_line(0, 0, 0, 0, state="hidden")
        left, _top, right, _bottom = self._box
        self._write = partial(caption, canvas, look, font=look.font(), tags=("middle",))
        self._centre = (left + right) // 2
        self._shown: object = None
        self._counts: list[list[Outlined]] = []

    def show(
        self, fight: Sequence[Sequence[int]], keys: Sequence[KeyNames], pause_key: str
    ) -> None:
        """The fight is shown if nobody has any keys. With no `pause_key` there is no pause."""
        if (keys, pause_key) != self._shown:
            self._shown, self._counts = (keys, pause_key), []
            self._canvas.delete("middle")
            if any(keys):
                self._draw_keys(keys)
            else:
                self._draw_fight()
            _ = self._language
            text = _("{key}: pause", key=pause_key) if pause_key else ""
            self._write(self._centre, self._box[3] - self._look.px(12), PALE, text=text)
            self._canvas.tag_raise("middle", self._layer)
        for column, counts in zip(self._counts, fight, strict=False):
            for figure, count in zip(column, counts, strict=True):
                figure.set(str(count))

    def _columns(self, inset: float) -> tuple[int, int]:
        return self._box[0] + self._look.px(inset), self._box[2] - self._look.px(inset)

    def _draw_fight(self) -> None:
        _, look, (left, top, right, _bottom) = self._language, self._look, self._box
        rows = {
            _("Incoming"): GOLD,
            _("Cancelled"): LIT,
            _("Landed"): PALE,
            _("Waiting"): WAITING_COLOUR,
        }
        self._counts = [[], []]
        (start, end), y = self._columns(10), top + look.px(26)
        draw(self._canvas, [((start, y, end, y + look.line), PALE)], ("middle",))  # under the total
        for row, (name, colour) in enumerate(rows.items()):
            y = top + look.px(15 + 20 * row + 3 * (row > 0))
            self._write(self._centre, y, text=name)
            for x, column in zip(self._columns(24), self._counts, strict=True):
                font, tags = look.font(16, bold=True), ("middle", "count")
                column.append(self._write(x, y, colour, font=font, tags=tags))
        hint = "\n".join(wrap(attack_hint(_), look.font(), right - left - look.px(10)))
        self._write(self._centre, top + look.px(116), PALE, text=hint, justify="center")

    def _draw_keys(self, keys: Sequence[KeyNames]) -> None:
        """Names stand between two people's keys, or beside one person's, which are then wide."""
        least, name_x, anchor = _KEY_CAP[0], self._centre, "center"
        if not all(keys):
            least, side = _WIDEST_KEY_CAP, bool(keys[1])
            name_x, anchor = self._columns(least + 15)[side], "we"[side]
        for row, (action, name) in enumerate(action_names(self._language).items()):
            y = self._box[1] + self._look.px(16 + row * _KEY_PITCH)
            self._write(name_x, y, text=name, anchor=anchor)
            for x, names in zip(self._columns(8), keys, strict=True):
                if names.get(action):
                    self._draw_cap(x, y, names[action], least)

    def _draw_cap(self, edge: int, y: int, name: str, least_width: int) -> None:
        """A key, with its outer side at `edge`."""
        look, margins = self._look, self._look.px(7)
        font = look.font(13, bold=True) if len(name) == 1 else look.font()
        name = elide(name, font, look.px(_WIDEST_KEY_CAP) - margins)
        width, height = (
            max(look.px(least_width), font.measure(name) + margins),
            look.px(_KEY_CAP[1]),
        )
        left, top = edge if edge < self._centre else edge - width, y - height // 2
        box = left, top, left + width, top + height
        draw(self._canvas, [(box, FACE), *look.edges(box, RAISED)], ("middle",))
        Caption(
            self._canvas,
            left + width // 2,
            y,
            text=name,
            font=font,
            fill=BLACK,
            tags=("middle", "cap"),
        )


class VersusView(View):
    """Both sides of a match. The next pairs always show, since the computer knows its own."""

    layout = Layout(_FIELDS, (*_STRIPS, *_NEXT_BOARDS, *_FACE_BOARDS, _TALLY_BOARD, _MIDDLE_BOARD))

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        look, _ = screen.look, screen.language
        self.next = [NextBoard(screen, look, _, box) for box in _NEXT_BOARDS]
        self.faces = [FaceBoard(screen, look, _, box) for box in _FACE_BOARDS]
        self.tally = TallyBoard(screen, look, _, _TALLY_BOARD)
        self.middle = MiddleBoard(screen, look, _, _MIDDLE_BOARD)
        self._name_font = look.font(14, bold=True)
        write = partial(caption, screen, look, font=self._name_font, tags=("name",))
        (left, top, _right, bottom), right = _STRIPS[0], _STRIPS[1][2]
        self._names = [
            write(look.px(x), look.px((top + bottom) / 2), anchor=anchor)
            for x, anchor in ((left + _NAME_MARGIN, "w"), (right - _NAME_MARGIN, "e"))
        ]
        self._names_drawn: object = None
        self.attacks = Attacks(screen, look, _, _FIELDS, _STRIPS)
        for field in self.fields:
            field.banner.rise()

    def show(
        self,
        play: VersusRound,
        match: Match,
        names: Sequence[str],
        faces: Sequence[tk.PhotoImage],
    ) -> None:
        """Distant parts are flushed separately, since Tk repaints one box around all changes."""
        screen = self.screen
        for field, game in zip(self.fields, play.games, strict=True):
            field.show(game, screen.appearance.show_landing)
            screen.update_idletasks()
        self.attacks.show(play, screen.animated)
        self._show_names(names)
        screen.update_idletasks()
        for side, game in enumerate(play.games):
            self.next[side].show(game, visible=True)
            self.faces[side].show(faces[side], game.well.targets)
        game = play.games[0]
        self.tally.show(match, match.rounds + (not play.over), game.min_run, game.speed)

    def close(self) -> None:
        super().close()
        self.attacks.close()

    def _show_names(self, names: Sequence[str]) -> None:
        """A long name takes two small lines, to make room for the chips that wait beside it."""
        look, taken = self.screen.look, [tray.width for tray in self.attacks.trays]
        if (names, taken) != self._names_drawn:
            self._names_drawn = names, taken
            for side, (left, _top, right, _bottom) in enumerate(_STRIPS):
                room = look.px(right - left - 2 * _NAME_MARGIN - taken[side])
                name, font = names[side], self._name_font
                if font.measure(name) > room:
                    font = look.font(10)
                    name = "\n".join(wrap(name.replace("-", "-\n", 1), font, room, limit=2))
                self._names[side].set(name, font=font)
