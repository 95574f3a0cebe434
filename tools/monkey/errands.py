"""What chance alone would never do: a win, a pasted code, a match played out, an import.

Each errand starts with no dialog open, in whatever mode the game is, and may leave a dialog open.
"""

from collections.abc import Callable
from datetime import timedelta
from random import Random
from tkinter import ttk
from typing import Any, Generic
from unittest.mock import patch

from common.foxhunt.app import App as FoxHunt
from common.foxhunt.daily import saved as days
from common.foxhunt.daily.codes import Challenge, HuntChallenge, PuzzleChallenge
from common.foxhunt.daily.result_view import message
from common.foxhunt.daily.shared_saved import SharedResult
from common.foxhunt.duel.mode import DuelMode
from common.foxhunt.grid import CELLS, Cell
from common.foxhunt.hunt.mode import HuntMode
from common.foxhunt.keys import Command
from common.foxhunt.parts_saved import ON_TRAIL
from common.foxhunt.puzzle.mode import PuzzleMode
from common.foxhunt.puzzles import ALL_GRADES
from common.foxhunt.rules import Options
from common.foxhunt.settings import ASK_BEFORE_REVEAL, SHOW_TABS
from common.lines.app import App as Lines
from common.lines.bot import Bot
from common.lines.levels import LEVELS
from common.lines.pair import Pair
from common.lines.replay.mode import Watching, watch_file
from common.lines.rules import Action, Game
from common.lines.settings import VERSUS_ROUNDS
from common.lines.solo.practice_mode import Practice
from common.lines.stages import stages
from common.lines.versus.mode import Versus
from common.lines.well import Chip, Well
from common.players.dialog import show_players
from common.players.merging import pack_players
from common.players.player import TAG as PLAYERS, Player, new_identity
from common.storage import container

from ..sample import SAMPLE
from ..scenes import lines_stages
from ..scenes.foxhunt import click_cell, drag
from ..scenes.lines import put_on_screen
from ..stage import A, Stage

Errand = Callable[[], None]

_NAMES = ["Tally-ho", "TALLY-HO", "Лиса 🦊", "Пеленг", "Chip", "[exit] $x {", "Щ" * 30]


def close_dialogs(stage: Stage[Any]) -> None:
    """By Esc. One that waits for a key to be named takes the first Esc for itself."""
    stage.settle()
    while dialog := stage.app.dialog:
        stage.tap("Escape")
        if stage.app.dialog is dialog:
            stage.tap("Escape")
        assert stage.app.dialog is not dialog, f"Esc did not close {dialog.title}"
        stage.settle()


