"""The games of one window, and all that they leave in records.dat."""

from ...dice import any_game_number
from ...settings import PLAYER
from ...storage.ranking import today
from ...storage.saved_game import SavedGame
from ...storage.store import Store
from .. import snapshot
from ..events import Event, GameEnded, Landed
from ..levels import deal_pair
from ..replay.recording_saved import Recording
from ..replay.saved import files_of_winners
from ..rules import Game
from ..settings import MIN_RUN, SPEED_GROWTH, START_LEVEL
from ..well import COLOURS
from .winners_saved import Winner, winners, winners_tag


def random_game(level: int, min_run: int, speed_growth: bool = True) -> Game:
    """A game whose first field has all the colours. Numbers are drawn until one deals that."""
    while True:
        game = Game(level, min_run, any_game_number(), speed_growth=speed_growth)
        if {chip.colour for chip in game.well.chips.values()} == set(COLOURS):
            return game


class Session:
    """The keeper of the player's own game: it saves and records each move, and enters the end.

    `own` is that game. `game`, the one played, may be a practice game instead.
    """

    def __init__(self, store: Store) -> None:
        self.records = store.records
        self._settings = store.settings
        self._saved = SavedGame(store, "LGAM")
        resumed = self._saved.load(snapshot.from_bytes)
        self.resumed = resumed is not None
        self._begin(resumed or self._new_game(self._settings[START_LEVEL]), self.resumed)
        self.winner: Winner | None = None  # the latest entry, whose name can be corrected
        self.winner_min_run = 0
        self._entered: Game | None = None
        self._with_own_rules: Game | None = None
        self.apply_settings()

    @property
    def name(self) -> str:
        return self._settings[PLAYER]

    @property
    def practice(self) -> bool:
        return self.game is not self.own

    @property
    def in_progress(self) -> bool:
        """Whether the player's own game has begun, if only by a step, and has not ended."""
        own = self.own
        return (own.moves > 0 or own.pair != deal_pair(own.seed, 0)) and not own.over

    @property
    def place(self) -> int | None:
        """Where the latest entry stands in Winners."""
        return winners(self.records, self.winner_min_run).place(self.winner)

    def adopt(self, game: Game) -> None:
        """Make this the player's own game, and the one played."""
        self.recording.drop_unfinished()
        self._begin(game, resumed=False)

    def deal(self, level: int) -> None:
        """Give up the player's own game for a new one."""
        self._enter()
        self.adopt(self._new_game(level))
        self.save()

    def choose(self, number: int, level: int) -> None:
        """Set the player's own game aside for a numbered one."""
        self.save()
        self.game = self._new_game(level, number)

    def set_aside_for(self, practice_game: Game) -> None:
        """Set the player's own game aside for one whose rules no setting may change."""
        self.save()
        self.game = self._with_own_rules = practice_game

    def go_back(self) -> None:
        self.game = self.own
        self.apply_settings()

    def apply_settings(self) -> bool:
        """A new minimum run or speed growth holds at once while no pair has landed.

        Returns whether the game was dealt again for that.
        """
        game, wanted = self.game, (self._settings[MIN_RUN], self._settings[SPEED_GROWTH])
        if (
            game.moves
            or game is self._with_own_rules
            or (game.min_run, game.speed_growth) == wanted
        ):
            return False
        # Another minimum run deals another field from the same number, which may lack a colour.
        keeps_number = self.practice or game.min_run == self._settings[MIN_RUN]
        self.game = self._new_game(game.level, game.seed if keeps_number else None)
        if game is self.own:
            self.adopt(self.game)
        return True

    def save(self) -> None:
        """Enter a game that has ended; keep one that has not."""
        if self.own.over:
            self._enter()
        if not self.in_progress:
            self.recording.drop_unfinished()
        elif self._saved.claimed:
            self.recording.keep_unfinished()
        self._saved.save(snapshot.to_bytes(self.own) if self.in_progress else b"")

    def correct_name(self, name: str) -> None:
        self._settings[PLAYER] = name = name.strip()
        if self.winner:
            old, self.winner = self.winner, self.winner._replace(name=name)
            winners(self.records, self.winner_min_run).correct(old, self.winner)

    def close(self) -> None:
        if not self._saved.claimed:
            self._enter()  # a second window's game cannot be kept, but its score can
        self.save()

    def _begin(self, game: Game, resumed: bool) -> None:
        self.own = self.game = game
        self.recording = Recording(self.records.side_files, game, resumed)
        game.listen(self._on_event)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Landed | GameEnded):
            self.save()

    def _new_game(self, level: int, number: int | None = None) -> Game:
        min_run, growth = self._settings[MIN_RUN], self._settings[SPEED_GROWTH]
        if number is None:
            return random_game(level, min_run, growth)
        return Game(level, min_run, number, speed_growth=growth)

    def _enter(self) -> None:
        game = self.own
        if game is self._entered:
            return
        self._entered, self.winner = game, None
        if game.score > 0:
            name, levels = self.name.strip(), (game.first_level, game.level)
            self.winner = Winner(
                name, game.score, *levels, game.speed_growth, game.won, today(), game.seed
            )
            self.winner_min_run = game.min_run
            table = winners(self.records, game.min_run)
            before = table.packed
            table.enter(self.winner)
            tag = winners_tag(game.min_run)
            self.records.side_files.remove_unlisted(tag, files_of_winners, before, table.packed)
        if game.over or self.winner:
            self.recording.keep_finished(self.winner if self.place else None)
