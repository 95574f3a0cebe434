"""Three players, two copies of the folder and two real windows on each, in random order."""

import random
import shutil
from contextlib import ExitStack

import pytest

from common.foxhunt.app import App as FoxHunt
from common.foxhunt.parts_saved import PUZZLES
from common.foxhunt.puzzle.saved import PuzzleProgress
from common.lines import snapshot
from common.lines.app import App as Lines
from common.lines.solo.games_saved import SOLO_GAMES
from common.players.roster import Players
from common.storage.merging.importing import import_into, read_source
from tools.monkey.errands import close_dialogs
from tools.stage import staged
from tools.stress.files import settle

from ..foxhunt.window import open_puzzle, place, ready

NAMES = ("Алёна", "Пётр", "")


def place_a_fox(stage, chance):
    """Returns the puzzle's number and how far it has gone, or None for how far if it is solved."""
    if open_puzzle(stage, "easy").session.progress.solved or chance.random() < 0.1:
        stage.tap("F2")
    work = ready(stage).session.progress
    place(stage, 1)
    return work.number, None if work.solved else len(work.marks)


def drop_a_pair(stage, chance):
    game = stage.app.mode.game
    moves = game.moves
    stage.tap("Return")
    stage.wait(lambda: game.pair)
    stage.tap(*[chance.choice(["Left", "Right"])] * 3, "space", "Escape")
    assert game.moves == moves + 1
    return game.seed, game.moves


GAMES = {
    "foxhunt": (
        FoxHunt,
        PUZZLES,
        place_a_fox,
        lambda data: len(PuzzleProgress.from_bytes(data).marks),
    ),
    "lines": (Lines, SOLO_GAMES, drop_a_pair, lambda data: snapshot.from_bytes(data).moves),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_no_game_is_lost_doubled_or_given_to_another(tmp_path, away, launch, game, seed):
    app, kind, move, progress_in = GAMES[game]
    chance, folders = random.Random(seed), (tmp_path, away)
    launch().close()
    shutil.copytree(tmp_path, away)
    furthest, solved = {}, set()
    with ExitStack() as stack:

        def open_window(n):
            flags = {"lang": "en", "scale": 100, "player": chance.choice(NAMES)}
            return stack.enter_context(staged(app, folders[n % 2], **flags))

        windows = [open_window(n) for n in range(4)]
        for action in chance.choices(["move", "switch", "quit", "merge"], [6, 2, 1, 1], k=36):
            stage = windows[n := chance.randrange(4)]
            close_dialogs(stage)
            stage.settle()
            players = stage.app.players
            if action == "move":
                number, progress = move(stage, chance)
                key = players.current.identity.key, number
                furthest[key] = max(progress or 0, furthest.get(key, 0))
                solved |= {key} if progress is None else set()
            elif action == "switch":
                stage.app.choose_player(players.named(chance.choice(NAMES).upper()))
            elif action == "merge":
                import_into(stage.app.store.records, read_source(folders[1 - n % 2]))
            else:
                stage.quit()
                stage = windows[n] = open_window(n)
            stage.wait(lambda stage=stage: not stage.app.store.busy and not stage.timers())

    stores = launch(), launch(away)
    for n in (0, 1):
        import_into(stores[n].records, read_source(folders[1 - n]))
        settle(stores[n])
    for store in stores:
        waiting = {
            (player.identity.key, state.number): progress_in(state.data)
            for player in Players(store).listed()
            for state in kind.waiting(player)
        }
        assert waiting == {key: far for key, far in furthest.items() if key not in solved}
    assert len({number for _owner, number in furthest}) == len(furthest) >= 3
