"""A recorded game, played back."""

from collections import deque
from collections.abc import Iterator

from .. import snapshot
from ..events import Event, LevelBegan, PairAppeared
from ..rules import Game
from .file_format import (
    MAX_PAIRS,
    STEP_SIZE,
    damaged,
    inflate,
    read_steps,
    too_long,
    unpack_file,
    write_steps,
)
from .recorder import Checkpoint, Recorder


class Replay:
    """A recorded game and a place in it. `game` shows that place, and reports as any game does.

    Opening plays the whole file once, which checks it and marks every pair, so that a jump costs
    next to nothing. A bad file raises Refusal.
    """

    def __init__(self, data: bytes, *, in_slices: bool = False) -> None:
        """With `in_slices`, the caller must run `opening` to its end, and that may refuse too."""
        contents = unpack_file(data)
        self.player = contents.player
        self._start, self._steps = contents.start, inflate(contents.deflated_steps)
        try:
            self.game = game = snapshot.from_bytes(self._start)
        except ValueError:
            raise damaged() from None
        self._first_move = game.moves
        self._first_pair = game.moves - (game.pair is None)  # the pair of the first mark
        self._at = self._written_us = 0
        self._marks = [self._mark()]
        self._level_marks = {game.level: 0}
        self.opening = self._play_through(contents.end)
        if not in_slices:
            deque(self.opening, maxlen=0)

    def _play_through(self, end: bytes) -> Iterator[None]:
        game = self.game
        game.listen(self._mark_event)
        for wait_us, action in read_steps(self._steps):
            due_us = self._written_us + wait_us
            game.advance(wait_us / 1000)
            if game.time_us != due_us or (action and not game.pair):
                raise damaged()
            if game.moves - self._first_move > MAX_PAIRS:
                raise too_long()
            self._at, self._written_us = self._at + STEP_SIZE, due_us
            if action:
                game.act(action)
            yield
        game.unlisten(self._mark_event)
        if snapshot.to_bytes(game) != end:
            raise damaged()

        self.final = game.copy()  # the game as the replay leaves it
        self.levels = range(min(self._level_marks), game.level + 1)
        self._marks.append(self._mark())
        self._go_to(0)

    @property
    def at_end(self) -> bool:
        return self._at == len(self._steps)

    @property
    def moves(self) -> range:
        """What the game's count of moves runs through."""
        return range(self._first_move, self.final.moves + 1)

    def advance(self, ms: float) -> None:
        """Play on by so much game time, and stop at the end."""
        game = self.game
        until_us = game.time_us + round(ms * 1000)
        for wait_us, action in read_steps(self._steps, self._at):
            due_us = self._written_us + wait_us
            game.advance((min(due_us, until_us) - game.time_us) / 1000)
            if due_us > until_us:
                return
            self._at, self._written_us = self._at + STEP_SIZE, due_us
            if action:
                game.act(action)

    def step_forward(self) -> None:
        """Go to the next pair's appearing, or to the end."""
        self._go_to(self._index + 1)

    def step_back(self) -> None:
        """Go to the appearing of the last pair that landed, or to the start."""
        self._go_to(self._index - (self.game.pair is not None))

    def go_to_pair(self, moves: int) -> None:
        """Go to the pair that appeared after so many moves, or to the nearer end."""
        self._go_to(moves - self._first_pair)

    def go_to_level(self, level: int) -> None:
        """Go to the first pair of one of `levels`."""
        self._go_to(self._level_marks[level])

    def go_to_end(self) -> None:
        self._go_to(len(self._marks))

    def level_start(self, level: int) -> int:
        """The moves made before one of `levels`."""
        return max(self._first_pair + self._level_marks[level], self._first_move)

    def play_on(self) -> Recorder:
        """A copy of the game from here, as the recorder's `game`. Its pairs can be taken back."""
        return self._continued(self.game.copy())

    def cut_at(self, game: Game) -> Recorder | None:
        """The recording up to the present state of `game`, if it passes through that state."""
        own, wanted = self.game, snapshot.to_bytes(game)
        self.go_to_pair(game.moves - 1)
        steps = read_steps(self._steps, self._at)
        step = next(steps, None)
        while not own.over and own.moves <= game.moves:
            if own.phase is game.phase and own.spent_us <= game.spent_us:
                waited = own.copy()
                waited.advance((game.spent_us - own.spent_us) / 1000)
                if snapshot.to_bytes(waited) == wanted:
                    game.restore(waited.moment())
                    return self._continued(game)
            # Go to the next step or to the end of the phase, whichever comes first.
            phase_left_us = own.phase_us - own.spent_us
            if step and (wait_us := self._written_us + step[0] - own.time_us) <= phase_left_us:
                own.advance(wait_us / 1000)
                self._at, self._written_us = self._at + STEP_SIZE, own.time_us
                if step[1]:
                    own.act(step[1])
                step = next(steps, None)
            else:
                own.advance(phase_left_us / 1000)
        return None

    @property
    def _index(self) -> int:
        """The mark of the pair in play, or else of the last that landed."""
        return self.game.moves - (self.game.pair is None) - self._first_pair

    def _continued(self, game: Game) -> Recorder:
        marks = self._marks[: self._index + 1]
        waited = write_steps(game.time_us - self._written_us)
        return Recorder(game, self._start, self._steps[: self._at] + waited, marks)

    def _go_to(self, index: int) -> None:
        moment, self._at, self._written_us = self._marks[max(0, min(index, len(self._marks) - 1))]
        self.game.restore(moment)

    def _mark(self) -> Checkpoint:
        return Checkpoint(self.game.moment(), self._at, self._written_us)

    def _mark_event(self, event: Event) -> None:
        if isinstance(event, LevelBegan):
            self._level_marks[event.level] = len(self._marks)
        elif isinstance(event, PairAppeared):
            self._marks.append(self._mark())