class _Errands(Generic[A]):
    """The errands of either game. `look_around` is called in the modes that they pass through."""

    def __init__(self, stage: Stage[A], random: Random, look_around: Callable[[], None]) -> None:
        self.stage, self.app, self.random, self.look_around = stage, stage.app, random, look_around

    def shared(self) -> list[Errand]:
        return [
            *(self.import_records, self.find_other_records, self.take_a_name, self.add_player),
            *(self.change_player, self.rename_player, self.join_players, self.remove_player),
        ]

    def use_the_whole_theme(self) -> None:
        self.stage.tap("F1", "Escape")

    def draw_everything(self) -> None:
        """Have the home screen show all its parts, and make those that wait until needed."""
        raise NotImplementedError

    def take_a_name(self) -> None:
        """Anonymous is offered a name, as before their first puzzle or match."""
        self._become(self.app.players.named(""))
        close_dialogs(self.stage)
        self.app.may_offer_name = True
        self.app.offer_name(lambda: None)
        self._type_name(self.random.choice(_NAMES))

    def add_player(self) -> None:
        self._select_player()
        self.stage.click_text("&Add…")
        self._type_name(self.random.choice(_NAMES))

    def change_player(self) -> None:
        self._select_player()
        self.answer()
        self.look_around()

    def rename_player(self) -> None:
        self._select_player()
        self.stage.click_text("Re&name…")
        self._type_name(self.random.choice(_NAMES))

    def join_players(self) -> None:
        """One player is given another's name."""
        first, second = map(self.app.players.add, self.random.sample(_NAMES, 2))
        show_players(self.app, first)
        self.stage.settle()
        self.stage.click_text("Re&name…")
        self._type_name(second.name)
        self._agree()

    def remove_player(self) -> None:
        self._select_player()
        self.stage.click_text("&Remove…")
        self._agree()

    def _become(self, player: Player) -> None:
        self.app.choose_player(player)
        if self.app.players.current != player:
            self._agree()

    def _select_player(self) -> None:
        """Open Players on one of them, who is often the current one."""
        players = self.app.players
        anyone = self.random.choice(players.choices())
        show_players(self.app, self.random.choice([anyone, anyone, players.current]))
        self.stage.settle()

    def _type_name(self, name: str) -> None:
        self.stage.settle()
        self.stage.fill(self.stage.controls(ttk.Entry)[0], name)
        self.stage.tap("Return")

    def _agree(self) -> None:
        """Say Yes to each question in turn: leaving a match is asked about as well."""
        self.stage.settle()
        yes = self.app.language("&Yes").replace("&", "")
        while self.app.dialog and any(b["text"] == yes for b in self.stage.controls(ttk.Button)):
            self.stage.click_text("&Yes")

    def import_records(self) -> None:
        self.app.import_records()
        self.stage.settle()
        self.stage.fill(self.stage.controls(ttk.Entry)[0], str(SAMPLE))
        self.stage.tap("Return")

    def find_other_records(self) -> None:
        """A sync tool has left a copy with a new player, and the game offers to merge it."""
        store, guest = self.app.store, new_identity(f"Guest {self.random.random()}")
        copy = container.pack({PLAYERS: pack_players({guest: b""})})
        (store.folder / "records (conflicted copy).dat").write_bytes(copy)
        store.records.refresh()
        self.app.focus_lost()
        self.stage.wait(lambda: self.app.dialog)
        self.stage.settle()
        self.answer()

    def answer(self) -> None:
        """Press the first button of a question, if one has been asked."""
        if dialog := self.app.dialog:
            self.stage.settle()
            buttons: list[Any] = [w for w in dialog.widgets if isinstance(w, ttk.Button)]
            self.stage.click(next(b for b in buttons if str(b["default"]) == "active"))


