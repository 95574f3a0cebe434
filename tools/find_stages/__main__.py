"""Prints stages in the form of common/lines/stages/stages.txt.

python -m tools.find_stages solve 7 "..R..... .RRG.GG."
python -m tools.find_stages colour chain 2 "...##... ..####.. .######."
"""

import argparse
import time
from collections.abc import Sequence
from itertools import groupby
from random import Random

from common.lines.bot.bitboard import Sketch
from common.lines.levels import deal_pair
from common.lines.pair import Pair
from common.lines.stages.file_format import WORDS
from common.lines.stages.rules import Stage, StageGame
from common.lines.well import WIDTH, Well

from .design import designs
from .search import Idea, best_found, keys_to, solutions

_DEEPEST_FULL_SEARCH = 3


def written(well: Well, seed: int, landings: Sequence[Pair]) -> str:
    """A stage's lines in the file, without its number and name."""
    words = {action: word for word, action in WORDS.items()}
    game, moves = StageGame(Stage(1, {}, seed, well, ())), []
    for landed in landings:
        assert game.pair
        keys = keys_to(game.well, game.pair, landed)
        runs = ((words[action], len(list(same))) for action, same in groupby(keys))
        moves.append(" ".join(f"{word}*{n}" if n > 1 else word for word, n in runs))
        for action in keys:
            game.act(action)
        game.settle()
    rows = str(well).split()
    while rows[0] == "." * WIDTH:
        del rows[0]
    indent = "\n    ".join
    return "\n".join([f"game = {seed}", indent(["field =", *rows]), indent(["solution =", *moves])])


def solve(well: Well, seed: int, width: int) -> str:
    field = Sketch.of(well.chips)
    for par in range(1, _DEEPEST_FULL_SEARCH + 1):
        if ways := list(solutions(field, [deal_pair(seed, n) for n in range(par)])):
            note = f"# Par {par}, proven. Ways to reach it: {len(ways)}."
            return f"{note}\n{written(well, seed, ways[0].landings)}"
    if found := best_found(field, seed, width):
        return f"# Par {len(found)}, the best found.\n{written(well, seed, found)}"
    return "# No solution was found."


def colour(shape: str, par: int, idea: Idea, seconds: float) -> str:
    found, end = [], time.process_time() + seconds
    for design in designs(shape, par, idea, Random()):
        found += [design] if design else []
        if time.process_time() > end:
            break
    best = sorted(found, key=lambda design: -design.merit)[:5]
    texts = (written(design.well, design.seed, design.ways[0].landings) for design in best)
    return "\n\n".join(texts) or "# Nothing was found. Try another shape or par, or more time."


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.find_stages",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", required=True)
    solving = commands.add_parser("solve", help="find the par and a solution of a field")
    solving.add_argument("game", type=int, help="the game number that deals the pairs")
    solving.add_argument("field", help="the bottom rows, with spaces between them")
    solving.add_argument("--width", type=int, default=300, help="fields kept after each move")
    colouring = commands.add_parser("colour", help="make small stages out of a shape")
    colouring.add_argument("idea", choices=[str(idea.name).lower() for idea in Idea if idea])
    colouring.add_argument("par", type=int, choices=range(1, _DEEPEST_FULL_SEARCH + 1))
    colouring.add_argument("field", help="the bottom rows, with # for each chip")
    colouring.add_argument("--seconds", type=float, default=20)
    asked = parser.parse_args()
    try:
        well = Well.parse(asked.field.replace("#", "R"))
    except ValueError as error:
        parser.error(str(error))
    if asked.command == "solve":
        print(solve(well, asked.game, asked.width))
    else:
        print(colour(asked.field, asked.par, Idea[asked.idea.upper()], asked.seconds))


if __name__ == "__main__":
    main()
