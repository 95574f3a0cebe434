"""Game → Versus: a match, round by round."""

from collections.abc import Callable
from enum import Enum, auto

from ...dice import any_game_number
from ...locale.language import Language
from ...ui.dialogs.standard import ask
from ..events import Action
from ..key_repeat import Keys
from ..keys import LeftPlayer, Pausing, RightPlayer, key_label
from ..mode import Host, Mode
from ..screen.canvas import Screen
from ..screen.layout import FIREWORKS_MS, Click
from ..settings import MIN_RUN, REPEAT_DELAY, REPEAT_PERIOD, SPEED_GROWTH
from .dialog import ask_for_match
from .moods import Temper
from .rules import SIDES, Match, Round, RoundEnded, RoundEvent
from .saved import Terms, count_match, standing_of
from .sounds_view import VersusSounds
from .view import VersusView, action_names, attack_hint

COUNT_MS = 600  # for each number of the countdown
COUNTS = 3
VERDICT_MS = 1200  # time to see how a round has ended, and to stop pressing keys

_Banner = tuple[str, list[str]]  # its title, which is empty for no banner, and the lines under that


class Step(Enum):
    """Where a match stands."""

    READY = auto()  # the first round waits for Enter
    COUNTING = auto()
    PLAYING = auto()
    PAUSED = auto()
    VERDICT = auto()  # a round has just ended, and keys do nothing
    CELEBRATING = auto()
    ENDED = auto()  # the next round, or a rematch, waits for Enter


def start(host: Host) -> None:
    """Ask who is to play. The player's own game waits until the match is left."""
    ask_for_match(host.open_dialog(), host.store, lambda terms: host.switch(Versus(host, terms)))