class FoxHuntErrands(_Errands[FoxHunt]):
    """The errands of Fox Hunt."""

    def each(self) -> list[Errand]:
        """In this order they pass through every mode."""
        return [
            *(self.win, self.review, self.reason, self.give_up, self.spoil_a_day),
            *(self.take_up_a_hunt, self.take_up_a_puzzle, self.give_up_a_day, self.play_a_day),
            *(self.solve_a_day, self.solve_a_puzzle, self.discard_a_puzzle, self.duel, self.win),
            *(self.open_the_map, self.walk_the_trail, self.try_an_idea),
            *(self.clear_records, *self.shared()),
        ]

    def moments(self) -> dict[str, bool]:
        """Whether each of the things that a long run must see is on the screen now."""
        mode, board = self.app.mode, self.app.board
        return {
            "a won hunt": isinstance(mode, HuntMode) and mode.session.hunt.game.won,
            "a solved puzzle": isinstance(mode, PuzzleMode) and mode.progress.solved,
            "a lesson": isinstance(mode, PuzzleMode) and mode.tutor.lesson,
            "a trial": isinstance(mode, PuzzleMode) and mode.solving.trying,
            "a finished duel": isinstance(mode, DuelMode) and mode.finished,
            "a selected number": bool(getattr(mode, "selection", None)),
            "Radar": mode.is_on(Command.RADAR),
            "a fox's spring": board.springing,
        }

    def go_home(self) -> None:
        """To an empty board."""
        close_dialogs(self.stage)
        session = self.app.session
        for _waiting in range(2):  # a numbered hunt, and behind it the player's own
            session.go_back()
            if session.hunt.unfinished:
                session.hunt.game.reveal()
                session.save()
        self.app.deal()
        session.set_up(5, Options())
        self.app.deal()
        self.app.board.move_cursor((0, 0))

    def draw_everything(self) -> None:
        if not self.app.settings[SHOW_TABS]:
            self.stage.choose("&View", "Ta&bs")

    def win(self) -> None:
        mode = self.app.mode
        if isinstance(mode, PuzzleMode):
            self.stage.wait(lambda: mode.ready)
            marks, foxes = mode.solving.marks, mode.solving.puzzle.foxes
            self._click(sorted(foxes ^ {cell for cell, fox in marks.items() if fox}))
        elif isinstance(mode, HuntMode):
            self._click(sorted(mode.session.hunt.game.foxes))
        elif isinstance(mode, DuelMode):
            self.stage.wait(lambda: not mode.session.computer_is_to_move)
            self._click(sorted(mode.duel.game.foxes))

    def review(self) -> None:
        self.app.deal()
        self._click(self.random.sample(CELLS, 4))
        self.win()
        self.stage.choose("&Game", "&Tools", "Revie&w")

    def give_up(self) -> None:
        self.go_home()
        self.app.settings[ASK_BEFORE_REVEAL] = True
        self._click(self.random.sample(CELLS, 9))
        self.stage.choose("&Game", "Re&veal the board")

    def spoil_a_day(self) -> None:
        """As --game does, with the number of a day to come."""
        day = days.today() + timedelta(self.random.randrange(2, 9999))
        self.app.session.choose(days.number_of(day), days.DAYS_FOXES)
        self._click([self.random.choice(CELLS)])

    def clear_records(self) -> None:
        self.stage.choose("&Game", "&Records…")
        self.stage.click_text("&Clear this table")

    def take_up_a_hunt(self) -> None:
        random = self.random
        options = Options(*(random.random() < 0.7 for _option in Options()))
        foxes = random.choice([1, 3, 5, 12, 99])
        self._paste(HuntChallenge(random.randrange(1, 9999), foxes, options, 20, 900))

    def take_up_a_puzzle(self) -> None:
        self._paste(
            PuzzleChallenge(self.random.randrange(1, 9999), self.random.choice(ALL_GRADES), 90)
        )

    def play_a_day(self) -> None:
        number = days.number_of(days.today() - timedelta(self.random.randrange(400)))
        self._paste(HuntChallenge(number, days.DAYS_FOXES, Options(), 23, 4210, daily=True))

    def give_up_a_day(self) -> None:
        self.play_a_day()
        self.stage.choose("&Game", "Re&veal the board")

    def solve_a_day(self) -> None:
        day = days.today() - timedelta(self.random.randrange(400))
        self._paste(PuzzleChallenge(days.number_of(day), days.grade_of(day), 90, daily=True))

    def solve_a_puzzle(self) -> None:
        self.app.open_puzzle(self.random.randrange(1, 9999), self.random.randrange(len(ALL_GRADES)))
        self.look_around()
        self.win()

    def discard_a_puzzle(self) -> None:
        self._open_puzzle(self.random.randrange(1, 9999), 0)
        self.stage.tap("F3")
        self.stage.click(self.app.screen.panel.nametowidget("buttons1.button2"))

    def open_the_map(self) -> None:
        self.app.open_puzzle(0, ON_TRAIL)

    def walk_the_trail(self) -> None:
        """Start a chapter's lesson, solve it, and go on to the next puzzle."""
        self._open_puzzle(self.random.randrange(1, 60, 10), ON_TRAIL)
        self.stage.tap("F3")
        self.look_around()
        self.win()
        self.stage.tap("F2")

    def try_an_idea(self) -> None:
        self._open_puzzle(self.random.randrange(1, 61), ON_TRAIL)
        self.stage.tap("t")
        self.look_around()
        self.stage.tap("Right", "space", "Down", "m", self.random.choice("kdt"))

    def _open_puzzle(self, number: int, variant: int) -> None:
        self.app.open_puzzle(number, variant)
        self.stage.wait(lambda: Command.HINT in self.app.mode.commands())
        self.stage.tap("k")  # An earlier trial may be waiting in it.

    def duel(self) -> None:
        self.stage.choose("&Game", "&Go to", "&Duel")
        self.look_around()
        self._click([self.random.choice(CELLS)])
        self.stage.choose("&Game", "Ne&w game")

    def reason(self) -> None:
        """Open some cells, select their numbers, drag across the board, and ask for Radar."""
        self.go_home()
        self._click(cells := self.random.sample(CELLS, 3))
        for cell in cells:
            click_cell(self.stage, cell, button=3)
        drag(self.stage, *self.random.sample(CELLS, 2))
        self.stage.choose("&View", "&Radar")
        self.answer()

    def _click(self, cells: list[Cell]) -> None:
        for cell in cells:
            if not self.app.dialog:
                click_cell(self.stage, cell)

    def _paste(self, rival: Challenge) -> None:
        """A message that was cut short comes first, and is refused."""
        stage, text = self.stage, message(self.app.language, SharedResult(rival), "A friend")
        stage.choose("&Game", "&Go to", "&Numbered game…")
        for pasted in (text[: self.random.randrange(len(text))], text):
            stage.root.clipboard_clear()
            stage.root.clipboard_append(pasted)
            stage.click_text("&Paste")
        stage.click_text("Play")
        self.look_around()


