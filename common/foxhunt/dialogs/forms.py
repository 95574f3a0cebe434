"""The Records browser, Statistics, and the question before the board is revealed."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from ...locale.language import Language
from ...locale.message import Refusal
from ...settings import shown_name
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Control, Group, Text
from ...ui.dialogs.layout import Box, Piece
from ...ui.dialogs.standard import NumberField, ask
from ...ui.theme.look import BLACK, FACE, SELECTION, SHADOW, SUNKEN, WHITE, draw
from ...ui.widgets.table import ChoiceTable, Column, date_column, date_text
from ..rules import FOX_COUNTS
from ..scoring import MILESTONES
from ..state.records import Record, table
from ..state.session import Session
from ..state.statistics import RECENT, Tally, lifetime, tally

_QUESTION_ICON = 1


def confirm_reveal(dialog: Dialog, reveal: Callable[[bool], object]) -> None:
    """After a yes, `reveal` is told whether to ask the next time. Enter alone means no."""
    _ = dialog.language
    never_again = tk.BooleanVar(dialog.canvas)
    question = _("Reveal the board? This ends the game, with no score and no record.")
    words = dialog.column(
        Text(dialog, question, width=260), dialog.check(_("&Don't ask again"), never_again), gap=10
    )
    icon = dialog.image(dialog.look.sprite("notice", _QUESTION_ICON))
    dialog.then = lambda: reveal(not never_again.get())
    body = dialog.row(icon, words, gap=12, top=True)
    dialog.show(_("Fox Hunt"), body, answers=(_("&Yes"), _("&No")))
    dialog.widgets[-1].focus_set()


def browse_records(
    open_dialog: Callable[[], Dialog],
    session: Session,
    foxes: int,
    replay: Callable[[Record, int], object] | None = None,
) -> None:
    """`replay` is given a row and its fox count. Without it the rows are only to be read."""
    dialog = open_dialog()
    _, records = dialog.language, session.records
    letters = _("L D E U 1 2").split()
    field = NumberField(dialog, _("&Foxes:"), foxes, FOX_COUNTS)
    columns = [
        Column(_("Player"), "W" * 16, "w"),
        Column(_("Moves"), "000"),
        Column(_("Score"), "000000"),
        Column(_("Options"), " ".join(letters), "center"),
        date_column(_),
    ]
    view = ChoiceTable(dialog.canvas, dialog.look, columns, dialog.new_name())

    def play_again() -> None:
        entries = table(records, foxes).entries()
        if replay and view.chosen and view.chosen <= len(entries):
            dialog.then = partial(replay, entries[view.chosen - 1], foxes)
            dialog.done()

    def show(count: int) -> None:
        nonlocal foxes
        if count != foxes:
            view.chosen = None
        foxes, ranking = count, table(records, count)
        rows = [
            (
                _(shown_name(record.name)),
                record.moves,
                record.score,
                " ".join(a if on else "·" for a, on in zip(letters, record.options, strict=True)),
                date_text(_, record.date),
            )
            for record in ranking.entries()
        ]
        view.show(rows, ranking.place(session.record))

    def clear(everything: bool) -> None:
        come_back = partial(browse_records, open_dialog, session, foxes, replay)

        def yes() -> None:
            for count in FOX_COUNTS if everything else [foxes]:
                table(records, count).clear()
            come_back()

        if everything:
            question = _("Clear all 99 tables of records?")
        else:
            question = _.plural(
                "Clear the table for {n} fox?", "Clear the table for {n} foxes?", foxes
            )
        ask(open_dialog(), _("Records"), question, yes, come_back, careful=True)

    legend = _("L: lines, D: diagonals, E: erase foxes, U: update bearings, 1 and 2: shading.")
    listed = Control(dialog, view)
    again = dialog.button(_("&Play again"), play_again)
    view.on_double_click = play_again
    view.on_choice = lambda: again.widget.state(
        ["!disabled" if replay and view.chosen else "disabled"]
    )
    clearing = dialog.row(
        again,
        dialog.button(_("&Clear this table"), partial(clear, everything=False)),
        dialog.button(_("Clear &all tables"), partial(clear, everything=True)),
    )
    _follow(dialog, field, show)
    body = dialog.column(dialog.row(*field.row), listed, Text(dialog, legend, width=380), clearing)
    dialog.show(_("Records"), body)


def show_statistics(dialog: Dialog, session: Session) -> None:
    _ = dialog.language
    field = NumberField(dialog, _("&Foxes:"), session.foxes, FOX_COUNTS)
    names = _("Games:"), _("Wins:"), _("Fewest moves:"), _("Mean moves:")
    values = [Text(dialog, "", width=50, lines=1, bold=True) for _name in names]
    chart = dialog.piece(dialog.look.px(RECENT * 8 + 34), dialog.look.px(104))

    def show(foxes: int) -> None:
        counts = tally(session.records, foxes)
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
    _follow(dialog, field, show)
    body = dialog.column(
        Group(dialog, _("By the number of foxes"), by_count),
        Group(dialog, _("Progress to the 500-point bonuses"), _milestones(dialog, session)),
    )
    dialog.show(_("Statistics"), body)


def _follow(dialog: Dialog, field: NumberField, show: Callable[[int], None]) -> None:
    """Show the fox count in the field, now and whenever it or the records change."""
    foxes = before_typing = field.read()

    def refresh() -> None:
        nonlocal foxes
        try:
            foxes = field.read()
        except Refusal:  # typing 100 passes through 10, which was never meant
            foxes = before_typing
        show(foxes)

    def settle(_event: object = None) -> None:
        nonlocal before_typing
        before_typing = foxes
        field.variable.set(str(foxes))

    field.control.widget.configure(command=settle)
    field.control.widget.bind("<FocusOut>", settle)
    dialog.refresh = refresh
    dialog.watch(field.variable, refresh)
    refresh()


def _decimal(_: Language, value: float) -> str:
    whole, tenths = f"{value:.1f}".split(".")
    return _("{whole}.{tenths}", whole=whole, tenths=tenths)


def _milestones(dialog: Dialog, session: Session) -> Box:
    _, look = dialog.language, dialog.look
    names = _("Moves:"), _("Foxes caught:"), _("Games:"), _("Launches:")
    rows: list[list[Box]] = []
    for name, count, step in zip(
        names, lifetime(session.records), MILESTONES.values(), strict=True
    ):
        bar, edge = dialog.piece(look.px(190), look.px(13)), look.px(2)
        whole, done = (0, 0, bar.width, bar.height), (bar.width - 2 * edge) * (count % step) // step
        filled = [((edge, edge, edge + done, bar.height - edge), SELECTION)] if done else []
        draw(dialog.canvas, [*look.edges(whole, SUNKEN[:1]), *filled], bar.tags)
        togo = Text(dialog, _("{n} to go", n=step - count % step))
        rows.append([Text(dialog, name), Text(dialog, str(count), bold=True), bar, togo])
    return dialog.grid(rows, gap=4, align=["left", "right", "left"])


def _draw_chart(dialog: Dialog, chart: Piece, counts: Tally) -> None:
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
