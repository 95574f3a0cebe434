"""The player's own game in one window, and everything that is saved about it."""

from ...locale.message import Message
from ...players.player import Player
from ...players.saved_games import SavedGame
from ...storage.ranking import today
from ...storage.store import Store
from .. import snapshot
from ..events import Event, GameEnded, Landed
from ..levels import deal_pair
from ..replay.recording_saved import Recording
from ..replay.saved import files_of_winners
from ..rules import Game
from ..settings import START_LEVEL
from .games_saved import SOLO_GAMES
from .setup_saved import Setup
from .winners_saved import Winner, winners, winners_tag


class NewEntry:
    """The entry of Winners that a game has just made. Its name can still be corrected."""

    def __init__(self, store: Store, player: Player, recording: Recording) -> None:
        game, self._recording = recording.game, recording
        self.min_run = game.min_run
        self.winner = Winner.of(game, player.name, today())
        self._table = table = winners(store.records, game.min_run)
        before = table.packed
        table.enter(self.winner)
        tag = winners_tag(game.min_run)
        store.records.side_files.remove_unlisted(tag, files_of_winners, before, table.packed)

    @property
    def place(self) -> int | None:
        """None if the score was too low for the table."""
        return self._table.place(self.winner)

    def rename(self, name: str) -> None:
        old, self.winner = self.winner, self.winner._replace(name=name)
        self._table.correct(old, self.winner)
        self._recording.keep_finished(name, self.winner if self.place else None)


class SavedSolo:
    """A player's solo game. It saves and records each move, and enters the end in Winners.

    The window holds a lock on its saved game, so that a second window resumes another or deals
    a new one. A player can therefore have several unfinished games, as they can after a merge.
    """

    def __init__(self, store: Store, player: Player) -> None:
        self._store, self.player = store, player
        self.new_entry: NewEntry | None = None
        self._resume_latest()

    @property
    def in_progress(self) -> bool:
        """Whether the game has begun, if only by a step, and has not ended."""
        game = self.game
        return (game.moves > 0 or game.pair != deal_pair(game.seed, 0)) and not game.over

    def other_games(self) -> list[int]:
        """The numbers of the player's other unfinished games, in the order of resuming."""
        own = self.game.seed
        numbers = {saved.number for saved in SOLO_GAMES.waiting(self.player)} - {own}
        return sorted(numbers, key=lambda number: (number < own, number))

    def resume_other(self) -> None:
        """Save this game, and resume the next one that no other window is playing."""
        self.save()
        if not any(map(self._resume, self.other_games())):
            self._store.tell(Message("Your other game is open in another window."))
            self._claim()

    def change_player(self, player: Player) -> None:
        """Resume this player's latest game, or deal them a new one. Call `save` first."""
        self.player, self.new_entry = player, None
        self._resume_latest()

    def hand_over(self, player: Player) -> bool:
        """Let this player have the game on the screen, unless either has a game in progress."""
        if self.in_progress or SOLO_GAMES.waiting(player):
            return False
        self.player = player
        self._saved = SavedGame(player, SOLO_GAMES, self.game.seed)
        return True

    def deal(self, level: int) -> None:
        """Give up the game for a new one."""
        self._end()
        self.adopt(Setup.chosen_in(self._store.settings).deal(level))

    def adopt(self, game: Game) -> None:
        """Play this game in place of the present one, which is discarded."""
        self._discard()
        self._begin(game, SavedGame(self.player, SOLO_GAMES, game.seed), resumed=False)

    def apply_settings(self) -> None:
        """While no pair has landed, new rules in the settings deal the game again."""
        game, setup = self.game, Setup.chosen_in(self._store.settings)
        if not game.moves and setup != Setup.of(game):
            # With another line length the same number deals a field that may lack a colour.
            self.adopt(setup.deal(game.level, game.seed if setup.min_run == game.min_run else None))

    def save(self) -> None:
        """Enter a game that has ended, and save one that has changed."""
        if self.game.over:
            self._end()
        elif self.in_progress and not self._saved.is_stale:
            data = snapshot.to_bytes(self.game)
            if data != self._saved.data:
                if not self._saved.data:
                    self._claim()
                self.recording.keep_unfinished()
                self._saved.save(data, self.game.moves)

    def catch_up(self) -> None:
        """Load a later state of the game, or its end, that has arrived from another copy."""
        if self._has_ended or not self._saved.is_stale:
            return
        if self._resume(self.game.seed):
            notice = Message(
                "This game was continued in another window or another copy of the folder. You "
                "will go on from there."
            )
        else:
            notice = Message("This game was ended in another window or another copy of the folder.")
            if self.game.time_us:  # It may have gone further here, and the better score stands.
                self._enter()
                self.new_entry = None
            self.recording.drop_unfinished()
            self._resume_latest()
        self._store.tell(notice)

    def _resume_latest(self) -> None:
        if not any(self._resume(saved.number) for saved in SOLO_GAMES.waiting(self.player)):
            settings = self._store.settings
            game = Setup.chosen_in(settings).deal(settings[START_LEVEL])
            self._begin(game, SavedGame(self.player, SOLO_GAMES, game.seed), resumed=False)
        self.apply_settings()

    def _resume(self, number: int) -> bool:
        saved = SavedGame(self.player, SOLO_GAMES, number)
        if not (saved.data and self._store.claim(_lock_name(number))):
            return False
        if game := saved.load(snapshot.from_bytes, self._store.tell):
            self._begin(game, saved, resumed=True)
        return game is not None

    def _begin(self, game: Game, saved: SavedGame, resumed: bool) -> None:
        self.game, self.resumed = game, resumed
        self._saved, self._has_ended = saved, False
        self.recording = Recording(self._store.records.side_files, game, resumed)
        if not resumed:
            self._store.release_claim()
        game.listen(self._on_event)

    def _claim(self) -> None:
        self._store.claim(_lock_name(self.game.seed))

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Landed | GameEnded):
            self.save()

    def _end(self) -> None:
        if not self._has_ended:
            self._has_ended = True
            self._enter()
            if self.game.over:
                self._saved.finish()
            self._discard()

    def _enter(self) -> None:
        entry = NewEntry(self._store, self.player, self.recording) if self.game.score else None
        self.new_entry = placed = entry if entry and entry.place else None
        if self.game.over or entry:
            self.recording.keep_finished(self.player.name, placed.winner if placed else None)

    def _discard(self) -> None:
        self._saved.discard()
        self.recording.drop_unfinished()


def _lock_name(number: int) -> str:
    return f"lines-{number}"
