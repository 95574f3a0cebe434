"""Recording the player's own game, and keeping the recording in replays/."""

from collections import deque
from collections.abc import Iterator
from functools import partial

from ...locale.message import Refusal
from ...players import rows
from ...players.player import TAG
from ...players.saved_games import waiting_in
from ...storage.container import Sections
from ...storage.side_files import SideFiles
from ..rules import Game
from ..solo.games_saved import SOLO_GAMES
from ..solo.winners_saved import Winner
from .recorder import Recorder, resume
from .saved import LAST_GAME, file_of_unfinished, file_of_winner


class Recording:
    """The recording of one game. Call `keep_unfinished` before each save of the game.

    A kill can leave the file ahead of the saved game. Cutting it back means playing it through,
    which a launch cannot wait for: that work is `mending`, for the window to run in slices.
    """

    def __init__(self, files: SideFiles, game: Game, resumed: bool) -> None:
        self.game, self._files = game, files
        self._unfinished = file = file_of_unfinished(game.seed)
        self._has_file = resumed
        data = (files.unwritten(file.name) or file.read(files.folder)) if resumed else b""
        continued = resume(game, data)
        self._recorder = continued or Recorder(game)
        self.mending = self._mend(data, game.copy()) if data and not continued else None

    def keep_unfinished(self) -> None:
        self._has_file = True
        self._files.put(self._unfinished.name, self._to_bytes(), overwrite=True)

    def keep_finished(self, player: str, winner: Winner | None) -> None:
        """Keep it as the last game, and as the replay of this entry of Winners if there is one."""
        data = self._to_bytes(player)
        self._files.put(LAST_GAME, data, overwrite=True)
        if winner:
            self._files.put(file_of_winner(winner).name, data, overwrite=True)

    def drop_unfinished(self) -> None:
        """The game is over or given up. Its file is removed once records.dat no longer has it."""
        if self._has_file:
            self._has_file = False
            self._files.remove(self._unfinished, partial(_is_waiting, self.game.seed))

    def _to_bytes(self, player: str = "") -> bytes:
        deque(self.mending or (), maxlen=0)  # Finish whatever the window has not done yet.
        return self._recorder.to_bytes(player)

    def _mend(self, data: bytes, resumed: Game) -> Iterator[None]:
        from .playback import Replay

        try:
            replay = Replay(data, in_slices=True)
            yield from replay.opening
        except Refusal:
            return
        if earlier := replay.cut_at(resumed):
            self._recorder.continue_from(earlier)
            game = self._recorder.game
            if game.level == resumed.level:
                game.level_moves = resumed.level_moves + game.moves - resumed.moves
                game.level_points = resumed.level_points + game.score - resumed.score


def _is_waiting(number: int, sections: Sections) -> bool:
    """Whether any player has an unfinished game with this number."""
    players = rows.unpack(sections.get(TAG, b"")).values()
    parts = (rows.find(player, SOLO_GAMES.tag.encode()) for player in players)
    return any(game.number == number for part in parts for game in waiting_in(part))
