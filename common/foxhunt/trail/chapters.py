"""The chapters of the trail. Their puzzles are in puzzles.txt, and `puzzles.trail()` reads them."""

from typing import NamedTuple

from ...locale.message import Message

CHAPTER_LENGTH, TRAIL_LENGTH = 10, 60


class Chapter(NamedTuple):
    """`introduction` opens the lesson, which is the first puzzle. The others have the `tip`."""

    title: Message
    tip: Message
    introduction: tuple[Message, ...]


CHAPTERS = (
    Chapter(
        Message("One number at a time"),
        Message("Look for a number with only just enough cells left for its foxes."),
        (
            Message(
                "Find the hidden foxes. A number sees along its row, its column and its two "
                "diagonals, and counts the foxes there. The small digit beside it shows how many "
                "it still needs."
            ),
            Message("Every cell that a 0 sees is empty, so those are crossed out for you."),
        ),
    ),
    Chapter(
        Message("Count the foxes"),
        Message("When you are stuck, compare a number with the count of foxes left."),
        (
            Message("You know how many foxes are left to find, and that is a clue too."),
            Message(
                "Say 3 foxes are left, and a number needs 2. The third must be where that number "
                "can't see it. If it needs all 3, every cell it can't see is empty."
            ),
        ),
    ),
    Chapter(
        Message("Compare two numbers"),
        Message("When you are stuck, right-click two numbers and compare the cells they see."),
        (
            Message(
                "When no number helps by itself, look for two that share some of their cells. "
                "Right-click both numbers, and their cells are coloured."
            ),
            Message(
                "Say one needs 2 foxes and the other needs 1. At most 1 can be in the cells they "
                "share, so the first number must have a fox somewhere else."
            ),
        ),
    ),
    Chapter(
        Message("Among the trees"),
        Message("A number doesn't see past a tree."),
        (
            Message(
                "A tree stops the signal. A number sees along each line only as far as the first "
                "tree, so it doesn't count a fox behind that tree."
            ),
            Message("There is never a fox in a cell with a tree."),
        ),
    ),
    Chapter(
        Message("What if?"),
        Message("When you are stuck, press Try, place a fox and see what follows."),
        (
            Message(
                "When you are stuck, test a guess. Press Try, place a fox and see what follows."
            ),
            Message(
                "If some number then can't get its foxes, the guess was wrong. Discard the trial, "
                "and cross out the cell where you put the fox."
            ),
            Message("A good cell to test is seen by two numbers that each need one more fox."),
        ),
    ),
    Chapter(
        Message("The deep forest"),
        Message("Look at single numbers first, then compare two, and only then try a fox."),
        (
            Message(
                "These puzzles need everything you have learned. Look at single numbers first, "
                "then compare two, and only then suppose a fox."
            ),
            Message("Keep an eye on the count of foxes. You never need to guess."),
        ),
    ),
)
