"""Game → Versus: the player's ladder, on which they choose an opponent."""

from collections.abc import Callable
from functools import partial

from ...players.choice_view import PlayerChoice
from ...players.player import Player
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Control, Group, Text
from ...ui.dialogs.layout import Box
from ...ui.theme.look import BLACK, SELECTION, WHITE
from ..screen.layout import GOLD
from .banners_view import won_and_lost
from .dialog import DialogHost, ask_for_match
from .faces_view import playing_style, portrait, rung_name
from .ladder import CREATURES, RANKS, RUNGS, rung_of
from .moods import Mood
from .results_saved import LADDER, highest_beaten
from .saved import Terms, is_champion

_PANE_WIDTH = 220
_RING = 4  # the room round a portrait, in which the chosen one is outlined
_BADGE = 18
_ARROWS = {"Left": -1, "Right": 1, "Up": RANKS, "Down": -RANKS}


class _Rung:
    """A portrait with its number, which turns gold once the rung is beaten."""

    def __init__(self, dialog: Dialog, number: int) -> None:
        self._look, self._canvas, self._number = dialog.look, dialog.canvas, number
        look, canvas, ring = dialog.look, dialog.canvas, dialog.look.px(_RING)
        side = portrait(look, number).width() + 2 * ring
        self.box = dialog.piece(side, side)
        tags, badge = self.box.tags, look.px(_BADGE)
        self._ring = canvas.create_rectangle(0, 0, side, side, width=0, tags=tags)
        self._face = canvas.create_image(ring, ring, anchor="nw", tags=tags)
        x, y = ring + badge // 2, side - ring - badge // 2
        corners = ring, side - ring - badge, ring + badge, side - ring - 1
        self._badge = canvas.create_rectangle(corners, width=look.line, tags=tags)
        font = look.font(bold=True)
        self._digits = canvas.create_text(x, y, text=number, font=font, tags=tags)

    def show(self, beaten: bool, chosen: bool) -> None:
        mood = Mood.GLEEFUL if chosen else Mood.LOST if beaten else Mood.CALM
        configure = self._canvas.itemconfigure
        configure(self._ring, fill=SELECTION if chosen else "")
        configure(self._face, image=portrait(self._look, self._number, mood))
        configure(self._badge, fill=GOLD if beaten else BLACK, outline=BLACK if beaten else WHITE)
        configure(self._digits, fill=BLACK if beaten else WHITE)


def show_ladder(host: DialogHost, play: Callable[[Terms], object]) -> None:
    """It opens at the rung above the highest that the player has beaten."""
    dialog, _, player = host.open_dialog(), host.language, host.players.current
    reopen = partial(show_ladder, host, play)
    chosen = min(highest_beaten(player) + 1, RUNGS[-1])

    def change_player(other: Player) -> None:
        host.choose_player(other)
        if host.players.current == other:
            reopen()

    def choose(rung: int) -> None:
        nonlocal chosen
        chosen = rung if rung in RUNGS else chosen
        refresh()

    def step(by: int) -> None:
        if dialog.canvas.tk.call("focus") != str(choice):  # The list has its own use for arrows.
            choose(chosen + by)

    def click(rung: int) -> None:
        choose(rung)
        dialog.start_at(dialog.widgets[-1])

    def refresh() -> None:
        choice.show(player)
        results = LADDER.all(player)
        for number, rung in rungs.items():
            rung.show(number in results and results[number].won > 0, number == chosen)
        if is_champion(player):
            progress.set(_("Champion! You have beaten the Dragon King."))
        else:
            progress.set(_("Beat the Dragon King at the top to become champion."))
        name.set(rung_name(_, chosen))
        place.set(_("Rung {n} of {count}", n=chosen, count=len(RUNGS)))
        style.set(playing_style(_, chosen))
        record.set(won_and_lost(_, LADDER.get(player, chosen)))

    rungs = {number: _Rung(dialog, number) for number in RUNGS}
    rows = [[rungs[rung_of(c, r + 1)].box for r in range(RANKS)] for c in reversed(CREATURES)]
    dialog.clickable += [(rung.box, partial(click, number)) for number, rung in rungs.items()]
    for key, by in _ARROWS.items():
        dialog.shortcuts.add(key, partial(step, by))

    new_player = partial(host.ask_new_player, change_player, reopen)
    choice = PlayerChoice(
        dialog.canvas, dialog.look, _, host.players.choices, change_player, new_player
    )
    chooser = Control(dialog, choice, dialog.look.px(170))
    line = partial(Text, dialog, "", width=_PANE_WIDTH)
    progress, name, place = line(lines=2), line(lines=1, size=16, bold=True), line(lines=1)
    style, record = line(lines=2), line(lines=1, bold=True)
    terms = Text(
        dialog,
        _("Every round is at level 5. Whoever wins two rounds takes the match."),
        width=_PANE_WIDTH,
    )
    free_match = dialog.button(_("&Free match…"), partial(ask_for_match, host, play, reopen))
    pane = dialog.column(
        dialog.row(dialog.label(_("&Player:"), chooser), chooser),
        progress,
        Group(dialog, _("Opponent"), dialog.column(name, place, style, record, terms, gap=5)),
        Box(0, dialog.look.px(4)),
        Text(dialog, _("To play a friend, or to choose the levels and speed:"), width=_PANE_WIDTH),
        dialog.column(free_match, align="left"),
    )
    ladder = dialog.column(*(dialog.row(*row, gap=0) for row in rows), gap=0)
    dialog.refresh = refresh
    dialog.then = lambda: play(Terms.on_ladder(player, chosen))
    refresh()
    dialog.show(_("Ladder"), dialog.row(ladder, pane, gap=12, top=True), answers=(_("Play"), ""))
    choice.selection_clear()
    dialog.start_at(dialog.widgets[-1])
