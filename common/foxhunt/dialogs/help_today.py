"""The pages of Help on the day's games and on challenges."""

from ...locale.language import Language
from ...ui.dialogs.long_text import Heading, Paragraph
from ...ui.keyboard.names import accelerator
from ...ui.keyboard.table import KeyTable, WindowAction


def today_page(_: Language, keys: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("Today")),
        _(
            "Game → Today has a hunt and a puzzle for each day, the same for everyone. The hunt "
            "has 8 foxes and the usual options. The puzzle is easy on Monday and Tuesday, medium "
            "to Friday, and hard at the weekend."
        ),
        Heading(_("The first attempt")),
        _(
            "Each name's first attempt goes into the calendar, with a mark if it had help. It "
            "waits for you while unfinished. Later attempts are practice."
        ),
        _(
            "Once begun, an attempt stays with its name. For the next player's turn, type that "
            "name and press {key}.",
            key=accelerator(keys[WindowAction.NEW_GAME][0]),
        ),
        Heading(_("The streak")),
        _(
            "A day is in the streak if you win its hunt or solve its puzzle. Begin on the day "
            "itself, and finish by the end of the next. An earlier day can be played, but does "
            "not mend a streak."
        ),
        _(
            "In the calendar the arrows choose a day, Page Up and Page Down turn the month, Home "
            "returns to today, and Enter plays."
        ),
    ]


def challenge_page(_: Language, _keys: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("Challenges")),
        _(
            "After a won hunt or a solved puzzle, Copy result puts a few lines on the clipboard. "
            "They give no fox away, and end in a code that holds the game and your result. Paste "
            "them into a message to a friend."
        ),
        _(
            "To take up a challenge, paste the code or the whole message into Game → Numbered "
            "game. At the end the two results are compared: hunts by moves and then by points, "
            "puzzles by hints and then by time."
        ),
        _(
            "A challenge is practice. But one on a daily game that you have yet to finish is "
            "played as your first attempt, and the window says so beforehand."
        ),
        _(
            "In Game → Records, Play again deals the board of the chosen row, with that row's "
            "result to beat."
        ),
    ]
