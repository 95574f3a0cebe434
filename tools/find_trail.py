"""Finds puzzles for Fox Hunt's trail, and shows how they play.

`python -m tools.find_trail 3.4` prints a candidate for the fourth puzzle of chapter 3, and
`--seed` gives another. `--hints` adds its hints, and `--current` shows the trail's own puzzle
instead. With no puzzle named it does all 60, which takes some minutes. Read a candidate's hints
before you paste it into common/foxhunt/trail/puzzles.txt.

A candidate starts as a random board. It is then changed one cell at a time, by simulated annealing,
towards the effort that its place asks for and away from whatever makes a puzzle dull.
"""

import argparse
from enum import Enum
from functools import cache
from itertools import combinations, groupby, pairwise
from math import exp
from random import Random
from typing import NamedTuple

from common.foxhunt.grid import Cell, Grid
from common.foxhunt.puzzles import Puzzle, Solving, trail
from common.foxhunt.solver.clues import bits_of
from common.foxhunt.solver.steps import Kind, Step, after, next_step, settling

WIDEST_COMPARISON = 8
MOST_NUMBERS = 24


class Idea(Enum):
    """What a step asks the player to see."""

    NUMBER = "one number"
    COUNT = "the count of foxes"
    COMPARE = "two numbers"
    TREE = "a tree"
    SUPPOSE = "a supposition"


class Plan(NamedTuple):
    """A chapter: the ideas that each puzzle needs, those it may use, and its ten places.

    Each place is the board's size, its trees, its foxes and the effort to aim for.
    """

    needs: set[Idea]
    allows: set[Idea]
    places: list[tuple[int, int, int, int]]


# fmt: off
PLANS = [
    Plan({Idea.NUMBER}, {Idea.NUMBER}, [
        (5, 0, 3, 4), (5, 0, 3, 5), (5, 0, 4, 5), (5, 0, 4, 6), (5, 0, 5, 6),
        (6, 0, 5, 7), (6, 0, 5, 7), (6, 0, 6, 8), (6, 0, 6, 9), (6, 0, 7, 10),
    ]),
    Plan({Idea.COUNT}, {Idea.NUMBER, Idea.COUNT}, [
        (5, 0, 3, 7), (5, 0, 4, 7), (5, 0, 4, 8), (5, 0, 5, 9), (5, 0, 5, 10),
        (6, 0, 5, 10), (6, 0, 6, 11), (6, 0, 6, 12), (6, 0, 7, 12), (6, 0, 7, 13),
    ]),
    Plan({Idea.COMPARE}, {Idea.NUMBER, Idea.COUNT, Idea.COMPARE}, [
        (6, 0, 4, 10), (6, 0, 4, 12), (6, 0, 5, 14), (6, 0, 5, 16), (6, 0, 6, 18),
        (7, 0, 6, 20), (7, 0, 6, 23), (7, 0, 7, 26), (7, 0, 7, 29), (7, 0, 8, 32),
    ]),
    Plan({Idea.TREE}, set(Idea) - {Idea.SUPPOSE}, [
        (6, 4, 4, 6), (6, 5, 5, 12), (6, 5, 5, 15), (6, 6, 6, 18), (7, 7, 6, 21),
        (7, 8, 7, 24), (7, 8, 7, 28), (8, 10, 8, 31), (8, 10, 9, 35), (8, 11, 9, 39),
    ]),
    Plan({Idea.SUPPOSE}, set(Idea), [
        (6, 4, 4, 12), (6, 4, 4, 15), (6, 0, 5, 18), (6, 5, 5, 21), (7, 7, 6, 25),
        (7, 6, 6, 29), (7, 8, 7, 33), (8, 10, 7, 37), (8, 10, 8, 41), (8, 11, 9, 46),
    ]),
    Plan(set(Idea), set(Idea), [
        (8, 10, 6, 23), (8, 10, 8, 34), (8, 11, 9, 39), (9, 14, 9, 43), (9, 14, 10, 47),
        (9, 15, 11, 52), (10, 18, 11, 56), (10, 19, 11, 60), (10, 20, 12, 64), (10, 20, 12, 69),
    ]),
]
# fmt: on


def hints(puzzle: Puzzle) -> list[Step]:
    """The steps by which Hint solves a puzzle.

    Hint gives the foxes of a comparison first and its empty cells later. Here they are one step,
    since they take only one insight.
    """
    clues, steps = Solving(puzzle).clues(), []
    while clues[None].foxes and (step := next_step(clues)):
        if step.kind is Kind.TWO_CLUES:
            step = step._replace(empty=step.undecided[1] - step.undecided[0])
        steps.append(step)
        clues = after(clues, bits_of(step.foxes), bits_of(step.empty))
    return steps


def covered(step: Step) -> int:
    return len(frozenset().union(*step.undecided))


