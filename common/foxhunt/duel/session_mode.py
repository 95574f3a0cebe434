"""One duel of the current player: against whom, where it is saved, and the tally."""

from contextlib import suppress

from ...dice import any_game_number
from ...locale.message import Message
from ...players.player import Player
from ...players.saved_games import SavedGame
from ...players.table import WinsAndLosses
from ..keys import Tab
from ..mode import Host, Session
from ..parts_saved import DUELS, DUELS_WITH_COMPUTER, DUELS_WITH_PEOPLE
from ..settings import OPPONENT, SECOND_PLAYER
from .rules import Duel
from .saved import HUMAN, SavedDuel


def _seated(second: Player, first: Player) -> Player:
    """A second player who is not in the list is a guest, whose games the first one keeps."""
    return second if second.is_listed else first


def waiting_duel(host: Host) -> int | None:
    """The number of the player's unfinished duel against the opponent in the settings."""
    settings, player = host.store.settings, host.players.current
    second = _seated(host.players.named(settings[SECOND_PLAYER]), player)
    for state in DUELS.waiting(player):
        with suppress(ValueError):
            _duel, opponent, identity = SavedDuel.from_bytes(state.data)
            same_person = (
                not identity or _seated(Player(player.records, identity), player) == second
            )
            if opponent == settings[OPPONENT] and (opponent != HUMAN or same_person):
                return state.number
    return None


class DuelSession(Session):
    """With no `number`, it is a new duel against the opponent in the settings."""

    tab = Tab.DUEL
    help_page = Message("&More games")

    def __init__(self, host: Host, number: int | None = None) -> None:
        players, settings = host.players, host.store.settings
        super().__init__(host, SavedGame(players.current, DUELS, number or any_game_number()))
        loaded = self.load(SavedDuel.from_bytes)
        self.opponent = loaded.opponent if loaded else settings[OPPONENT]
        self.first = players.current
        self._second = players.named(settings[SECOND_PLAYER])
        if loaded and loaded.second:
            self._second = Player(self.first.records, loaded.second)
        # Ending the game for the second player too makes it count once, even in two windows.
        self._saved_for_second = SavedGame(self._second, DUELS, self.saved.number)
        won, lost = self.tally(self.opponent)
        self.duel = (
            loaded.duel if loaded else Duel(self.saved.number, (won + lost) % 2, (won, lost))
        )

    @property
    def second(self) -> Player:
        return _seated(self._second, self.first)

    @property
    def has_guest(self) -> bool:
        """Whether the human opponent has not been chosen from the list."""
        return self.opponent == HUMAN and self.second == self.first

    @property
    def computer_is_to_move(self) -> bool:
        return self.opponent != HUMAN and self.duel.turn == 1 and self.duel.winner is None

    def tally(self, opponent: int) -> WinsAndLosses:
        if opponent == HUMAN:
            return DUELS_WITH_PEOPLE.against(self.first, self.second)
        return DUELS_WITH_COMPUTER.get(self.first, opponent)

    def note(self) -> str:
        return f"{self.host.language('Duel')}\n{self.duel.wins[0]} : {self.duel.wins[1]}"

    def new_game(self) -> None:
        """A duel that is given up counts for nobody, and does not pass the first turn on."""

        def go_on() -> None:
            self.saved.discard()
            self.choose_opponent(self.opponent, self.second)

        if self.saved.data:
            _ = self.host.language
            question = _("Give up this game? It won't count for either player.")
            self.host.confirm(question, go_on, _("Duel"))
        else:
            go_on()

    def choose_opponent(self, opponent: int, second: Player) -> None:
        """The present duel stays saved. An unfinished one against the new opponent is resumed."""
        settings = self.host.store.settings
        settings[OPPONENT] = opponent
        if second != self.first:
            settings[SECOND_PLAYER] = second.name
        self.host.open_duel(waiting_duel(self.host))

    def reopen(self) -> None:
        """If the second player has become the first, the two change seats."""
        player = self.host.players.current
        if player == self.second != self.first and self.first.is_listed:
            self.host.store.settings[SECOND_PLAYER] = self.first.name
        latest = DUELS.latest(player)
        self.host.open_duel(latest.number if latest else None)

    def save(self) -> None:
        duel, is_human = self.duel, self.opponent == HUMAN
        if duel.winner is None:
            saved = SavedDuel(duel, self.opponent, self.second.identity if is_human else None)
            self.saved.save(saved.to_bytes(), len(duel.game.history))
        elif is_human:
            self.saved.finish(DUELS_WITH_PEOPLE.game(self.second, duel.winner == 0))
            if not self.has_guest:
                self._saved_for_second.finish(DUELS_WITH_PEOPLE.game(self.first, duel.winner == 1))
        else:
            self.saved.finish(DUELS_WITH_COMPUTER.game(self.opponent, duel.winner == 0))
