"""The view of versus: two fields, and between them the faces, the tally and the keys."""

import tkinter as tk
from collections.abc import Mapping, Sequence
from functools import partial

from ...locale.language import Language
from ...ui.theme.look import BLACK, FACE, RAISED, Look, draw
from ...ui.widgets.canvas_text import Caption, elide, wrap
from ...ui.widgets.counter import Counter, counter_size
from ..events import Action
from ..screen.canvas import Screen, View
from ..screen.layout import GOLD, PALE, Box, Layout, field_box
from ..screen.side_boards import NextBoard, caption
from .attacks_view import Attacks
from .faces_view import portrait, side_name
from .moods import Mood
from .rules import SIDES, Match, Round
from .saved import Terms

_FIELDS = (field_box(6, 31), field_box(386, 31))
_STRIPS = ((4, 1, 216, 29), (384, 1, 596, 29))  # each has a name and the chips that wait
_NEXT_BOARDS = ((220, 1, 298, 59), (302, 1, 380, 59))
_FACE_BOARDS = ((220, 62, 298, 189), (302, 62, 380, 189))
_TALLY_BOARD = (220, 192, 380, 284)
_KEY_BOARD = (220, 287, 380, 449)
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
        Action.ROTATE: _("Turn"),
        Action.ROTATE_BACK: _("Turn back"),
        Action.DROP: _("Drop"),
    }


def attack_hint(_: Language) -> str:
    return _("Longer lines and chains send chips to the other field.")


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
        self._min_run = write(bottom - look.px(12), PALE, font=look.font())
        self._shown: object = None

    def show(self, match: Match, number: int, min_run: int) -> None:
        if (shown := (*match.wins, match.rounds_to_win, number, min_run)) != self._shown:
            self._shown, _ = shown, self._language
            self._round.set(_("Round {n}", n=number))
            self._wins.set("{} : {}".format(*match.wins))
            self._length.set(_.plural("First to {n} win", "First to {n} wins", match.rounds_to_win))
            self._min_run.set(f"{_('Shortest line')}: {min_run}")


class KeyBoard:
    """The list of the steering actions, with each person's keys on that person's side."""

    def __init__(self, canvas: tk.Canvas, look: Look, _: Language, box: Box) -> None:
        self._canvas, self._look, self._language, self._box = canvas, look, _, look.box(box)
        self._layer = canvas.create_line(0, 0, 0, 0, state="hidden")
        self._shown: Sequence[KeyNames] = ()

    def show(self, keys: Sequence[KeyNames]) -> None:
        if keys == self._shown:
            return
        self._shown, canvas, look, _ = keys, self._canvas, self._look, self._language
        canvas.delete("keys")
        left, top, right, bottom = self._box
        write = partial(
            caption, canvas, look, (left + right) // 2, font=look.font(), tags=("keys",)
        )
        columns = left + look.px(4 + _WIDEST_KEY_CAP / 2), right - look.px(4 + _WIDEST_KEY_CAP / 2)
        if any(keys):
            for row, (action, name) in enumerate(action_names(_).items()):
                y = top + look.px(16 + row * _KEY_PITCH)
                write(y, text=name)
                for x, names in zip(columns, keys, strict=True):
                    if names.get(action):
                        self._draw_cap(x, y, names[action])
        else:
            lines = wrap(attack_hint(_), look.font(), right - left - look.px(20))
            write(top + look.px(68), text="\n".join(lines), justify="center")
        write(bottom - look.px(14), PALE, text=_("Esc: pause"))
        canvas.tag_raise("keys", self._layer)

    def _draw_cap(self, x: int, y: int, name: str) -> None:
        look, margins = self._look, self._look.px(7)
        font = look.font(13, bold=True) if len(name) == 1 else look.font()
        name = elide(name, font, look.px(_WIDEST_KEY_CAP) - margins)
        width, height = (
            max(look.px(_KEY_CAP[0]), font.measure(name) + margins),
            look.px(_KEY_CAP[1]),
        )
        left, top = x - width // 2, y - height // 2
        box = left, top, left + width, top + height
        draw(self._canvas, [(box, FACE), *look.edges(box, RAISED)], ("keys",))
        Caption(self._canvas, x, y, text=name, font=font, fill=BLACK, tags=("keys", "cap"))


class VersusView(View):
    """Both sides of a match. The next pairs always show, since the computer knows its own."""

    layout = Layout(_FIELDS, (*_STRIPS, *_NEXT_BOARDS, *_FACE_BOARDS, _TALLY_BOARD, _KEY_BOARD))

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        look, _ = screen.look, screen.language
        self.next = [NextBoard(screen, look, _, box) for box in _NEXT_BOARDS]
        self.faces = [FaceBoard(screen, look, _, box) for box in _FACE_BOARDS]
        self.tally = TallyBoard(screen, look, _, _TALLY_BOARD)
        self.keys = KeyBoard(screen, look, _, _KEY_BOARD)
        self._name_font = look.font(14, bold=True)
        write = partial(caption, screen, look, font=self._name_font, tags=("name",))
        (left, top, _right, bottom), right = _STRIPS[0], _STRIPS[1][2]
        self._names = [
            write(look.px(x), look.px((top + bottom) / 2), anchor=anchor)
            for x, anchor in ((left + _NAME_MARGIN, "w"), (right - _NAME_MARGIN, "e"))
        ]
        self._names_drawn: object = None
        self.attacks = Attacks(screen, look, _FIELDS, _STRIPS)

    def show(self, terms: Terms, play: Round, match: Match, moods: Sequence[Mood]) -> None:
        """The canvas repaints one box round all that has changed, so far parts go one by one."""
        screen = self.screen
        for field, game in zip(self.fields, play.games, strict=True):
            field.show(game, screen.appearance.show_landing)
            screen.update_idletasks()
        self.attacks.show(play)
        self._show_names(terms)
        screen.update_idletasks()
        for side, game in enumerate(play.games):
            self.next[side].show(game, visible=True)
            face = portrait(screen.look, side, terms.sides[side].strength, moods[side])
            self.faces[side].show(face, game.well.targets)
        self.tally.show(match, match.rounds + (not play.over), play.games[0].min_run)

    def close(self) -> None:
        super().close()
        self.attacks.close()

    def _show_names(self, terms: Terms) -> None:
        """A long name gives way to the chips that wait beside it."""
        taken = [tray.width for tray in self.attacks.trays]
        if (terms, taken) != self._names_drawn:
            self._names_drawn = terms, taken
            for side in SIDES:
                left, _top, right, _bottom = _STRIPS[side]
                room = self.screen.look.px(right - left - 2 * _NAME_MARGIN - taken[side])
                name = side_name(self.screen.language, terms, side)
                self._names[side].set(elide(name, self._name_font, room))