class Versus(Mode):
    """A match on two fields. Nothing of it is saved but its result against the computer."""

    help_topic = "versus"

    def __init__(self, host: Host, terms: Terms) -> None:
        super().__init__(host)
        self.terms = terms
        two_people = len(terms.people) > 1
        # The kind of action with which each person steers.
        self._steering: dict[int, type[Enum]] = {
            side: (LeftPlayer, RightPlayer)[side] if two_people else Action for side in terms.people
        }
        self.action_kinds = (Pausing, *self._steering.values())
        self._held: list[Enum] = []
        self._rules = self._rules_in_options()
        self.match = Match(terms.rounds_to_win)
        self._deal()
        self._enter(Step.READY)

    @property
    def running(self) -> bool:
        return self.step not in (Step.READY, Step.PAUSED, Step.ENDED)

    def advance(self, ms: int) -> None:
        self._age_ms += ms
        if self.step is Step.PLAYING:
            self.play.advance(ms)
        elif self.step is Step.COUNTING:
            self._count_down(ms)
        elif self.step is Step.VERDICT and self._age_ms >= VERDICT_MS:
            self._enter(Step.CELEBRATING if self.match.winner in self._steering else Step.ENDED)
        elif self.step is Step.CELEBRATING and self._age_ms >= FIREWORKS_MS:
            self._enter(Step.ENDED)

    def draw(self, screen: Screen) -> None:
        view, _ = screen.open(VersusView), self.host.language
        if not screen.dialog:
            for side, field in enumerate(view.fields):
                field.show_banner(self.play.games[side], *self.banner(_, side), self.play.over)
        view.show(self.terms, self.play, self.match, [temper.mood for temper in self._tempers])
        view.keys.show([self._key_names(_, side) for side in SIDES])
        view.show_fireworks(self._age_ms if self.step is Step.CELEBRATING else None)

    def press(self, action: Enum | None) -> None:
        if isinstance(action, Pausing):
            self._press_pausing(action)
        elif action:
            self._steer(action, Keys.press)
        if self.step is Step.CELEBRATING:
            self._enter(Step.ENDED)

    def hold(self, action: Enum) -> None:
        if not isinstance(action, Pausing):
            self._steer(action, Keys.hold)

    def release(self, action: Enum) -> None:
        if action in self._held:
            self._held.remove(action)
            keys, steering = self._keys_for(action)
            keys.release(steering)

    def click(self, what: Enum) -> None:
        if what is Click.BANNER and self.step is not Step.COUNTING:
            self._press_pausing(Pausing.RESUME)

    def supports(self, action: Enum) -> bool:
        return super().supports(action) and not (isinstance(action, Pausing) and self.play.over)

    def pause(self) -> None:
        self._held.clear()
        for keys in self._keyboards.values():
            keys.release_all()
        if self.step in (Step.COUNTING, Step.PLAYING):
            self._enter(Step.PAUSED)
        elif self.running:
            self._enter(Step.ENDED)

    def before_leaving(self, go_on: Callable[[], object]) -> None:
        """A match is not saved, so a slip of a finger must not end it."""
        if self.match.over or not (self.match.rounds or self.play.time_us):
            go_on()
            return
        _, (left, right) = self.host.language, self.match.wins
        question = _("The match stands at {left} : {right}. Give it up?", left=left, right=right)
        ask(self.host.open_dialog(), _("Versus"), question, go_on, careful=True)

    def settings_changed(self) -> None:
        """New rules hold from the next match that begins."""
        if self.step is Step.READY and self._rules != self._rules_in_options():
            self._rules = self._rules_in_options()
            self._deal()

    def keys_changed(self) -> None:
        for keys in self._keyboards.values():
            keys.set_repeat(*self._repeat())

    def come_back(self) -> None:
        super().come_back()
        self.settings_changed()

    def banner(self, _: Language, side: int) -> _Banner:
        match, step = self.match, self.step
        if step is Step.PLAYING:
            return "", []
        if step is Step.COUNTING:
            return str(COUNTS - self._age_ms // COUNT_MS), [_("Get ready")]
        if step is Step.PAUSED:
            return _("Pause"), [_("Press Enter to play"), _("To leave: Game → Back to my game")]
        if step is Step.READY:
            title = _("Level {level}", level=self.terms.sides[side].level)
            return title, self._introduction(_, side)
        title, lines = self._match_verdict(_, side) if match.over else self._round_verdict(_, side)
        # A computer's banner names no key, and no banner does until the keys work again.
        if step is Step.VERDICT or (self._steering and side not in self._steering):
            return title, lines
        if match.over:
            return title, [*lines, "", _("Enter: rematch"), _("Esc: back to my game")]
        return title, [*lines, "", _("Enter: next round")]

    def _introduction(self, _: Language, side: int) -> list[str]:
        if side in self._steering:
            aim, keys = _("Burn your targets first!"), _("Your keys are in the middle.")
            return [aim, attack_hint(_), "", keys, _("Press Enter to play")]
        return [] if self._steering else [_("Press Enter to play")]

    def _round_verdict(self, _: Language, side: int) -> _Banner:
        game, winner = self.play.games[side], self.play.winner
        title = (
            _("Draw") if winner is None else _("Round won") if winner == side else _("Round lost")
        )
        if game.over:
            return title, [_("All targets are burnt") if game.won else _("The field is full")]
        return title, [_("Targets left: {n}", n=game.well.targets)]

    def _match_verdict(self, _: Language, side: int) -> _Banner:
        winner, wins = self.match.winner, self.match.wins
        if winner is None:
            return _("Match drawn"), [_("Three drawn rounds in a row")]
        lines = self._round_verdict(_, side)[1]
        lines.append(_("The match: {own} : {other}", own=wins[side], other=wins[1 - side]))
        if side in self._steering and (strength := self.terms.sides[1 - side].strength):
            standing = standing_of(self.host.store.records, self.terms.sides[side].name)
            won, lost = standing.against(strength)
            lines.append(_("In all: {won} won, {lost} lost", won=won, lost=lost))
        return _("Victory!") if winner == side else _("Defeat"), lines

    def _key_names(self, _: Language, side: int) -> dict[Action, str]:
        """The first key for each of this side's actions."""
        table, kind = self.host.keys, self._steering.get(side)
        keys = {action: table.get(kind[action.name]) for action in action_names(_)} if kind else {}
        return {action: key_label(_, names[0]) for action, names in keys.items() if names}

    def _rules_in_options(self) -> tuple[int, bool]:
        return self.host.settings[MIN_RUN], self.host.settings[SPEED_GROWTH]

    def _deal(self) -> None:
        sides, (min_run, speed_growth) = self.terms.sides, self._rules
        levels, computers = [side.level for side in sides], [side.strength for side in sides]
        self.take_round(
            Round(levels, min_run, any_game_number(), computers, speed_growth=speed_growth)
        )

    def take_round(self, play: Round) -> None:
        """Make this the round that is played."""
        self.play, self.game = play, play.games[0]
        self._tempers = [Temper(play, side) for side in SIDES]
        self._sounds = VersusSounds(play, self.host.jukebox.effects)
        self._keyboards = {side: play.keyboard(side, *self._repeat()) for side in self._steering}
        play.listen(self._hear)

    def _repeat(self) -> tuple[int, int]:
        return self.host.settings[REPEAT_DELAY], self.host.settings[REPEAT_PERIOD]

    def _enter(self, step: Step) -> None:
        self.step, self._age_ms = step, 0
        self.allows_dialogs = not self.running

    def _press_pausing(self, action: Pausing) -> None:
        if self.step in (Step.COUNTING, Step.PLAYING):
            if action is not Pausing.RESUME:
                self.pause()
        elif self.step is Step.VERDICT:
            pass
        elif action is Pausing.PAUSE:
            if self.match.over:
                self.host.leave()
        elif action is Pausing.RESUME or not self.play.over:
            self._go_on()

    def _go_on(self) -> None:
        """Play always begins with a countdown, since the other person may not be ready."""
        if self.match.over:
            self.match, self._rules = Match(self.terms.rounds_to_win), self._rules_in_options()
        if self.play.over:
            self._deal()
        self._enter(Step.COUNTING)
        self._sounds.count(go=False)

    def _count_down(self, ms: int) -> None:
        if self._age_ms >= COUNTS * COUNT_MS:
            self._enter(Step.PLAYING)
            self._sounds.count(go=True)
            for action in self._held[:]:
                self._steer(action, Keys.hold)
        elif self._age_ms % COUNT_MS < ms:
            self._sounds.count(go=False)

    def _keys_for(self, action: Enum) -> tuple[Keys, Action]:
        side = next(side for side, kind in self._steering.items() if isinstance(action, kind))
        return self._keyboards[side], Action[action.name]

    def _steer(self, action: Enum, how: Callable[[Keys, Action], None]) -> None:
        """A key that goes down before play begins is remembered, and repeats from the start."""
        if action not in self._held:
            self._held.append(action)
        if self.step is Step.PLAYING:
            how(*self._keys_for(action))
            if self.play.over:
                self.play.advance(0)

    def _hear(self, event: RoundEvent) -> None:
        if not isinstance(event, RoundEnded):
            return
        self.match.add(event.winner)
        self._enter(Step.VERDICT)
        self._sounds.verdict(self.match.over)
        if self.match.winner is not None:
            for side in self._steering:
                if strength := self.terms.sides[1 - side].strength:
                    name = self.terms.sides[side].name
                    count_match(self.host.store.records, name, strength, self.match.winner == side)
