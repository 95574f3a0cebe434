"""Game → Versus: a match, round by round."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from ...dice import any_game_number
from ...locale.language import Language
from ...settings import ANIMATIONS
from ..events import Action, Event, WaveBurnt
from ..key_repeat import Keys
from ..keys import LeftPlayer, Pausing, RightPlayer
from ..mode import Host, Mode
from ..screen.canvas import Screen
from ..screen.layout import FIREWORKS_MS, Click
from ..settings import MIN_RUN
from .banners_view import BannerText, introduction, match_verdict, round_verdict
from .dialog import ask_for_match
from .faces_view import portrait, rung_name, side_name
from .ladder import RUNGS
from .ladder_dialog import show_ladder
from .moods import Mood, MoodTracker
from .rules import SIDES, AttackCancelled, AttackSent, Match, RoundEnded, RoundEvent, VersusRound
from .saved import LADDER_MIN_RUN, Terms, is_champion
from .sounds_view import VersusSounds
from .view import VersusView, action_names

COUNT_MS = 600  # for each number of the countdown
COUNTS = 3
VERDICT_MS = 1200  # time to see how a round has ended, and to stop pressing keys


class Step(Enum):
    """Where a match stands."""

    READY = auto()  # the first round waits for Enter
    COUNTING = auto()
    PLAYING = auto()
    PAUSED = auto()
    VERDICT = auto()  # a round has just ended, and keys do nothing
    CELEBRATING = auto()
    ENDED = auto()  # the next round, or a rematch, waits for Enter


def start(host: Host, leaving: Mode) -> None:
    """Open the player's ladder, or after a free match its dialog. Their solo game waits."""
    if isinstance(leaving, Versus) and not leaving.terms.ladder_rung:
        ask_for_match(host, partial(_play, host), partial(_choose_match, host), leaving.terms)
    else:
        host.offer_name(partial(_choose_match, host))


def _play(host: Host, terms: Terms) -> None:
    host.switch(Versus(host, terms))


def _choose_match(host: Host) -> None:
    show_ladder(host, partial(_play, host))