def effort(steps: list[Step]) -> float:
    """The work in a puzzle. A step with one number counts 1, and the others by their size."""
    total = 0.0
    for step in steps:
        if step.kind is Kind.ONE_CLUE:
            total += 1 if step.clues[0] else 3
        else:
            total += covered(step) / 2 + (2 if step.kind is Kind.TWO_CLUES else len(step.clues) + 1)
    return total


def idea_of(step: Step) -> Idea:
    if step.kind is Kind.SUPPOSE:
        return Idea.SUPPOSE
    if None in step.clues:
        return Idea.COUNT
    return Idea.COMPARE if step.kind is Kind.TWO_CLUES else Idea.NUMBER


def hides_a_fox(puzzle: Puzzle, step: Step) -> bool:
    """Whether a tree hides a fox from a number of this step, so that ignoring it would mislead."""
    open_ground = Grid(puzzle.size)
    return any(
        len(open_ground.sight(at) & puzzle.foxes) > puzzle.numbers[at] for at in step.clues if at
    )


def solvable(puzzle: Puzzle, hardest: Kind, with_count: bool = True) -> bool:
    """Whether steps up to `hardest` find every fox."""
    blank = bits_of(puzzle.grid.cells) ^ bits_of([*puzzle.trees, *puzzle.numbers])
    clues = [(bits_of(puzzle.grid.sight(at)) & blank, n) for at, n in puzzle.numbers.items()]
    clues += [(blank, len(puzzle.foxes))] * with_count
    return sum(foxes for _, foxes, _ in settling(clues, hardest)) == bits_of(puzzle.foxes)


def faults(puzzle: Puzzle, steps: list[Step], plan: Plan, lesson: bool) -> list[str]:
    """What bars a puzzle from its chapter."""
    ideas = [{idea_of(step), *[Idea.TREE] * hides_a_fox(puzzle, step)} for step in steps]
    used = set().union(*ideas)
    allowed = plan.needs | plan.allows & {Idea.NUMBER, Idea.TREE} if lesson else plan.allows
    found = [f"does not need {idea.value}" for idea in plan.needs - used]
    found += [f"needs {idea.value} too soon" for idea in used - allowed]
    found += ["shows too many numbers"] * (len(puzzle.numbers) - MOST_NUMBERS)
    for step in steps:
        if step.kind is Kind.TWO_CLUES:
            found += ["compares too many cells"] * (covered(step) - WIDEST_COMPARISON)
    if Idea.COUNT in plan.needs and solvable(puzzle, Kind.SUPPOSE, with_count=False):
        found.append("can be solved without the count")
    if lesson and not ideas[0] & plan.needs:
        found.append("does not open with its idea")
    if lesson and len({_form(step) for step in steps}) < 2 + (
        Idea.TREE not in plan.needs and len(plan.allows) > 1
    ):
        found.append("repeats one step")
    return found


def _form(step: Step) -> tuple[Idea, Kind, bool]:
    return idea_of(step), step.kind, bool(step.foxes)


def _dullness(puzzle: Puzzle, steps: list[Step], plan: Plan, lesson: bool) -> float:
    """How far a puzzle is from a good one. The weights were set by reading the hints."""
    routine = [idea_of(step) is Idea.NUMBER for step in steps]
    insights = [step for step in steps if idea_of(step) is not Idea.NUMBER]
    used = {at for step in steps for at in step.clues}
    zeros = list(puzzle.numbers.values()).count(0)
    undecided = len(Solving(puzzle).markable)

    # The board: few numbers, all of use; not mostly crossed out; foxes and trees spread about.
    cost = 0.6 * len(puzzle.numbers) + 2 * max(zeros - puzzle.size // 3, 0)
    cost += 1.5 * sum(n > 0 and at not in used for at, n in puzzle.numbers.items())
    cost += 0.0 if lesson else 0.7 * max(2.5 * len(puzzle.foxes) + 1 - undecided, 0)
    cost += 0.5 * (_touching(puzzle.foxes) + _touching(puzzle.trees))
    cost += sum(0.4 * (v in (0, puzzle.size - 1)) for tree in puzzle.trees for v in tree)
    # Bookkeeping: the same step twice running, many crosses at once, long stretches of routine.
    cost += 0.7 * sum(_form(one) == _form(other) for one, other in pairwise(steps))
    cost += 0.4 * sum(max(len(step.empty) - 5, 0) + max(len(step.foxes) - 2, 0) for step in steps)
    if len(plan.allows) > 1 and not (lesson and Idea.TREE in plan.needs):
        cost += sum(max(len(list(run)) - 3, 0) for easy, run in groupby(routine) if easy)
        cost -= 1.5 * len({_form(step) for step in insights})
    # An insight should pay off at once and not come twice. A supposition should be short.
    cost += 2.5 * sum(not (a or b) for a, b in pairwise(routine))
    cost += 10 * (len(insights) - len({step.clues for step in insights}))
    for step in insights:
        if step.kind is Kind.SUPPOSE:
            cost += 3 * (len(step.clues) - 3) + 4 * (None in step.clues)
            cost += 0.5 * max(covered(step) - (6 if lesson else 9), 0)
    if len(plan.needs) == 1 and insights and Idea.TREE not in plan.needs:
        reward = 7 if Idea.SUPPOSE in plan.needs else 2  # A second supposition is rare.
        cost -= reward * sum(idea_of(step) in plan.needs for step in insights)
    if Idea.TREE in plan.needs:
        cost += 4 * (1 - sum(hides_a_fox(puzzle, step) for step in steps) / len(steps))
    if lesson:
        cost += 0.7 * covered(steps[0]) + 0.5 * len(puzzle.numbers)
        cost += 4 * (len(insights) - len({_form(step) for step in insights}))
    else:  # An easy first move lets the player in.
        cost += 3 * (not routine[0])
    return cost


def _touching(cells: frozenset[Cell]) -> int:
    return sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in combinations(cells, 2))


