"""The card of a won hunt, and the review's summary, in the real window."""

import pytest

from common.audio.effect import Effect
from common.foxhunt.board.cell_looks import Accent, Sprite
from common.foxhunt.daily.codes import read_game
from common.foxhunt.grid import CELLS
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.hunt.saved import Hunt
from common.foxhunt.rules import Game, Options, deal
from common.foxhunt.solver import best_move
from tools.scenes.foxhunt import click_cell

from ..window import become, catch, game_of, offered, press

FOXES = deal(7, 5)


@pytest.fixture
def stage(open_game, monkeypatch):
    monkeypatch.setattr("common.foxhunt.hunt.win_mode._FOXES_SHOW_MS", 300)
    stage = open_game("foxhunt", "[general]\nplayer = Anna")
    stage.app.session.own = stage.app.session.hunt = Hunt(7, 5, Options())
    return stage


def card(stage):
    """Once all its figures are known."""
    screen = stage.app.screen
    stage.wait(lambda: screen.card and all(f.value != "…" for f in screen.card.card.figures))
    return screen.card.card


def test_the_card_sets_the_moves_beside_par_and_the_players_own_best(stage, sounds):
    for name, moves in (("Boris", 3), ("Anna", 9)):
        table(stage.app.store.records, 5).enter(Record(name, moves, 0, Options(), 20270131, 1))
    solved = Game(FOXES)
    while not solved.won:
        solved.probe(best_move(solved.view()))
    catch(stage)
    assert {cell for cell, f in stage.app.board.faces.items() if f.sprite is Sprite.FOX} == FOXES
    shown = card(stage)
    assert [figure[:2] for figure in shown.figures] == [
        ("Moves", "5"),
        ("Par", str(solved.moves)),
        ("Old best", "9"),
    ]
    assert (shown.remarks, sounds[-1][0]) == (["Your best hunt yet!"], Effect.RECORD)
    *points, total = (int(value.replace("−", "-").lstrip("=")) for _name, value in shown.items)
    assert sum(points) == total == game_of(stage).score
    assert shown.items[0] == ("Catches", "+2500") and ("Rescans", "−125") in shown.items
    assert "Par is how many moves" in shown.footnote
    stage.wait(lambda: stage.timers() == 0)


def test_the_cards_buttons_copy_review_and_deal(stage):
    catch(stage)
    card(stage)
    stage.click(stage.app.screen.card.buttons[2])
    assert read_game(stage.root.clipboard_get())[:4] == (7, 5, Options(), 5)
    stage.click(stage.app.screen.card.buttons[1])
    assert card(stage).title == "Review of the hunt"
    stage.tap("Escape")
    stage.click(stage.app.screen.strip.buttons[0])
    stage.click(stage.app.screen.card.buttons[0])
    assert (stage.app.screen.card, game_of(stage).moves) == (None, 0)


@pytest.mark.parametrize("how", ["Escape", "space", "Left", "board", "card"])
def test_a_key_or_a_click_puts_the_card_away(stage, monkeypatch, how):
    monkeypatch.setattr("common.foxhunt.hunt.win_mode._FOXES_SHOW_MS", 60_000)
    catch(stage)
    click_cell(stage, max(FOXES))  # The second half of a double click must not stop the card.
    timer = stage.app.mode.win._timer
    assert timer.waiting
    timer.start(0)
    card(stage)
    if how in ("board", "card"):
        stage.click(getattr(stage.app.screen, how))
    else:
        stage.tap(how)
    assert stage.app.screen.card is None


@pytest.mark.parametrize("key", ["Escape", "F2"])
def test_a_key_keeps_the_card_from_coming(stage, monkeypatch, key):
    monkeypatch.setattr("common.foxhunt.hunt.win_mode._FOXES_SHOW_MS", 60_000)
    catch(stage)
    stage.tap(key)
    stage.wait(lambda: stage.timers() == 0, 10)
    assert stage.app.screen.card is None


def test_a_practice_win_sounds_no_record_and_its_card_outlives_a_rebuild(open_game, sounds):
    stage = open_game("foxhunt", game=7)
    catch(stage)
    stage.click(stage.app.screen.strip.buttons[0])
    stage.choose("&View", "&Language", "Русский")
    assert (card(stage).title, sounds[-1][0]) == ("Победа за 5 ходов!", Effect.WIN)


def test_a_review_opens_on_a_summary_and_jumps_between_mistakes(stage):
    game, screen, wasted = game_of(stage), stage.app.screen, {}
    corner = next(cell for cell in CELLS if cell not in FOXES)
    click_cell(stage, corner)  # as good as any other first move
    while not game.won:
        if game.shaded and len(wasted) < 2 and game.moves % 2:
            wasted[game.moves] = min(game.shaded)
        click_cell(stage, wasted.get(game.moves) or best_move(game.view()))
    stage.tap("F9")
    assert card(stage).figures[2][:2] == ("Mistakes", "2")
    framed = {cell for cell, face in screen.board.faces.items() if face.accent is Accent.WRONG}
    assert framed == set(wasted.values())
    first, second = wasted
    visited = [stage.tap(key) or stage.app.mode.index for key in ("Down", "Down", "Up", "Up", "Up")]
    assert visited == [first, second, first, -1, second]
    assert "Mistake 2 of 2." in screen.status.text
    stage.click(screen.strip.buttons[2])
    stage.click(screen.card.buttons[0])
    assert stage.app.mode.index == first
    click_cell(stage, corner)
    assert "No cell was better" in screen.status.text
    assert tuple(screen.board.coords("best")) == screen.board.box(corner, 1)


def test_the_panel_follows_a_name_changed_in_another_mode_and_offers_it(stage):
    stage.choose("&Game", "&Go to", "&Duel")
    become(stage, "Boris")
    stage.choose("&Game", "&Go to", "&Back to my game")
    assert stage.app.screen.panel.name.get() == "Boris"
    assert "Boris" in offered(stage, stage.app.screen.panel.name)


def test_a_first_win_is_itself_the_players_best(open_game):
    stage = open_game("foxhunt")
    for fox in sorted(game_of(stage).foxes):
        click_cell(stage, fox)
    press(stage, "Result")
    assert stage.app.screen.card.card.figures[2][:2] == ("Your best", "5")
