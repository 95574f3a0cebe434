"""Finding the user's music."""

import sys

from common.audio.music_folder import music_folder


def test_it_is_the_folder_that_the_system_names_or_music_or_home(tmp_path, monkeypatch):
    if sys.platform == "win32":
        assert music_folder().name == "Music"
        return
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    (tmp_path / "user-dirs.dirs").write_text('XDG_MUSIC_DIR="$HOME/Моя музыка"\n', "utf-8")
    assert music_folder() == tmp_path
    for name in ("Music", "Моя музыка"):
        (tmp_path / name).mkdir()
        assert music_folder() == tmp_path / name
