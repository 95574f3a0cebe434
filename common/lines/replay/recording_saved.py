"""Recording the player's own game, and keeping its record in replays/."""

from collections import deque
from collections.abc import Iterator

from ...locale.message import Refusal
from ...storage.container import Sections
from ...storage.side_files import SideFiles
from .. import snapshot
from ..rules import Game
from ..solo.winners_saved import Winner
from .recorder import Recorder, resume
from .saved import LAST_GAME, file_of_unfinished, file_of_winner


class Recording:
    """The record of one game. It must be told to keep itself before the game is saved.

    A kill can leave a resumed game's record ahead of the game. Cutting it back means playing it,
    which a launch cannot wait for: that work is `mending`, for the window to run in slices.
    """

    def __init__(self, files: SideFiles, game: Game, resumed: bool) -> None:
        self._files = files
        self._unfinished = file_of_unfinished(game.seed)
        self._has_file = resumed
        data = self._unfinished.read(files.folder) if resumed else b""
        continued = resume(game, data)
        self._recorder = continued or Recorder(game)
        self.mending = self._mend(data, game.copy()) if data and not continued else None

    def keep_unfinished(self) -> None:
        self._has_file = True
        self._files.put(self._unfinished.name, self._to_bytes(), overwrite=True)

    def keep_finished(self, winner: Winner | None) -> None:
        """As the last game, and as that of this entry, if it has made one."""
        data = self._to_bytes()
        self._files.put(LAST_GAME, data, overwrite=True)
        if winner:
            self._files.put(file_of_winner(winner).name, data, overwrite=False)

    def drop_unfinished(self) -> None:
        """The game is over or given up. Its file goes once records.dat has let go of it too."""
        if self._has_file:
            self._has_file = False
            self._files.remove(self._unfinished, self._is_saved_in)

    def _is_saved_in(self, sections: Sections) -> bool:
        try:
            return (
                snapshot.number_and_score(sections.get("LGAM", b""))[0] == self._recorder.game.seed
            )
        except ValueError:
            return False

    def _to_bytes(self) -> bytes:
        deque(self.mending or (), maxlen=0)  # whatever the window has not got round to
        return self._recorder.to_bytes()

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
