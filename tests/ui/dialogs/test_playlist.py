"""The playlist editor, in both games."""

import shutil
import wave
from tkinter import ttk

import pytest

from common.audio.music_folder import music_folder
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


def file_fields(stage):
    return [entry.get() for entry in stage.controls(ttk.Entry)[::2]]


def browse(stage, row, *files):
    """Choose these in the system's dialog. Returns the folder in which it opened."""
    asked = {}

    def choose(*options):
        asked.update(zip(options[::2], options[1::2], strict=True))
        return tuple(map(str, files))

    stage.root.tk.createcommand("tk_getOpenFile", choose)
    stage.click(stage.controls(ttk.Button)[row - 1])
    assert stage.root.getboolean(asked["-multiple"])
    return asked["-initialdir"]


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
    type_row(stage, 1, TUNE)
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


@pytest.mark.parametrize("duration", [None, "0"])
def test_choosing_the_radio_button_alone_removes_the_tune_whatever_its_duration(stage, duration):
    assert file_fields(stage) == [""] * 10
    stage.click(stage.controls(ttk.Radiobutton)[3])
    type_row(stage, 2, duration=duration)
    stage.tap("Return")
    assert playlist(stage) == [BUILT_IN[0], EMPTY, EMPTY, EMPTY]


def test_a_duration_alone_keeps_the_tune_and_shows_it_by_name(stage):
    type_row(stage, 1, duration="20")
    assert stage.controls(ttk.Radiobutton)[1].instate(["selected"])
    assert file_fields(stage)[0] == "Kalinka"
    stage.tap("Return")
    assert playlist(stage)[0] == ("builtin:1", 20)


@pytest.mark.parametrize("mend", ["file", "duration", "radio button"])
def test_a_message_goes_when_its_own_row_is_changed(stage, mend):
    type_row(stage, 3, TUNE, "0")
    stage.tap("Return")
    type_row(stage, 4, TUNE)
    assert "Row 3: " in stage.words()
    if mend == "radio button":
        stage.click(stage.controls(ttk.Radiobutton)[4])
    else:
        type_row(stage, 3, *(["other.wav"] if mend == "file" else [None, "5"]))
    assert "Row 3: " not in stage.words() and "type the duration" in stage.words()


def test_the_dialog_shows_what_the_other_game_has_saved(stage, tmp_path):
    stage.tap("Escape")
    (tmp_path / "settings.ini").write_text("[music]\ntrack4 = theirs.mp3", "utf-8")
    stage.choose(*MENUS[stage.app.name])
    assert "theirs.mp3" in stage.words()
    assert stage.app.jukebox.player.track == ("theirs.mp3", None)


@pytest.mark.parametrize(
    ("source", "duration", "cause"),
    [
        (TUNE, "3.60", "less than 60"),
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


def test_browse_opens_in_the_music_folder_and_then_in_the_last_one(stage, open_game, tmp_path):
    album = tmp_path / "Мой альбом"
    album.mkdir()
    assert browse(stage, 2, shutil.copy(tmp_path / TUNE, album)) == str(music_folder())
    assert browse(stage, 5) == str(album)
    stage.tap("Return")
    assert playlist(stage)[1] == (f"Мой альбом/{TUNE}", None)
    stage.quit()
    stage = open_game(stage.app.name)
    stage.choose(*MENUS[stage.app.name])
    assert browse(stage, 1) == str(album)
    shutil.rmtree(album)
    assert browse(stage, 1) == str(music_folder())


def test_several_files_fill_the_row_and_the_empty_ones_after_it(stage, tmp_path):
    files = [shutil.copy(tmp_path / TUNE, tmp_path / f"{name} {{.wav") for name in "abc"]
    browse(stage, 9, *files)
    assert "Added 2 of 3 files" in stage.words()
    browse(stage, 1, *files)
    stage.tap("Return")
    sources = [track.source[:1] for track in load_playlist(stage.app.settings)]
    assert sources == ["a", "g", "b", "c", "", "", "", "", "a", "b"]


def test_the_built_in_tunes_come_back_into_empty_rows(stage):
    stage.click_text("&Built-in tunes")
    assert file_fields(stage)[:4] == ["", "", "The Birch Tree", "Minuet in G"]
    stage.tap("Return")
    assert playlist(stage) == [BUILT_IN[0], ("gone.mid", None), *BUILT_IN[1:]]