class LinesErrands(_Errands[Lines]):
    """The errands of Lines. They hurry the clock, so that a game takes a moment."""

    def each(self) -> list[Errand]:
        """In this order they pass through every mode."""
        return [
            *(self.win, self.clear_a_level, self.play_well, self.lose, self.watch, self.practise),
            *(self.versus, self.play_a_match, self.demo, self.open_a_slow_replay),
            *(self.choose_a_stage, self.clear_a_stage, self.leave_a_stage),
            *(self.leave_practice, self.save_a_copy),
            *(self.edit_appearance, *self.shared()),
        ]

    def moments(self) -> dict[str, bool]:
        """Whether each of the things that a long run must see is on the screen now."""
        mode, own = self.app.mode, self.app.solo.game
        return {
            "an absolute victory": own.won,
            "a lost game": own.lost,
            "a finished match": isinstance(mode, Versus) and mode.match.over,
            "a hint": isinstance(mode, Practice) and mode.hint is not None,
            "a replay's end": isinstance(mode, Watching) and mode.replay.at_end,
        }

    def go_home(self) -> None:
        """To a game that is always the same."""
        close_dialogs(self.stage)
        put_on_screen(self.stage, Game(seed=1999))

    def use_the_whole_theme(self) -> None:
        """The arrow of a drop-down list is added to a theme only when a dialog needs it."""
        super().use_the_whole_theme()
        self.stage.choose("&Game", "&Versus")
        close_dialogs(self.stage)

    def draw_everything(self) -> None:
        """A field makes its drop trail and the label of a wave at its first drop."""
        # The Game menu has an extra item for a player with a second game, and a new one has none.
        self._become(self.app.players.named(f"Chip {self.random.random()}"))
        self.clear_a_level()

    def win(self) -> None:
        self._clear(LEVELS[-1])

    def clear_a_level(self) -> None:
        self._clear(3)

    def _clear(self, level: int) -> None:
        """With one drop."""
        game = Game(level, seed=self.random.randrange(1, 9999), well=Well.parse("bRR..gbg"))
        game.pair = Pair(Chip("r"), Chip("r"))
        put_on_screen(self.stage, game)
        self.stage.tap("Return")
        self._hurry(20, lambda _game: Action.DROP)

    def play_well(self) -> None:
        self._resume()
        self._hurry(100, Bot().next_action)

    def lose(self) -> None:
        self._resume()
        self._hurry(300, lambda _game: Action.DROP)

    def watch(self) -> None:
        watch_file(self.app, self.random.choice(sorted(SAMPLE.glob("replays/*"))))
        self.stage.wait(lambda: isinstance(self.app.mode, Watching))

    def practise(self) -> None:
        self.watch()
        close_dialogs(self.stage)
        self.stage.tap("Next", "Right", "Control-p")
        self.answer()
        self.stage.tap("Control-z", "F3")

    def leave_practice(self) -> None:
        self.go_home()
        self.stage.tap("Control-g", "Return", "Return")
        self._hurry(3, lambda _game: Action.DROP)
        self.stage.tap("F2")

    def save_a_copy(self) -> None:
        self.watch()
        close_dialogs(self.stage)
        copy = str(self.app.store.folder / "copy.replay")
        with patch("tkinter.filedialog.asksaveasfilename", return_value=copy):
            self.stage.tap("Control-s")
        self.stage.wait(lambda: self.app.dialog and "copy.replay" in self.stage.words())

    def versus(self) -> None:
        """The match is left under way, and another game is asked for."""
        self._begin_match()
        self._hurry(30, lambda _game: None)
        self.stage.tap("F2")

    def play_a_match(self) -> None:
        free = self.random.random() < 0.5
        rounds = self.app.settings[VERSUS_ROUNDS] = 1 if free else 2
        self._begin_match(free)
        for _round in range(rounds):
            self._resume()
            self._hurry(600, lambda _game: Action.DROP)

    def choose_a_stage(self) -> None:
        self.go_home()
        self.stage.choose("&Game", "&Stages")
        close_dialogs(self.stage)

    def clear_a_stage(self) -> None:
        self.go_home()
        chosen = self.random.choice(stages())
        lines_stages.open_stage(self.stage, chosen.number)
        lines_stages.play(self.stage, chosen.solution)

    def leave_a_stage(self) -> None:
        """It is left far enough in for the question to be asked."""
        self.go_home()
        lines_stages.open_stage(self.stage, 33)
        lines_stages.play(self.stage, [Action.DROP] * 4)
        self.stage.tap("Escape")

    def edit_appearance(self) -> None:
        self.stage.choose("&View", "&Appearance")

    def demo(self) -> None:
        self.stage.choose("&Game", "P&ractice and replays", "&Demo")
        self._hurry(30, lambda _game: None)

    def open_a_slow_replay(self) -> None:
        """With no patience, any file is slow enough for the dialog that says so."""
        with patch("common.lines.replay.dialog._PATIENCE_SECONDS", 0):
            watch_file(self.app, SAMPLE / "replays/last-game.replay")
        self.stage.settle()

    def _begin_match(self, free: bool = False) -> None:
        self.stage.choose("&Game", "&Versus")
        ladder = self.app.language("Ladder")
        for _question in range(2):  # An earlier match may be given up, and a name asked for.
            if self.app.dialog and self.app.dialog.title != ladder:
                self.answer()
        if free and self.app.dialog and self.app.dialog.title == ladder:
            self.stage.click_text("&Free match…")
        self.answer()
        self.look_around()
        self._resume()

    def _resume(self) -> None:
        if not (self.app.dialog or self.app.mode.running):
            self.stage.tap("Return")

    def _hurry(self, steps: int, choose: Callable[[Game], Action | None]) -> None:
        """Each step is a tenth of a second of play. Only some of them are drawn."""
        app = self.app
        for step in range(steps):
            mode = app.mode
            if not mode.running:
                break
            if mode.game.pair and (action := choose(mode.game)):
                for kind in mode.action_kinds[1:2]:
                    mode.press(kind[action.name])
                    mode.release(kind[action.name])
            mode.advance(100)
            if step % 10 == 0:
                self.stage.update()
                app.act(lambda: None)
        app.act(lambda: None)
