"""Values in force, and what a save does to the file."""

import random

import pytest

from common.launch import SETTINGS
from common.storage.settings import flag
from common.storage.store import Store
from tools.stress.files import settle

from .support import DECLARED, DIAGONALS, FOXES, LANGUAGE, MUSIC, PLAYER, TRACKS, files, look, told


@pytest.fixture
def ini(folder):
    return folder / "settings.ini"


def test_a_new_file_has_every_key_under_a_comment(ini, launch):
    launch()
    lines = ini.read_text("utf-8").splitlines()
    for setting in DECLARED:
        at = lines.index(f"{setting.key} = {setting.write(setting.default)}".strip())
        assert lines[at - 1] == f"; {setting.comment.splitlines()[-1]}"


def test_a_save_touches_only_the_changed_keys(ini, launch):
    before = (
        "Mine!\r\n[FoxHunt]\r\nfoxes=1\r\n  Foxes=2 ; plenty\r\nodd = key\r\nmusic = Да\r\n"
        "\r\n; About the next\r\n[other]\r\nfoxes = 3\r\n"
    )
    ini.write_bytes(before.encode())
    store = launch()
    store.settings[FOXES] = 9
    store.settings[MUSIC] = True
    store.settings[DIAGONALS] = False
    store.settings[LANGUAGE] = "en"
    store.close()
    assert ini.read_bytes().decode() == (
        "Mine!\r\n[FoxHunt]\r\nfoxes=1\r\n  Foxes= 9 ; plenty\r\nodd = key\r\nmusic = Да\r\n"
        "; Bearings count diagonals.\r\ndiagonals = no\r\n"
        "\r\n; About the next\r\n[other]\r\nfoxes = 3\r\n"
        "\r\n[general]\r\n; auto, ru or en.\r\nlanguage = en\r\n"
    )


def test_a_save_keeps_what_others_have_changed_since(folder, launch):
    first, second = launch(), launch()
    for store, setting, value in [(first, FOXES, 7), (second, FOXES, 8), (first, PLAYER, "Ann")]:
        store.settings[setting] = value
        settle(store)
    settings = look(folder).settings
    assert (settings[FOXES], settings[PLAYER]) == (8, "Ann")


def test_only_save_writes_a_value_that_is_in_force_already(folder, ini, launch):
    ini.touch()
    store = launch()
    store.settings[FOXES] = FOXES.default
    assert not store.busy
    assert ini.read_text("utf-8") == ""
    store.settings.save({FOXES: FOXES.default})
    store.close()
    assert "foxes = " in ini.read_text("utf-8")


@pytest.mark.parametrize(
    "bad", ["0", "100", "many", "", "1.5", "{0}", "\x1b[2J", "9" * 10**5], ids=len
)
def test_a_bad_value_falls_back_alone_and_its_key_is_named(ini, launch, bad):
    ini.write_bytes(f"[foxhunt]\nfoxes = {bad}\nmusic = yes\n".encode())
    store = launch()
    assert (store.settings[FOXES], store.settings[MUSIC]) == (FOXES.default, True)
    [notice] = told(store)
    assert "foxes in [foxhunt]" in notice
    assert notice.isprintable()
    assert len(notice) < 200


@pytest.mark.parametrize("junk", [bytes(300), random.Random(1).randbytes(9000)], ids=len)
def test_a_file_that_is_not_text_is_kept_under_another_name(folder, ini, launch, junk):
    ini.write_bytes(junk)
    [notice] = told(launch())
    assert "not a text file" in notice
    assert "settings.damaged-1.ini" in notice
    assert files(folder)["settings.damaged-1.ini"] == junk
    assert "foxes = " in ini.read_text("utf-8")


def test_a_file_deleted_during_play_comes_back_with_the_values_in_force(folder, ini, launch):
    ini.write_bytes(b"[foxhunt]\nfoxes = 9")
    store = launch()
    ini.unlink()
    store.settings[MUSIC] = True
    store.close()
    assert look(folder).settings.as_text() == store.settings.as_text()


def test_a_file_at_the_limit_is_read_and_never_grown_past_it(ini, launch):
    full = b"[foxhunt]\nfoxes = 9\n;".ljust(1 << 20, b"-")
    ini.write_bytes(full)
    store = launch()
    assert store.settings[FOXES] == 9
    store.settings[MUSIC] = True
    store.close()
    assert "too large" in told(store)[0]
    assert ini.read_bytes() == full


@pytest.mark.parametrize(
    ("keys", "tracks"),
    [
        (b"", ["builtin:1", "builtin:2", "builtin:3"]),
        (b"track2 = a.mp3", ["", "a.mp3", ""]),
        (b"track1 =", ["", "", ""]),
    ],
)
def test_a_group_has_its_defaults_only_while_none_of_its_keys_is_there(folder, ini, keys, tracks):
    ini.write_bytes(b"[music]\n" + keys)
    assert [look(folder).settings[track] for track in TRACKS] == tracks


def test_setting_one_key_of_a_group_does_not_empty_the_rest(folder, ini, launch):
    ini.touch()
    store = launch()
    store.settings[TRACKS[1]] = "a.mp3"
    store.close()
    assert [look(folder).settings[track] for track in TRACKS] == ["builtin:1", "a.mp3", "builtin:3"]


def test_the_values_in_force_print_as_a_file_that_reads_the_same(folder, ini):
    settings = look(folder).settings
    printed = settings.as_text({LANGUAGE: "ru", PLAYER: " Аня"})
    assert printed.startswith('[general]\nlanguage = ru\nplayer = " Аня"\n\n[foxhunt]\nfoxes = 5\n')
    assert settings[LANGUAGE] == "auto"
    ini.write_bytes(printed.encode())
    assert look(folder).settings.as_text() == printed


def test_an_undeclared_setting_cannot_be_saved(launch):
    with pytest.raises(KeyError):
        launch().settings.save({flag("lines", "stray", False, ""): True})


@pytest.mark.parametrize("sign", ["%", " %", "% ; large", "\xa0%"])
def test_a_percent_sign_may_stand_where_the_menus_show_one(folder, ini, sign):
    ini.write_text(
        f"[general]\nscale = 150{sign}\n[music]\nvolume = 35{sign}\n[foxhunt]\nfoxes = 9{sign}",
        "utf-8",
    )
    store = Store(folder, SETTINGS, read_only=True)
    assert {"scale = 150", "volume = 35", "foxes = 5"} <= set(store.settings.as_text().splitlines())
    [notice] = told(store)
    assert "foxes in [foxhunt]" in notice


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (
            "[foxhunt]\nfoxes = 5\n[music]\nfoxes = 9",
            "foxes to [foxhunt]. This has no effect in [music].",
        ),
        (
            "[fox hunt]\nFoxes = 9\nlines = no",
            "foxes, lines to [foxhunt]. This has no effect in [fox hunt].",
        ),
        ("foxes = 9\n[general]", "foxes to [foxhunt]. This has no effect above the first section."),
        (
            "[general]\nmusic = yes\nodd = 1",
            "music to [foxhunt] / [lines]. This has no effect in [general].",
        ),
    ],
)
def test_a_known_key_in_the_wrong_section_is_named(folder, ini, text, advice):
    ini.write_text(text, "utf-8")
    store = Store(folder, SETTINGS, read_only=True)
    [notice] = told(store)
    assert advice in notice
    assert "\nfoxes = 5\n" in store.settings.as_text()


def test_a_flood_of_misplaced_keys_makes_few_messages(folder, ini):
    ini.write_text("".join(f"[s{number}]\nfoxes = 1\n" for number in range(999)), "utf-8")
    assert len(told(look(folder))) == 5
