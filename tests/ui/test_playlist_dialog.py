"""The playlist editor, in both games."""

import wave
from tkinter import ttk

import pytest

from common.audio.playlist import BUILT_IN, Track
from common.audio.settings import VOLUME, load_playlist

MENUS = {"foxhunt": ("&Music", "Play&list…"), "lines": ("&Options", "&Music")}
EMPTY = Track("", None)
TUNE = "-песня [1] $&.WAV"


@pytest.fixture(params=MENUS)
def stage(request, open_game, tmp_path):
    with wave.open(str(tmp_path / TUNE), "wb") as tune:
        tune.setparams((1, 2, 8000, 0, "NONE", ""))
        tune.writeframes(bytes(1600))
    (tmp_path / "notes.mp3").write_text("not sound")
    stage = open_game(request.param, "[music]\ntrack1 = builtin:1\ntrack2 = gone.mid")
    stage.choose(*MENUS[request.param])
    return stage


def type_row(stage, row, source=None, duration=None):
    for entry, text in zip(
        stage.controls(ttk.Entry)[2 * row - 2 :], (source, duration), strict=False
    ):
        if text is not None:
            stage.fill(entry, text)


def playlist(stage):
    return load_playlist(stage.app.settings)[:4]


def test_done_keeps_the_changed_rows_and_checks_no_other(stage, tmp_path):
    type_row(stage, 1, duration="3,5")
    type_row(stage, 4, f'"{tmp_path / TUNE}"', "185")
    stage.controls(ttk.Scale)[0].set(35)
    stage.click_text("Done")
    assert playlist(stage) == [("builtin:1", 185), ("gone.mid", None), EMPTY, (TUNE, 185)]
    assert (stage.app.jukebox.player.count, stage.app.settings[VOLUME]) == (3, 35)


def test_discarding_keeps_nothing(stage):
    before = playlist(stage)
    type_row(stage, 1, "")
    stage.controls(ttk.Scale)[0].set(35)
    if stage.app.name == "lines":
        stage.click(stage.app.screen, (3, 3))
    else:
        stage.click_text("Cancel")
    assert (stage.app.dialog, playlist(stage), stage.app.settings[VOLUME]) == (None, before, 80)


def test_a_change_counts_only_while_its_radio_button_is_chosen(stage):
    keep, change = stage.controls(ttk.Radiobutton)[:2]
    type_row(stage, 1, TUNE, "0")
    assert change.instate(["selected"])
    stage.click(keep)
    stage.tap("Return")
    assert (stage.app.dialog, playlist(stage)[0]) == (None, BUILT_IN[0])


def test_an_empty_file_field_removes_the_tune_whatever_its_duration(stage):
    type_row(stage, 2, "", "0")
    stage.tap("Return")
    assert playlist(stage) == [BUILT_IN[0], EMPTY, EMPTY, EMPTY]


@pytest.mark.parametrize(
    ("source", "duration", "cause"),
    [
        (TUNE, "3.60", "fewer than 60"),
        (TUNE, "0", "zero"),
        ("gone.wav", "", "no such file"),
        ("notes.mp3", "", "not MP3, WAV, AU or MIDI"),
    ],
)
def test_a_bad_row_keeps_the_dialog_open_and_is_named(stage, source, duration, cause):
    type_row(stage, 10, source, duration)
    stage.tap("Return")
    assert "Row 10: " in stage.words() and cause in stage.words()
    assert stage.app.jukebox.player.count == 2


def test_browse_starts_from_the_current_file_and_chooses_the_row(stage, tmp_path):
    asked = []
    stage.root.tk.createcommand(
        "tk_getOpenFile", lambda *options: asked.extend(options) or str(tmp_path / TUNE)
    )
    stage.click(stage.controls(ttk.Button)[1])
    stage.tap("Return")
    assert "gone.mid" in asked
    assert playlist(stage)[1] == (TUNE, None)


def test_the_built_in_tunes_come_back_into_empty_rows(stage):
    stage.click_text("&Built-in tunes")
    stage.tap("Return")
    assert playlist(stage) == [BUILT_IN[0], ("gone.mid", None), *BUILT_IN[1:]]
