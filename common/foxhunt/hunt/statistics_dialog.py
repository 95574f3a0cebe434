"""The Statistics dialog: the results with each fox count, and the lifetime bonuses."""

import tkinter as tk
from functools import partial

from ...locale.language import Language
from ...storage.records import Records
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Group, Text
from ...ui.dialogs.layout import Box, Piece
from ...ui.dialogs.standard import NumberField
from ...ui.theme.look import BLACK, FACE, SELECTION, SHADOW, SUNKEN, WHITE, draw
from ..rules import FOX_COUNTS
from ..scoring import MILESTONES
from .count_dialog import follow_count
from .statistics_saved import RECENT, HuntTotals, lifetime, tally


def show_statistics(dialog: Dialog, records: Records, foxes: int) -> None:
    _ = dialog.language
    field = NumberField(dialog, _("&Foxes:"), foxes, FOX_COUNTS)
    names = _("Games:"), _("Wins:"), _("Fewest moves:"), _("Average moves:")
    values = [Text(dialog, "", width=50, lines=1, bold=True) for _name in names]
    chart = dialog.piece(dialog.look.px(RECENT * 8 + 34), dialog.look.px(104))

    def show(foxes: int) -> None:
        counts = tally(records, foxes)
        mean = _decimal(_, counts.moves / counts.wins) if counts.wins else "–"
        figures = counts.games, counts.wins, counts.best or "–", mean
        for value, figure in zip(values, figures, strict=True):
            value.set(str(figure))
        _draw_chart(dialog, chart, counts)

    figures = [[Text(dialog, name), value] for name, value in zip(names, values, strict=True)]
    by_count = dialog.row(
        dialog.grid([field.row, *figures]),
        dialog.column(Text(dialog, _("Moves in the latest wins")), chart, gap=3),
        top=True,
    )
    follow_count(dialog, field, show)
    body = dialog.column(
        Group(dialog, _("By the number of foxes"), by_count),
        Group(dialog, _("Progress to the 500-point bonuses"), _milestones(dialog, records)),
        Text(
            dialog, _("These figures count the classic hunts of all players together."), width=380
        ),
    )
    dialog.show(_("Statistics"), body)


def _decimal(_: Language, value: float) -> str:
    whole, tenths = f"{value:.1f}".split(".")
    return _("{whole}.{tenths}", whole=whole, tenths=tenths)


def _milestones(dialog: Dialog, records: Records) -> Box:
    _, look = dialog.language, dialog.look
    names = _("Moves:"), _("Foxes caught:"), _("Games:"), _("Launches:")
    rows: list[list[Box]] = []
    for name, count, step in zip(names, lifetime(records), MILESTONES.values(), strict=True):
        bar, edge = dialog.piece(look.px(190), look.px(13)), look.px(2)
        whole, done = (0, 0, bar.width, bar.height), (bar.width - 2 * edge) * (count % step) // step
        filled = [((edge, edge, edge + done, bar.height - edge), SELECTION)] if done else []
        draw(dialog.canvas, [*look.edges(whole, SUNKEN[:1]), *filled], bar.tags)
        togo = Text(dialog, _("{n} to go", n=step - count % step))
        rows.append([Text(dialog, name), Text(dialog, str(count), bold=True), bar, togo])
    return dialog.grid(rows, gap=4, align=["left", "right", "left"])


def _draw_chart(dialog: Dialog, chart: Piece, counts: HuntTotals) -> None:
    """A bar for each win, with the best in another colour."""
    canvas, look, px = dialog.canvas, dialog.look, dialog.look.px
    canvas.delete(chart.tags[0])
    frame = (chart.x, chart.y, chart.x + chart.width, chart.y + chart.height)
    draw(canvas, [(frame, WHITE), *look.edges(frame, SUNKEN)], chart.tags)
    write = partial(canvas.create_text, font=look.font(), tags=chart.tags)
    if not counts.recent:
        middle = chart.x + chart.width // 2, chart.y + chart.height // 2
        write(*middle, text=dialog.language("No wins yet"), fill=SHADOW)
        return
    left, floor, height = chart.x + px(28), frame[3] - px(10), chart.height - px(20)
    top = -(-max(counts.recent) // 10) * 10 or 10
    for moves in (0, top // 2, top):
        y = floor - height * moves // top
        draw(canvas, [((left, y, frame[2] - px(6), y + look.line), FACE)], chart.tags)
        write(left - px(4), y, text=str(moves), anchor=tk.E, fill=BLACK)
    for n, moves in enumerate(counts.recent):
        bar = (left + px(8 * n + 1), floor - height * moves // top, left + px(8 * n + 7), floor)
        draw(canvas, [(bar, "#e07000" if moves == counts.best else SELECTION)], chart.tags)
