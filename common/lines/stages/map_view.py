"""The map: a landscape for each group, a stone or a medal for each stage, and the chosen field."""

import tkinter as tk
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial

from ...locale.language import Language
from ...locale.message import Message
from ...ui.theme.look import BLACK, SUNKEN, Look, contains, draw
from ...ui.widgets.canvas_text import elide
from ..keys import Choosing
from ..screen.buttons import Button, Buttons
from ..screen.canvas import Screen, View
from ..screen.layout import GOLD, PALE, Layout
from ..screen.side_boards import caption
from ..well import COLOURS, HEIGHT, WIDTH
from .map_layout import BAND, MAP, PREVIEW_CELL, STONE, stone_centre
from .rules import GROUP_SIZE, Medal, Stage

_BANDS = MAP // BAND
PAGE_SIZE = _BANDS * GROUP_SIZE

_LEFT, _TOP = 12, 40
_TITLE_BOARD = (10, 6, 590, 34)
_MAP_BOARD = (_LEFT - 2, _TOP - 2, _LEFT + MAP + 2, _TOP + MAP + 2)
_STAGE_BOARD = (418, 38, 590, 442)
_MIDDLE, _ROOM = 504, 152  # of the text on that board
_PREVIEW = (_MIDDLE - WIDTH * PREVIEW_CELL // 2, 86)
_NAME_BOX = (140, 8, 330, 32)
_MEDAL_COLOURS = {Medal.GOLD: "#ffc820", Medal.SILVER: "#d0d8e8", Medal.BRONZE: "#d8884c"}
_GLOW = len(Medal)  # the column of the sheet after the medals
_STONES, _CHIPS = "stones", "miniature"


class MapClick(Enum):
    """What a click can hit on the map, apart from what its keys do."""

    PLAYER = auto()
    PREVIOUS_PAGE = auto()
    NEXT_PAGE = auto()


def group_title(_: Language, group: int) -> str:
    titles = (
        _("Lines and diagonals"),
        _("Pairs that split"),
        _("Hanging targets"),
        _("Chains"),
        _("Whole fields"),
    )
    return titles[group] if group < len(titles) else _("More stages")


def medal_name(_: Language, medal: Medal) -> str:
    return {Medal.GOLD: _("Gold"), Medal.SILVER: _("Silver"), Medal.BRONZE: _("Bronze")}[medal]


def medal_sprite(look: Look, medal: Medal | None) -> tk.PhotoImage:
    """A medal, a plain stone for Medal.NONE, or for None the glow that goes behind either."""
    return look.sprite("medals", _GLOW if medal is None else medal)


class MapView(View):
    """Pointing at a stone chooses its stage, which `on_point` hears. A click then opens it."""

    layout = Layout((), (_TITLE_BOARD, _MAP_BOARD, _STAGE_BOARD))

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        look, _, px = screen.look, screen.language, screen.look.px
        self.on_point: Callable[[Stage], object] = lambda _stage: None
        screen.create_image(px(_LEFT), px(_TOP), image=look.sprite("map", 0), anchor="nw")
        self._glow = screen.create_image(0, 0, image=medal_sprite(look, None), tags="chosen")
        self._titles = [
            caption(screen, look, px(_LEFT + 8), px(_TOP + 13 + BAND * band), anchor="w")
            for band in range(_BANDS)
        ]
        self._on_page: Sequence[Stage] = ()
        self._drawn: object = None
        self._chosen: Stage | None = None

        strip = partial(caption, screen, look, y=px(20), anchor="w")
        strip(x=px(20), colour=GOLD, text=_("Stages"), font=look.font(16, bold=True))
        self._player = strip(x=px(_NAME_BOX[0]), font=look.font(13, bold=True))
        self._counts = {
            medal: strip(x=px(x), colour=colour, font=look.font(), anchor="center")
            for x, (medal, colour) in zip((418, 485, 553), _MEDAL_COLOURS.items(), strict=True)
        }

        line = partial(caption, screen, look, px(_MIDDLE))
        self._number = line(px(53), PALE)
        self._name = line(px(71), GOLD, font=look.font(14, bold=True))
        left, top = map(px, _PREVIEW)
        edge, side = 2 * look.line, px(PREVIEW_CELL)
        box = left - edge, top - edge, left + WIDTH * side + edge, top + HEIGHT * side + edge
        draw(screen, [(box, "#101830"), *look.edges(box, SUNKEN)])
        self._par, self._best = line(px(357)), line(px(373), font=look.font())
        play = _("Click or {key}: play", key=screen.keys_table.label(_, Choosing.OPEN))
        line(px(395), PALE, font=look.font(), text=play)
        back = Button(screen, look, (428, 410, 580, 433), _("Back to my game"))
        self.buttons: Buttons[Enum] = Buttons({Choosing.LEAVE: back})

    def show(
        self, stages: Sequence[Stage], best: Mapping[int, int], chosen: Stage, player: Message
    ) -> None:
        screen, look, _ = self.screen, self.screen.look, self.screen.language
        medals = {stage.number: stage.medal(best.get(stage.number)) for stage in stages}
        page = _page(chosen)
        self._on_page = [stage for stage in stages if _page(stage) == page]
        if (medals, page) != self._drawn:
            self._drawn = medals, page
            self._draw_stones(medals, page)
            self._show_page_buttons(_page(stages[0]) < page, page < _page(stages[-1]))
        if chosen is not self._chosen:
            self._chosen = chosen
            self._draw_chosen(chosen)
        room = look.px(_NAME_BOX[2] - _NAME_BOX[0])
        self._player.set(elide(_(player), look.font(13, bold=True), room))
        moves = best.get(chosen.number)
        self._best.set(_("Your best: {n}", n=moves) if moves else _("Not cleared yet"))
        self.buttons.draw()
        screen.tag_raise("dialog")

    def centre_of(self, stage: Stage) -> tuple[int, int]:
        (x, y), px = stone_centre(stage.place), self.screen.look.px
        return px(_LEFT + x), px(_TOP + y + BAND * (stage.group % _BANDS))

    def point(self, x: int, y: int) -> None:
        self.buttons.point(x, y)
        if (stage := self._stage_at(x, y)) and stage is not self._chosen:
            self.on_point(stage)

    def press(self, x: int, y: int) -> None:
        if stage := self._stage_at(x, y):
            self.on_point(stage)
            self.screen.on_click(Choosing.OPEN)
        elif contains(self.screen.bbox(self._player.item), x, y):
            self.screen.on_click(MapClick.PLAYER)
        else:
            self.buttons.press(x, y)

    def release(self, x: int, y: int) -> None:
        if clicked := self.buttons.release(x, y):
            self.screen.on_click(clicked)

    def _stage_at(self, x: int, y: int) -> Stage | None:
        def is_there(stage: Stage) -> bool:
            (middle_x, middle_y), reach = self.centre_of(stage), self.screen.look.px(STONE / 2)
            return max(abs(x - middle_x), abs(y - middle_y)) < reach

        return next(filter(is_there, self._on_page), None)

    def _draw_stones(self, medals: Mapping[int, Medal], page: int) -> None:
        screen, look = self.screen, self.screen.look
        screen.delete(_STONES)
        for stage in self._on_page:
            at, font = self.centre_of(stage), look.font(13 if stage.number < 100 else 11, True)
            screen.create_image(at, image=medal_sprite(look, medals[stage.number]), tags=_STONES)
            screen.create_text(at, text=stage.number, font=font, fill=BLACK, tags=_STONES)
        groups = {stage.group for stage in self._on_page}
        for group, title in enumerate(self._titles, page * _BANDS):
            text = group_title(screen.language, group) if group in groups else ""
            title.set(text, font=look.font(12, bold=True))
        counts = Counter(medals.values())
        for medal, count in self._counts.items():
            count.set(f"{medal_name(screen.language, medal)}: {counts[medal]}")

    def _show_page_buttons(self, earlier: bool, later: bool) -> None:
        """There is more than one page only when a person has added stages."""
        for click, x, glyph, enabled in (
            (MapClick.PREVIOUS_PAGE, 334, "<", earlier),
            (MapClick.NEXT_PAGE, 360, ">", later),
        ):
            if earlier or later:
                if click not in self.buttons:
                    box = x, 10, x + 24, 30
                    self.buttons[click] = Button(self.screen, self.screen.look, box, glyph=glyph)
                self.buttons[click].enabled = enabled

    def _draw_chosen(self, stage: Stage) -> None:
        screen, look, _ = self.screen, self.screen.look, self.screen.language
        screen.coords(self._glow, self.centre_of(stage))
        self._number.set(_("Stage {n}", n=stage.number))
        self._name.set(elide(stage.name(_.code), look.font(14, bold=True), look.px(_ROOM)))
        self._par.set(_.plural("Par: {n} move", "Par: {n} moves", stage.par))
        screen.delete(_CHIPS)
        (left, top), side = map(look.px, _PREVIEW), look.px(PREVIEW_CELL)
        for (x, y), chip in stage.well.chips.items():
            sprite = look.sprite(
                "miniatures", chip.target, COLOURS.index(chip.colour), len(COLOURS)
            )
            at = left + x * side, top + y * side
            screen.create_image(at, image=sprite, anchor="nw", tags=_CHIPS)


def _page(stage: Stage) -> int:
    return stage.group // _BANDS
