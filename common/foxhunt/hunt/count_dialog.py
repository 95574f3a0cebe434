"""The field that chooses which fox count a dialog shows."""

from collections.abc import Callable

from ...locale.message import Refusal
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.standard import NumberField


def follow_count(dialog: Dialog, field: NumberField, show: Callable[[int], None]) -> None:
    """Show the fox count in the field, now and whenever it or the records change."""
    foxes = before_typing = field.read()

    def refresh() -> None:
        nonlocal foxes
        try:
            foxes = field.read()
        except Refusal:  # Typing 100 passes through 10, which the player did not mean.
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
