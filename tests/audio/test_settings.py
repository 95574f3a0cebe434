from contextlib import closing

import pytest

from common.audio.playlist import BUILT_IN, Track
from common.audio.settings import SETTINGS, VOLUME, load_playlist, reload_playlist, save_playlist
from common.storage.store import Store

EMPTY = Track("", None)


def launch(folder):
    return closing(Store(folder, SETTINGS))


def test_a_new_folder_has_the_built_in_tunes(tmp_path):
    with launch(tmp_path) as store:
        assert load_playlist(store.settings) == [*BUILT_IN, *[EMPTY] * 7]


def test_one_track_key_leaves_the_other_rows_empty(tmp_path):
    (tmp_path / "settings.ini").write_text("[music]\ntrack2 = a;b.mp3\nduration2 = 3,5\nvolume = 7")
    with launch(tmp_path) as store:
        assert load_playlist(store.settings) == [EMPTY, Track("a;b.mp3", 185), *[EMPTY] * 8]
        assert store.settings[VOLUME] == 7


def test_a_bad_duration_is_named_and_its_tune_plays_to_the_end(tmp_path):
    (tmp_path / "settings.ini").write_text("[music]\ntrack1 = a.mp3\nduration1 = 3.75")
    with launch(tmp_path) as store:
        assert load_playlist(store.settings)[0] == Track("a.mp3", None)
        assert "duration1" in str(*store.take_notices())


def test_a_saved_playlist_is_there_at_the_next_launch_even_if_empty(tmp_path):
    for tracks in ([EMPTY, Track("мелодии\\100% #1.au", 185), *[EMPTY] * 7, BUILT_IN[0]], []):
        with launch(tmp_path) as store:
            save_playlist(store.settings, tracks)
        with launch(tmp_path) as store:
            assert load_playlist(store.settings) == (tracks or [EMPTY] * 10)


@pytest.mark.parametrize("ini", [None, "[music]\nvolume = 5"], ids=["new", "with no track"])
def test_two_games_each_save_only_their_own_row(tmp_path, ini):
    if ini:
        (tmp_path / "settings.ini").write_text(ini)
    fourth, fifth = Track("a.mp3", 60), Track("b.mp3", None)
    with launch(tmp_path) as one, launch(tmp_path) as other:
        save_playlist(one.settings, [*BUILT_IN, fourth])
        one.close()
        save_playlist(other.settings, [*BUILT_IN, EMPTY, fifth])
    with launch(tmp_path) as store:
        assert load_playlist(store.settings) == [*BUILT_IN, fourth, fifth, *[EMPTY] * 5]


def test_reading_the_playlist_again_keeps_a_change_that_is_not_saved_yet(tmp_path):
    (tmp_path / "settings.ini").write_text("[music]\ntrack1 = a.mp3")
    settings = Store(tmp_path, SETTINGS, read_only=True).settings
    save_playlist(settings, [Track("b.mp3", None)])
    assert reload_playlist(settings)[0].source == "b.mp3"
