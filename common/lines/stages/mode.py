"""The map of the stages, and playing one of them."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from ...audio.effect import Effect
from ...locale.language import Language
from ...ui.keyboard.table import WindowAction
from ..events import Action, Event, GameEnded, Restored
from ..keys import Choosing, Practising
from ..mode import Host, Mode
from ..screen.canvas import Screen
from ..screen.layout import FIREWORKS_MS, Click
from ..sounds_view import GameSounds
from .attempts import Attempts, StageKeys
from .file_format import load
from .map_view import PAGE_SIZE, MapClick, MapView, medal_name
from .rules import GROUP_SIZE, Medal, Stage, StageGame
from .saved import best_moves, save_result
from .view import StageView

_MOST_MISTAKES_TOLD = 5
_AFTER_EVENT_MS = 1000  # frames go on until a drop's trail and a chain's label have faded
_MOVES_LEFT_FREELY = 3  # these take a moment to play again, so leaving them needs no question
# How far a stage has come: not cleared, cleared, or gold.
_RANKS = {Medal.NONE: 0, Medal.BRONZE: 1, Medal.SILVER: 1, Medal.GOLD: 2}
_STEPS: dict[Enum, int] = {
    Choosing.LEFT: -1,
    Choosing.RIGHT: 1,
    Choosing.UP: -GROUP_SIZE,
    Choosing.DOWN: GROUP_SIZE,
    MapClick.PREVIOUS_PAGE: -PAGE_SIZE,
    MapClick.NEXT_PAGE: PAGE_SIZE,
}


def show_map(host: Host) -> None:
    """The file is read each time, so that someone who is adding a stage can try it at once."""
    stages, mistakes = load()
    for mistake in mistakes[:_MOST_MISTAKES_TOLD]:
        host.tell(mistake)
    if stages:
        host.switch(StageMap(host, stages))


class _Stages(Mode):
    """What the map and a stage share: the stages, and the current player's best in each."""

    help_topic = "stages"

    def __init__(self, host: Host, stages: Sequence[Stage]) -> None:
        super().__init__(host)
        self.stages = stages
        self.records_changed()

    def records_changed(self) -> None:
        self.best = best_moves(self.host.players.current)

    def reopen(self) -> None:
        self.host.switch(StageMap(self.host, self.stages))


