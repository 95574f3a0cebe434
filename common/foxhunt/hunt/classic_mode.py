"""The classic hunt, with the records, counts and settings that it changes."""

from collections.abc import Callable
from contextlib import suppress

from ...dice import any_game_number
from ...locale.message import Refusal
from ...players.player import Player
from ...players.saved_games import SavedGame
from ...storage.ranking import today
from ...ui.widgets.button_row import Button
from ..grid import Cell
from ..mode import Host
from ..parts_saved import CLASSIC_HUNTS
from ..rules import Move, Options
from ..scoring import Bonus, Lifetime
from ..settings import FOXES, OPTIONS
from .records_saved import Record, best_moves, table
from .saved import Hunt
from .session_mode import HuntSession
from .statistics_saved import HuntTotals, add_to_lifetime, change_tally, lifetime
from .texts_view import Ranks, record_ranks
from .view import HuntPanelCallbacks, HuntPanelState


class ClassicSession(HuntSession):
    """The classic hunts of one window. All the players share them, and only the first window saves.

    `hunt` is on the board, and `own` is the one that is saved. They differ while a numbered game is
    played, and from a new deal over an unfinished hunt until that deal's first move.
    """

    def __init__(self, host: Host) -> None:
        self._records, self._settings = host.store.records, host.store.settings
        waiting = CLASSIC_HUNTS.latest(host.players.folder) if host.store.claimed else None
        number = waiting.number if waiting else any_game_number()
        super().__init__(host, SavedGame(host.players.folder, CLASSIC_HUNTS, number))
        self.record: Record | None = None  # of the hunt just won
        self._won_nameless = False
        self._typed_name = ""
        self._late_owner: Player | None = None  # whoever named that record after the win
        self._interrupted: Hunt | None = None  # a numbered game that a new deal replaced
        # The checkboxes since a game without erasing forced them. Meanwhile the settings keep the
        # player's own choices.
        self._forced: Options | None = None
        self.own = self.hunt = self.load(Hunt.from_bytes) or self._new_hunt()
        self._counts_at_deal = self.own.foxes, self._settings[FOXES]
        launch = Lifetime(launches=1)
        self._owed: set[Bonus] = lifetime(self._records).milestones(launch)
        add_to_lifetime(self._records, launch)
        self.hunt.set_up(self._settings[FOXES], self.options)

    # The panel.

    @property
    def name(self) -> str:
        """What the name field shows. It is left as typed while it names the current player."""
        player = self.host.players.current
        return self._typed_name if player.is_called(self._typed_name) else player.name

    @property
    def foxes(self) -> int:
        """The count that the panel shows: the game's, or after its end the next one's."""
        return self._settings[FOXES] if self.hunt.game.over else self.hunt.foxes

    @property
    def options(self) -> Options:
        """What the checkboxes show."""
        if self.hunt.locked:
            return self.hunt.game.options
        chosen = self._chosen_options()
        return chosen if chosen.erase_foxes else self._forced or chosen

    def ranks(self) -> Ranks:
        return record_ranks(table(self._records, self.foxes), self.foxes, self.record)

    def panel_state(self) -> HuntPanelState:
        hunt = self.hunt
        return HuntPanelState(
            self.name, self.foxes, self.options, hunt.locked, hunt.game.over, self.ranks()
        )

    def panel_callbacks(self, reveal: Callable[[], None]) -> HuntPanelCallbacks:
        return super().panel_callbacks(reveal)._replace(set_name=self.set_name)

    def set_name(self, name: str) -> None:
        """The name becomes the current player, and the game goes on."""
        self._typed_name = name
        self.host.players.choose(self.host.players.named(name))
        if self.record and self._won_nameless:
            old, self.record = self.record, self.record._replace(name=name.strip())
            table(self._records, self.hunt.foxes).correct(old, self.record)
            self._late_owner = self.host.players.current
        self.host.show()

    def set_up(self, foxes: int, options: Options) -> None:
        """Only what differs from the panel is the player's choice, and is remembered."""
        dealt, remembered = self._counts_at_deal
        if foxes != self.foxes:
            # Going back to a numbered game's own count, as after a typing slip, is not remembered.
            back = self.hunt.chosen and not self.hunt.game.over and foxes == dealt
            self._settings[FOXES] = remembered if back else foxes
        for setting, on, shown in zip(OPTIONS, options, self.options, strict=True):
            if on != shown:
                self._settings[setting] = on
        self._forced = options if self._forced and not options.erase_foxes else None
        self.hunt.set_up(foxes, self.options)
        self.save()
        self.host.say(None)

    # What the window says.

    @property
    def place(self) -> int | None:
        return table(self._records, self.hunt.foxes).place(self.record)

    @property
    def wants_name(self) -> bool:
        """Whether the hunt just won is in its table with no name."""
        return bool(self.record and not self.record.name and self.place)

    @property
    def set_aside(self) -> bool:
        """Whether an unfinished game waits behind the one on the board."""
        return bool(self._interrupted) or (self.hunt is not self.own and self.own.unfinished)

    @property
    def has_unsaved_hunt(self) -> bool:
        """Whether closing the window would lose a hunt, on the board or waiting behind it."""
        hunts = self.hunt, self.own, self._interrupted
        return any(self.is_unsaved(hunt) for hunt in hunts if hunt)

    def is_unsaved(self, hunt: Hunt) -> bool:
        """Whether this is a numbered game, or any game in a second window, that is under way."""
        is_saved = hunt is self.own and self.host.store.claimed
        return bool(hunt.game.history) and not (is_saved or hunt.game.over)

    def personal_best(self) -> tuple[int | None, bool]:
        name = self.record.name if self.record else self.name
        return best_moves(self._records, self.hunt.foxes, name, self.record), bool(self.record)

    def note(self) -> str:
        """The number shows only once it can no longer give the foxes away."""
        _, hunt = self.host.language, self.hunt
        number = _("Game {number}", number=hunt.number) if hunt.chosen or hunt.game.over else ""
        return f"{_('Practice')}\n{number}".strip() if hunt.practice else number or _("Ranked game")

    def notices(self) -> list[str]:
        _ = self.host.language
        if self.wants_name:
            return [_("Type your name for the Records table.")]
        if self.set_aside and not (self.hunt.chosen or self.hunt.game.history):
            return [_("Until you make a move, you can still go back to the previous game.")]
        return []

    def buttons(self) -> list[Button]:
        if self.set_aside and not (self.hunt.chosen or self.hunt.game.over):
            return [(self.host.language("&Back to my game").replace("&", ""), self.go_back)]
        return []

    # Changing the game.

    def new_game(self) -> None:
        """An unfinished game waits until the new one's first move, in case this was a slip."""
        if self.hunt.chosen and self.hunt.unfinished:
            self._interrupted = self.hunt
        hunt = self._new_hunt()
        if not self.own.unfinished:
            self.own = hunt
        self._begin(hunt)

    def choose(self, number: int, foxes: int) -> None:
        self._interrupted = None
        self._begin(Hunt(number, foxes, self._chosen_options(), chosen=True))

    def go_back(self) -> None:
        hunt, self._interrupted = self._interrupted or self.own, None
        self._begin(hunt)
        hunt.set_up(hunt.foxes if hunt.chosen else self._settings[FOXES], self.options)
        self.host.show()

    def reopen(self) -> None:
        self.host.back_to_hunt()

    def reload(self) -> None:
        self.saved.reload()
        old, self.own = self.own, self.load(Hunt.from_bytes) or self._new_hunt()
        if self.hunt is old:
            self._begin(self.own)

    # Playing it.

    def confirm_start(self, action: Callable[[], object]) -> None:
        """The panel and --game can give a numbered game the board of a daily hunt."""
        hunt = self.hunt
        if hunt.chosen and not (hunt.game.history or hunt.game.over):
            self.host.unless_it_spoils(hunt.number, hunt.foxes, action)
        else:
            action()

    def probe(self, cell: Cell) -> Move | None:
        hunt, game = self.hunt, self.hunt.game
        game.lifetime = None if hunt.practice else lifetime(self._records)
        if move := hunt.probe(cell, () if hunt.practice else self._owed):
            self._interrupted = None
            if not hunt.chosen:
                self.own = hunt
            if not game.options.erase_foxes:
                self._forced = game.options
            if not hunt.practice:
                self._count(move)
        return move

    def assist(self) -> None:
        """The hunt is practice from now on, after a restart too, so the statistics forget it."""
        if self.hunt.game.history and not self.hunt.practice:
            change_tally(self._records, self.hunt.foxes, HuntTotals.withdrawn)
        super().assist()

    def save(self) -> None:
        if self.hunt is self.own and self.host.store.claimed:
            if self.saved.number != self.own.number:
                self.saved.discard()
                self.saved = SavedGame(self.saved.player, CLASSIC_HUNTS, self.own.number)
            super().save()

    def finish(self) -> None:
        if self.saved.data:
            super().finish()

    def leave(self) -> None:
        """A name joins the list of players once a record is saved under it and fully typed."""
        owner, self._late_owner = self._late_owner, None
        if owner and owner.name:
            self._list_player(owner.name)

    def _chosen_options(self) -> Options:
        return Options(*(self._settings[option] for option in OPTIONS))

    def _new_hunt(self) -> Hunt:
        return Hunt(any_game_number(), self._settings[FOXES], self._chosen_options())

    def _begin(self, hunt: Hunt) -> None:
        self.leave()
        self.hunt, self.record = hunt, None
        self._counts_at_deal = hunt.foxes, self._settings[FOXES]
        self.host.back_to_hunt()

    def _count(self, move: Move) -> None:
        game, foxes, records = self.hunt.game, self.hunt.foxes, self._records
        self._owed = set()
        add_to_lifetime(records, Lifetime.of_move(move.caught, first=game.moves == 1))
        if game.moves == 1:
            change_tally(records, foxes, HuntTotals.begun)
        if game.won:
            name, moves = self.name.strip(), game.moves
            self.record = Record(name, moves, game.score, game.options, today(), self.hunt.number)
            self._won_nameless = not name
            table(records, foxes).enter(self.record)
            change_tally(records, foxes, lambda tally: tally.won(moves))
            if name:
                self._list_player(name)
            elif self.place:
                self.host.focus_name_field()

    def _list_player(self, name: str) -> None:
        with suppress(Refusal):  # The list is full, but the record keeps its name.
            self.host.players.add(name)
