"""Watching a replay, and the ways into it: a file, the last game, an entry of Winners."""

import os
from collections.abc import Callable
from enum import Enum
from functools import partial
from pathlib import Path

from ...locale.language import Language
from ...locale.message import Message
from ..keys import Viewing
from ..mode import Host, Mode
from ..screen.canvas import Screen
from ..screen.layout import Click
from ..solo.practice_mode import practise
from ..solo.winners_saved import Winner
from ..sounds_view import GameSounds
from .dialog import choose_replay, confirm_copy, open_replay, read_replay, save_copy
from .file_format import pack_file, unpack_file
from .playback import Replay
from .saved import LAST_GAME, file_of_winner
from .view import SPEEDS, Choice, WatchingView

_FASTEST_WITH_SOUND = 2  # beyond it the effects would be one long rattle


class Watching(Mode):
    """A replay that plays, pauses and jumps. The mode that it visits waits, untouched."""

    action_kinds = (Viewing,)
    help_topic = "more"

    def __init__(
        self,
        host: Host,
        replay: Replay,
        data: bytes,
        player: str | None = None,
        on_leaving: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(host)
        self.replay, self.game = replay, replay.game
        self.paused = False
        self.speed: float = 1
        self._player = replay.player if player is None else player
        self._data, self._on_leaving = data, on_leaving
        self._sounds: GameSounds | None = None
        self._set_speed(1)

    @property
    def running(self) -> bool:
        return not (self.paused or self.replay.at_end)

    def advance(self, ms: int) -> None:
        self.replay.advance(ms * self.speed)

    def draw(self, screen: Screen) -> None:
        view, _ = screen.open(WatchingView), self.host.language
        view.on_command = lambda command: self.host.act(partial(self._run, command))
        if not screen.dialog:
            view.field.show_banner(self.game, *self._banner(_))
        view.show_replay(self.replay, self._player, self.speed, self.running)

    def press(self, action: Enum | None) -> None:
        replay, game = self.replay, self.game
        match action:
            case Viewing.PLAY_OR_PAUSE:
                self.paused = self.running
                if replay.at_end:
                    replay.go_to_level(replay.levels[0])
            case Viewing.SLOWER | Viewing.FASTER:
                index = SPEEDS.index(self.speed) + (1 if action is Viewing.FASTER else -1)
                self._set_speed(SPEEDS[min(max(index, 0), len(SPEEDS) - 1)])
            case Viewing.PREVIOUS_PAIR:
                self.pause()
                replay.step_back()
            case Viewing.NEXT_PAIR:
                self.pause()
                replay.step_forward()
            case Viewing.PREVIOUS_LEVEL:
                at_its_start = game.moves == replay.level_start(game.level)
                replay.go_to_level(max(game.level - at_its_start, replay.levels[0]))
            case Viewing.NEXT_LEVEL if game.level + 1 in replay.levels:
                replay.go_to_level(game.level + 1)
            case Viewing.NEXT_LEVEL | Viewing.END:
                replay.go_to_end()
            case Viewing.START:
                replay.go_to_level(replay.levels[0])
            case Viewing.PLAY_ON:
                practise(self.host, replay.play_on(), resumed=True)
            case Viewing.SAVE_COPY:
                self._save_copy()
            case Viewing.LEAVE:
                self.host.leave()
                self._on_leaving()

    def hold(self, action: Enum) -> None:
        if action in (Viewing.PREVIOUS_PAIR, Viewing.NEXT_PAIR):
            self.host.act(partial(self.press, action))

    def click(self, what: Enum) -> None:
        if what is Click.BANNER:
            self.press(Viewing.PLAY_OR_PAUSE)

    def pause(self) -> None:
        self.paused = True

    def close(self) -> None:
        self._silence()

    def _run(self, command: Viewing | Choice) -> None:
        match command:
            case Viewing():
                self.press(command)
            case Choice("speed", speed):
                self._set_speed(speed)
            case Choice("level", level):
                self.replay.go_to_level(int(level))
            case Choice("move", moves):
                self.replay.go_to_pair(int(moves))

    def _save_copy(self) -> None:
        host, final = self.host, self.replay.final
        data = pack_file(unpack_file(self._data)._replace(player=self._player))

        def saved(path: Path) -> None:
            confirm_copy(host.open_dialog(), path)

        save_copy(host.open_dialog(), host.store.folder, final, data, saved, host.tell)

    def _set_speed(self, speed: float) -> None:
        self.speed = speed
        self._silence()
        if speed <= _FASTEST_WITH_SOUND:
            self._sounds = GameSounds(self.game, self.host.jukebox.effects)

    def _silence(self) -> None:
        if self._sounds:
            self._sounds.close()
            self._sounds = None

    def _banner(self, _: Language) -> tuple[str, list[str]]:
        """A pause has none, so that the whole field can be studied."""
        game = self.game
        if not self.replay.at_end:
            return "", []
        title = (
            _("Absolute victory!")
            if game.won
            else _("Game over")
            if game.lost
            else _("End of replay")
        )
        key = self.host.keys.label(_, Viewing.PLAY_OR_PAUSE)
        return title, [_("Score: {score}", score=game.score), _("{key}: watch again", key=key)]


def choose_and_watch(host: Host) -> None:
    """Game → Practice and replays → Open replay."""
    if path := choose_replay(host.open_dialog(), host.store.folder):
        watch_file(host, path)


def watch_file(host: Host, path: Path | str) -> None:
    path = Path(os.path.expanduser(path))
    _open(host, path, partial(read_replay, path), partial(Watching, host))


def watch_last_game(host: Host) -> None:
    _open_kept(host, LAST_GAME, partial(Watching, host))


def watch_winner(host: Host, winner: Winner, on_leaving: Callable[[], object]) -> None:
    mode = partial(Watching, host, player=winner.name, on_leaving=on_leaving)
    _open_kept(host, file_of_winner(winner).name, mode)


def _open_kept(host: Host, name: str, mode: Callable[[Replay, bytes], Mode]) -> None:
    """One of the game's own files, which may still be on its way to the disk."""
    path, unwritten = host.store.folder / name, host.store.records.side_files.unwritten(name)
    _open(host, path, lambda: unwritten or read_replay(path), mode)


def _open(
    host: Host, path: Path, read: Callable[[], bytes], mode: Callable[[Replay, bytes], Mode]
) -> None:
    def refused(trouble: Message) -> None:
        host.tell(Message("{file}: {trouble}", file=path.name or str(path), trouble=trouble))

    open_replay(
        host.open_dialog(), read, lambda replay, data: host.visit(mode(replay, data)), refused
    )