class StageMap(_Stages):
    """The map. It opens at `chosen`, or else at the first stage that is still to be cleared."""

    action_kinds = (Choosing,)

    def __init__(self, host: Host, stages: Sequence[Stage], chosen: Stage | None = None) -> None:
        super().__init__(host, stages)
        self._choose(chosen or min(stages, key=lambda s: _RANKS[s.medal(self.best.get(s.number))]))

    @property
    def running(self) -> bool:
        return False

    def advance(self, ms: int) -> None:
        """Nothing moves on the map."""

    def draw(self, screen: Screen) -> None:
        view = screen.open(MapView)
        view.on_point = lambda stage: self.host.act(partial(self._choose, stage))
        view.show(self.stages, self.best, self.chosen, self.host.players.current.shown_name)

    def press(self, action: Enum | None) -> None:
        if action is Choosing.OPEN:
            self.host.switch(PlayingStage(self.host, self.stages, self.chosen))
        elif action is Choosing.LEAVE:
            self.host.leave()
        elif action is MapClick.PLAYER:
            self.host.show_players()
        elif action in _STEPS:
            self._step(_STEPS[action])

    def hold(self, action: Enum) -> None:
        if action in _STEPS:
            self.host.act(partial(self.press, action))

    def click(self, what: Enum) -> None:
        self.press(what)

    def _step(self, step: int) -> None:
        """A person's own stages may leave gaps, so go to the nearest one in that direction."""
        here, size = self.chosen.number, abs(step)  # of one stage, one group or one page
        ahead = [s for s in self.stages if ((s.number - 1) // size - (here - 1) // size) * step > 0]
        if ahead:
            self._choose(min(ahead, key=lambda stage: abs(stage.number - here - step)))

    def _choose(self, stage: Stage) -> None:
        self.chosen, self.game = stage, StageGame(stage)


class PlayingStage(_Stages):
    """One stage. Nothing happens in it until a key is pressed, so it has no pause."""

    action_kinds = (Practising, Action, Choosing)

    def __init__(self, host: Host, stages: Sequence[Stage], stage: Stage) -> None:
        super().__init__(host, stages)
        self.stage = stage
        self.attempts = Attempts(stage)
        self.game = self.attempts.game
        self._keys = StageKeys(self.game)
        self._held: set[Action] = set()
        self._moving_ms = 0
        self._fireworks_ms: int | None = None
        self._is_new_best = False
        self.keys_changed()
        GameSounds(self.game, host.jukebox.effects, endings=False)
        self.game.listen(self._on_event)

    @property
    def running(self) -> bool:
        if self.game.over:
            return self._fireworks_ms is not None
        return self.game.pair is None or bool(self._held) or self._moving_ms > 0

    def advance(self, ms: int) -> None:
        self._moving_ms -= ms
        if self._fireworks_ms is not None:
            age = self._fireworks_ms + ms
            self._fireworks_ms = age if age < FIREWORKS_MS else None
        self._keys.advance(ms)

    def draw(self, screen: Screen) -> None:
        view = screen.open(StageView)
        view.field.animated &= self.running  # or a target might be left with its eyes shut
        if not screen.dialog:
            view.field.show_banner(self.game, *self._banner(self.host.language))
        view.show(self.attempts, self.best.get(self.stage.number))
        view.show_fireworks(self._fireworks_ms)

    def press(self, action: Enum | None) -> None:
        if isinstance(action, Action):
            self._held.add(action)
            self._keys.press(action)
        elif action is Practising.TAKE_BACK:
            self.attempts.take_back()
        elif action is Practising.HINT:
            self.attempts.show_hint()
        elif action is WindowAction.NEW_GAME:
            self.attempts.restart()
        elif action is Choosing.LEAVE:
            self.before_leaving(self._back_to_map)
        elif action in (Choosing.OPEN, Click.BANNER) and self.game.over:
            self._go_on()

    def click(self, what: Enum) -> None:
        self.press(what)

    def new_game(self) -> None:
        self.attempts.restart()

    def hold(self, action: Enum) -> None:
        if isinstance(action, Action):
            self._keys.hold(action)
            self.host.act(partial(self._held.add, action))

    def release(self, action: Enum) -> None:
        if isinstance(action, Action):
            self._held.discard(action)
            self._keys.release(action)

    def pause(self) -> None:
        self._held.clear()
        self._keys.release_all()
        self._fireworks_ms = None

    def keys_changed(self) -> None:
        self._keys.set_repeat(*self.key_repeat)

    def before_leaving(self, go_on: Callable[[], object]) -> None:
        if self.game.over or self.game.moves <= _MOVES_LEFT_FREELY:
            go_on()
            return
        _ = self.host.language
        question = _("Your moves in this stage will not be saved. Leave it?")
        self.host.confirm(question, go_on, _("Stages"))

    @property
    def _next(self) -> Stage | None:
        return next((stage for stage in self.stages if stage.number > self.stage.number), None)

    def _back_to_map(self) -> None:
        self.host.switch(StageMap(self.host, self.stages, self.stage))

    def _go_on(self) -> None:
        if self.game.lost:
            self.attempts.restart()
        elif self._next:
            self.host.switch(PlayingStage(self.host, self.stages, self._next))
        else:
            self._back_to_map()

    def _on_event(self, event: Event) -> None:
        self._moving_ms = _AFTER_EVENT_MS
        if isinstance(event, Restored):
            self._fireworks_ms = None
        elif isinstance(event, GameEnded) and event.won:
            self._keep_result()
        elif isinstance(event, GameEnded):
            self.host.jukebox.effects.play(Effect.LOSS)

    def _keep_result(self) -> None:
        """The last stage of a group to be cleared, or to turn gold, brings fireworks."""
        number, moves, worst_before = self.stage.number, self.game.moves, self._worst_in_group()
        self._is_new_best = moves < self.best.get(number, 0)
        save_result(self.host.players.current, number, moves)
        self.records_changed()
        if _RANKS[self._worst_in_group()] > _RANKS[worst_before]:
            self._fireworks_ms = 0
        completed = self._fireworks_ms is not None
        self.host.jukebox.effects.play(
            Effect.ABSOLUTE_VICTORY if completed else Effect.LEVEL_CLEARED
        )

    def _worst_in_group(self) -> Medal:
        group = (stage for stage in self.stages if stage.group == self.stage.group)
        return min(stage.medal(self.best.get(stage.number)) for stage in group)

    def _banner(self, _: Language) -> tuple[str, list[str]]:
        game, stage, key = self.game, self.stage, partial(self.host.keys.label, _)
        if game.lost:
            return _("Game over"), [
                _("No room at the top for a new pair"),
                _("{key}: take back", key=key(Practising.TAKE_BACK)),
                _("{key}: start again", key=key(WindowAction.NEW_GAME)),
            ]
        if not game.won:
            return "", []
        medal = stage.medal(game.moves)
        lines = [_.plural("Cleared in {n} move", "Cleared in {n} moves", game.moves)]
        if game.moves < stage.par:
            lines.append(_("Better than par!"))
        elif self._is_new_best:
            lines.append(_("Your new best!"))
        if medal is not Medal.GOLD:
            lines.append(_("{key}: try for gold", key=key(WindowAction.NEW_GAME)))
        enter = key(Choosing.OPEN)
        way_on = _("{key}: next stage", key=enter) if self._next else _("{key}: map", key=enter)
        return medal_name(_, medal) + "!" * (medal is Medal.GOLD), [*lines, way_on]