def _built(size: int, signs: str) -> Puzzle:
    """The puzzle with these signs in reading order: F for a fox, T for a tree, N for a number."""
    cells = list(zip(Grid(size).cells, signs, strict=True))
    foxes, trees = (frozenset(at for at, sign in cells if sign == kind) for kind in "FT")
    grid = Grid(size, trees)
    return Puzzle({at: len(grid.sight(at) & foxes) for at, s in cells if s == "N"}, foxes, grid)


def find(chapter: int, place: int, seed: int, tries: int) -> Puzzle:
    """The best puzzle that so many small changes reach. Chapters and places count from 1."""
    plan, lesson = PLANS[chapter - 1], place == 1
    size, trees, foxes, target = plan.places[place - 1]
    random = Random(f"{chapter} {place} {seed}")
    hardest = Kind.SUPPOSE if Idea.SUPPOSE in plan.allows else Kind.TWO_CLUES

    @cache
    def cost_of(signs: str) -> float | None:
        puzzle = _built(size, signs)
        if not solvable(puzzle, hardest):
            return None
        steps = hints(puzzle)
        barred = 20 * len(faults(puzzle, steps, plan, lesson))
        return barred + 2 * abs(effort(steps) - target) + _dullness(puzzle, steps, plan, lesson)

    signs = ("T" * trees + "F" * foxes + "N" * (size * size // 3)).ljust(size * size, ".")
    while (cost := cost_of(signs)) is None:
        signs = "".join(random.sample(signs, len(signs)))
    for i in random.sample(range(len(signs)), len(signs)):  # Remove the spare numbers.
        fewer = f"{signs[:i]}.{signs[i + 1 :]}"
        if signs[i] == "N" and (new := cost_of(fewer)) is not None and new < cost:
            cost, signs = new, fewer
    best = cost, signs
    for left in range(tries, 0, -1):
        cells, (i, j) = list(signs), random.sample(range(len(signs)), 2)
        if signs[i] in "N." and random.random() < 0.3:
            cells[i] = "N" if signs[i] == "." else "."
        else:
            cells[i], cells[j] = signs[j], signs[i]
        new, heat = cost_of("".join(cells)), 0.3 + 3.5 * left / tries
        if new is not None and random.random() < exp(min(cost - new, 0) / heat):
            cost, signs = new, "".join(cells)
            best = min(best, (cost, signs))
    return _built(size, best[1])


def diagram(puzzle: Puzzle) -> str:
    """The rows that `puzzles.parse` reads."""
    signs = dict.fromkeys(puzzle.foxes, "F") | dict.fromkeys(puzzle.trees, "T")
    signs |= {at: str(n) for at, n in puzzle.numbers.items()}
    side = range(puzzle.size)
    return "\n".join(" ".join(signs.get((x, y), ".") for x in side) for y in side)


def main() -> None:
    places = [f"{chapter}.{place}" for chapter in range(1, 7) for place in range(1, 11)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", metavar="CHAPTER.PLACE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tries", type=int, default=8000, help="changes to try for each puzzle")
    parser.add_argument("--hints", action="store_true", help="print the hints too")
    parser.add_argument("--current", action="store_true", help="show the trail's own puzzles")
    args = parser.parse_args()
    if unknown := set(args.places).difference(places):
        parser.error(f"the places run from 1.1 to 6.10, and {min(unknown)} is not one")
    for name in args.places or places:
        chapter, place = map(int, name.split("."))
        if args.current:
            puzzle = trail()[places.index(name)]
        else:
            puzzle = find(chapter, place, args.seed, args.tries)
        steps = hints(puzzle)
        print(f"# {name}\n{diagram(puzzle)}")
        for fault in faults(puzzle, steps, PLANS[chapter - 1], place == 1):
            print(f"# UNFIT: it {fault}")
        if args.hints:
            print(f"# Effort: {effort(steps):g}", *(f"# {step.reason}" for step in steps), sep="\n")
        print(flush=True)


if __name__ == "__main__":
    main()
