"""Three players, two windows and two copies of the folder, in random order."""

import random
import shutil

import pytest

from common.foxhunt.parts_saved import PUZZLE_RESULTS, PUZZLES, TRAIL, TrailResult
from common.players.names import name_key
from common.players.roster import Players
from common.players.saved_games import SavedGame
from common.storage.merging.importing import import_into, read_source
from tools.stress.files import settle

NAMES = ("Алёна", "Пётр Ильич", "")


class Window:
    """A game's data is its count of moves, and its number tells whose it is."""

    def __init__(self, store):
        self.store, self.players, self.game = store, Players(store), None

    def switch(self, person, names, chance):
        self.store.records.refresh()  # as the Players dialog does
        settle(self.store)
        [name] = [p.name for p in self.players.listed() if name_key(p.name) in names[person]]
        typed = chance.choice([name, name.upper(), f" {name.replace('ё', 'е')}\u200b"])
        self.players.choose(self.players.named(typed))
        self.person, self.game = person, None

    def move(self, fresh_number, chance):
        player = self.players.current
        if self.game and self.game.is_stale:
            self.game.reload()
        if not (self.game and self.game.data):
            numbers = [state.number for state in PUZZLES.waiting(player)]
            self.game = SavedGame(player, PUZZLES, chance.choice([*numbers[:2], fresh_number]))
        moves = int(self.game.data or 0) + 1
        self.game.save(b"%d" % moves, moves)
        return self.game.number, moves

    def finish(self):
        self.game.finish(
            TRAIL.edit(self.game.number, lambda _row: TrailResult(True)),
            PUZZLE_RESULTS.edit(0, lambda row: row._replace(solved=row.solved + 1)),
        )
        return self.game.number


def merge(store, folder):
    import_into(store.records, read_source(folder))
    settle(store)


@pytest.mark.parametrize("seed", range(6))
def test_no_progress_is_lost_doubled_or_given_to_another(tmp_path, away, launch, seed):
    chance, folders = random.Random(seed), (tmp_path, away)
    store = launch()
    for name in NAMES:
        Players(store).add(name)
    store.close()
    shutil.copytree(tmp_path, away)
    names = [{name_key(name)} for name in NAMES]
    windows = [Window(launch(folders[n % 2])) for n in range(4)]
    for window in windows:
        window.switch(chance.randrange(3), names, chance)
    furthest, finished, finished_in = {}, set(), (set(), set())

    for step in range(1, 120):
        n = chance.randrange(4)
        window, folder = windows[n], folders[n % 2]
        match chance.choices(
            ["move", "finish", "switch", "quit", "merge", "rename"], [12, 3, 3, 1, 1, 1]
        ):
            case ["move"]:
                number, moves = window.move(3 * step + window.person, chance)
                furthest[number] = max(moves, furthest.get(number, 0))
            case ["finish"] if window.game and window.game.data:
                finished.add(number := window.finish())
                finished_in[n % 2].add(number)
            case ["switch"]:
                window.switch(chance.randrange(3), names, chance)
            case ["quit"]:
                window.store.close()
                windows[n] = Window(launch(folder))
                windows[n].switch(chance.randrange(3), names, chance)
            case ["merge"]:
                merge(window.store, folders[1 - n % 2])
            case ["rename"] if folder == tmp_path:
                names[window.person].add(f"name {step}")
                window.players.rename(window.players.current, f"Name {step}")
                settle(window.store)

    for window in windows:
        window.store.close()
        assert window.store.take_notices() == []
    stores = launch(), launch(away)
    for n in (0, 1, 0):
        merge(stores[n], folders[1 - n])
    for store in stores:
        listed = Players(store).listed()
        assert len(listed) == 3
        for person in range(3):
            [player] = [p for p in listed if name_key(p.name) in names[person]]
            own = {number for number in furthest if number % 3 == person}
            waiting = {state.number: int(state.data) for state in PUZZLES.waiting(player)}
            assert waiting == {number: furthest[number] for number in own - finished}
            assert TRAIL.all(player).keys() == own & finished
            # Of two copies' counts the fuller stays, so the total lies between these.
            fullest = max(
                len(own & here - finished_in[1 - n]) for n, here in enumerate(finished_in)
            )
            assert fullest <= PUZZLE_RESULTS.get(player).solved <= len(own & finished)
    assert len(finished) > 3
