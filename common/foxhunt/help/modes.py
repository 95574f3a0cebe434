"""The pages of Help on puzzles, the duel, the day's games and challenges."""

from ...locale.language import Language
from ...ui.dialogs.long_text import Heading, Paragraph, Term
from ...ui.keyboard.table import KeyTable, WindowAction
from ..daily.result_view import grade_name
from ..keys import Command


def puzzles_page(_: Language, keys: KeyTable) -> list[Paragraph]:
    steps = {
        "easy": _(
            "Five foxes, one number at a time. If it has all its foxes, its other cells are empty. "
            "If it lacks as many as it has unmarked cells, they are all foxes."
        ),
        "medium": _(
            "Seven foxes. Compare two numbers too: if one lacks two more than the other, and has "
            "just two cells that the other does not see, those are foxes, and what only the other "
            "sees is empty."
        ),
        "hard": _(
            "Eight foxes. Also suppose a fox in a cell: if the numbers that it fills leave another "
            "too little room, the cell is empty."
        ),
    }
    return [
        Heading(_("Puzzles")),
        _(
            "Game → Puzzle shows some bearings and the number of foxes. No cell is opened: you "
            "mark where the foxes are. There is just one solution, and it needs no guess."
        ),
        _(
            "A left click or Space places a fox, and a right click or M crosses out a cell. A "
            "click on a number with all its foxes crosses out its other cells. A click on any "
            "other number selects it."
        ),
        _("“Back to my game” returns to your hunt, which waits as you left it."),
        Heading(_("The three grades")),
        *(Term(grade_name(_, grade), text) for grade, text in steps.items()),
        _("The count of foxes left is a clue too, which sees the whole board."),
        Heading(_("Hints and results")),
        _(
            "Hint ({key}) points out a wrong mark, or else selects the numbers for the next "
            "step. A second press draws the argument, and a third makes the marks.",
            key=keys.label(_, Command.HINT),
        ),
        _(
            "Each name has, for each grade, a count of puzzles solved and a best time without "
            "hints. An unfinished puzzle waits: choose its grade to go on. One chosen by number "
            "is practice."
        ),
    ]


def duel_page(_: Language, _keys: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("Duel")),
        _(
            "In Game → Duel two players take turns on one board with nine foxes and the usual "
            "options. Both see every bearing, so a move that tells much tells it to your opponent "
            "first."
        ),
        _(
            "A catch earns another turn, and the first to five foxes wins. The players begin in "
            "turn, and the panel keeps the tally of games. A green ring shows the last move."
        ),
        Heading(_("Computer")),
        _("The computer sees only what you see, and lights its cell before it opens it."),
        Term(_("Novice"), _("Opens any cell that no 0 rules out.")),
        Term(_("Hunter"), _("Opens one of the cells that the numbers favour most.")),
        Term(_("Master"), _("Works out the chances as Radar does, and opens the likeliest cell.")),
        _(
            "Each name's wins and losses against each strength are kept. An unfinished duel waits "
            "until you choose Duel again."
        ),
    ]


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
            key=keys.label(_, WindowAction.NEW_GAME),
        ),
        _("The table beside the hunt ranks all who have won it here. A star means help."),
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