class Versus(Mode):
    """A match on two fields. Only its result is saved."""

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
        self._names: dict[Language, list[str]] = {}
        self._crowned: list[bool] = []
        self._begin_match()
        self._read_players()
        self._enter(Step.READY)

    @property
    def running(self) -> bool:
        return self.step not in (Step.READY, Step.PAUSED, Step.ENDED)

    @property
    def winner(self) -> int | None:
        """The side that has won the match. One person who gives up loses it to the computer."""
        if self.match.given_up and len(self._steering) == 1:
            return 1 - self.terms.people[0]
        return self.match.winner

    @property
    def _is_festive(self) -> bool:
        return self.winner in self._steering and self.host.settings[ANIMATIONS]

    @property
    def _has_ended(self) -> bool:
        """Whether the round on the screen has ended."""
        return self.play.over or self.match.over

    @property
    def _is_under_way(self) -> bool:
        return not self.match.over and bool(self.match.rounds or self.play.time_us)

    @property
    def _next_rung(self) -> int | None:
        """The rung above one that has just been beaten, even if that is beyond the top."""
        rung = self.terms.ladder_rung
        return rung + 1 if rung and self.winner in self._steering else None

    def advance(self, ms: int) -> None:
        self._age_ms += ms
        if self.step is Step.PLAYING:
            self.play.advance(ms)
        elif self.step is Step.COUNTING:
            self._count_down(ms)
        elif self.step is Step.VERDICT and self._age_ms >= VERDICT_MS:
            self._enter(Step.CELEBRATING if self._is_festive else Step.ENDED)
        elif self.step is Step.CELEBRATING and self._age_ms >= FIREWORKS_MS:
            self._enter(Step.ENDED)

    def draw(self, screen: Screen) -> None:
        view, _, play = screen.open(VersusView), self.host.language, self.play
        animated = screen.animated
        for side, field in enumerate(view.fields):
            field.wave_label = partial(self._wave_label, side)
            if not screen.dialog:
                title, lines, tone = self.banner(_, side)
                field.show_banner(play.games[side], title, lines, tone=tone)
        faces = [
            portrait(screen.look, rung, self._mood(side, animated), side, self._crowned[side])
            for side, (rung, _player, _level) in enumerate(self.terms.sides)
        ]
        view.show(play, self.match, self._side_names(_), faces)
        # After the first round the counts of chips replace the keys, except in a pause.
        wants_keys = self.step is Step.PAUSED or not self.match.rounds
        keys = [self._key_names(_, side) for side in SIDES] if wants_keys else []
        pause_key = "" if self._has_ended else self.host.keys.label(_, Pausing.PAUSE)
        view.middle.show(view.attacks.counts, keys, pause_key)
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
        return super().supports(action) and not (isinstance(action, Pausing) and self._has_ended)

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
        if not self._is_under_way or not self._steering:
            go_on()
            return

        def give_up() -> None:
            self.host.act(self._give_up)
            go_on()

        _, (left, right) = self.host.language, self.match.wins
        question = _("The score is {left} : {right}. Give up the match?", left=left, right=right)
        if len(self._steering) == 1:
            question += " " + _("It will count as a loss.")
        else:
            question += " " + _("It won't count for either player.")
        self.host.confirm(question, give_up, _("Versus"))

    def close(self) -> None:
        self._give_up()

    def reopen(self) -> None:
        _choose_match(self.host)

    def records_changed(self) -> None:
        self._read_players()

    def settings_changed(self) -> None:
        """A new line length applies from the next match that begins."""
        if self.step is Step.READY and self._min_run != self._wanted_min_run():
            self._begin_match()

    def keys_changed(self) -> None:
        for keys in self._keyboards.values():
            keys.set_repeat(*self.key_repeat)

    def come_back(self) -> None:
        super().come_back()
        self.settings_changed()

    def banner(self, _: Language, side: int) -> BannerText:
        step, label, names = self.step, partial(self.host.keys.label, _), self._side_names(_)
        to_play = _("Press {key} to play", key=label(Pausing.RESUME))
        if step is Step.PLAYING:
            return BannerText()
        if step is Step.COUNTING:
            return BannerText(str(COUNTS - self._age_ms // COUNT_MS), (_("Get ready"),))
        if step is Step.PAUSED:
            return BannerText(_("Pause"), (to_play, _("To leave, choose Game → Back to my game")))
        if step is Step.READY:
            banner, prompts = introduction(_, self.terms, side), [to_play]
        elif not self.match.over:
            banner = round_verdict(_, self.terms, names, self.play, side)
            prompts = ["", _("{key}: next round", key=label(Pausing.RESUME))]
        else:
            banner = match_verdict(_, self.terms, names, self.match, self.play, self.winner, side)
            leave = _("{key}: back to my game", key=label(Pausing.PAUSE))
            prompts = ["", self._what_comes_next(_, label(Pausing.RESUME)), leave]
        # A computer's banner names no key, and no banner does until the keys work again.
        if step is Step.VERDICT or (self._steering and side not in self._steering):
            return banner
        return banner.with_more(*prompts)

    def _side_names(self, _: Language) -> list[str]:
        if _ not in self._names:
            self._names = {_: [side_name(_, self.terms, side) for side in SIDES]}
        return self._names[_]

    def _what_comes_next(self, _: Language, key: str) -> str:
        if not (rung := self._next_rung):
            return _("{key}: rematch", key=key)
        if rung in RUNGS:
            return _("{key}: next rung, {name}", key=key, name=rung_name(_, rung))
        return _("{key}: see the ladder", key=key)

    def _wave_label(self, side: int, _wave: WaveBurnt) -> str:
        _, chips = self.host.language, self._crossing[side]
        return _("Sends {n}", n=chips) if chips > 0 else ""

    def _mood(self, side: int, may_blink: bool) -> Mood:
        if self.match.given_up and self.winner is not None:
            return Mood.WON if self.winner == side else Mood.LOST
        return self._moods[side].mood(may_blink)

    def _key_names(self, _: Language, side: int) -> dict[Action, str]:
        """The first key for each of this side's actions."""
        table, kind = self.host.keys, self._steering.get(side)
        actions = {action: kind[action.name] for action in action_names(_)} if kind else {}
        return {action: table.label(_, own) for action, own in actions.items() if table.get(own)}

    def _read_players(self) -> None:
        """Finding a player in the records is too slow to do in every frame."""
        self._names = {}
        self._crowned = [is_champion(side.player) for side in self.terms.sides]

    def _wanted_min_run(self) -> int:
        return LADDER_MIN_RUN if self.terms.ladder_rung else self.host.settings[MIN_RUN]

    def _begin_match(self) -> None:
        self.match, self._min_run = Match(self.terms.rounds_to_win), self._wanted_min_run()
        self._deal()

    def _deal(self) -> None:
        rungs, _players, levels = zip(*self.terms.sides, strict=True)
        self.take_round(
            VersusRound(levels, self._min_run, any_game_number(), rungs, self.terms.speed)
        )

    def take_round(self, play: VersusRound) -> None:
        """Make this the round that is played."""
        self.play, self.game = play, play.games[0]
        self._moods = [MoodTracker(play, side) for side in SIDES]
        self._sounds = VersusSounds(play, self.host.jukebox.effects)
        self._keyboards = {side: play.keyboard(side, *self.key_repeat) for side in self._steering}
        self._crossing = [0, 0]  # the chips of each side's latest attack that do not cancel
        play.listen(self._on_round_event)
        for side, game in enumerate(play.games):
            game.listen(partial(self._on_game_event, side))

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
        elif action is Pausing.RESUME or not self._has_ended:
            self._go_on()

    def _go_on(self) -> None:
        """Play always begins with a countdown, since the other person may not be ready."""
        if rung := self._next_rung:
            self._climb_to(rung)
            return
        if self.match.over:
            self._begin_match()
        elif self.play.over:
            self._deal()
        self._enter(Step.COUNTING)
        self._sounds.count(go=False)

    def _climb_to(self, rung: int) -> None:
        if rung in RUNGS:
            self.terms = Terms.on_ladder(self.terms.sides[0].player, rung)
            self._begin_match()
            self._read_players()
            self._enter(Step.READY)
        else:
            _choose_match(self.host)

    def _give_up(self) -> None:
        if self._is_under_way:
            self.match.given_up = True
            self._enter(Step.ENDED)
            self._count_result()

    def _count_result(self) -> None:
        if self.winner is not None:
            # Saving a result for someone who was removed during the match would add them again.
            players = (side.player for side in self.terms.sides)
            current = self.host.players.current
            removed = [one for one in players if one.name and not one.is_listed and one != current]
            self.terms.save_result(self.winner, removed)
            self._read_players()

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

    def _on_game_event(self, side: int, event: Event) -> None:
        if isinstance(event, WaveBurnt):
            self._crossing[side] = self.play.earned[side] - self.play.waiting[side]

    def _on_round_event(self, event: RoundEvent) -> None:
        if isinstance(event, AttackSent):
            self._crossing[event.side] = len(event.colours)
        elif isinstance(event, AttackCancelled):
            self._crossing[event.side] -= len(event.colours)
        elif isinstance(event, RoundEnded):
            self.match.add(event.winner)
            self._enter(Step.VERDICT)
            self._sounds.verdict(self.match.over)
            self._count_result()
