import sys

import pytest

from common.ui.keyboard import HeldKeys, Key

P_KEY = ord("P") if sys.platform == "win32" else 33
CAPS_LOCK, CONTROL = 0x2, 0x4


def key(keysym, number=0, state=0, time=0):
    """Every key is in P's place."""
    return Key(".", keysym, number, P_KEY, state, time)


@pytest.mark.parametrize(
    ("pressed", "name"),
    [
        (key("p", 0x70), "P"),
        (key("P", 0x50, CAPS_LOCK), "P"),
        (key("Cyrillic_ze", 0x6DA), "P"),
        (key("Cyrillic_ZE", 0x6FA, CAPS_LOCK), "P"),
        (key("Cyrillic_ze", 0x6DA, CONTROL), "Ctrl+P"),
        (key("З", 0x417, CAPS_LOCK), "P"),
        (key("??", 0x3C0, CONTROL), "Ctrl+P"),  # Greek: the place counts
        (key("l", 0x6C), "L"),  # Dvorak: the letter counts, and not its place
        (key("Cyrillic_pe", 0x6D0), "G"),  # so too on phonetic Russian, as X11 numbers it
        (key("U043F", 0x100043F), "G"),
        (key("??", 0x43F), "G"),  # and as Windows does
        (key("KP_Enter", 0xFF8D), "Return"),
    ],
)
def test_a_key_has_one_name_on_any_layout(pressed, name):
    assert pressed.name == name


def test_no_key_is_asked_for_its_text_which_x11s_tk_would_never_free(open_game):
    root = open_game("lines").root
    scripts = [root.bind(sequence) for sequence in ("<KeyPress>", "<KeyRelease>")]
    assert all("%K" in script and "%A" not in script for script in scripts)


@pytest.fixture
def keys(root):
    released = []
    return HeldKeys(root, released.append), released


@pytest.mark.parametrize("time", [500, 501])
def test_a_release_and_a_press_at_one_moment_are_a_repeat_except_on_windows(keys, root, time):
    held, released = keys
    assert held.is_fresh(key("Left", time=1))
    held.release(key("Left", time=500))
    fresh = held.is_fresh(key("Left", time=time))
    root.update()
    assert (fresh, released) == ((True, ["Left"]) if sys.platform == "win32" else (False, []))


def test_a_press_with_no_release_before_it_is_a_repeat(keys, root):
    held, released = keys
    fresh = [held.is_fresh(key("Left", time=time)) for time in (1, 500, 530)]
    assert fresh == [True, False, False]
    held.release(key("Left", time=540))
    root.update()
    assert released == ["Left"]


def test_two_taps_within_one_frame_are_two_taps(keys):
    held, released = keys
    held.is_fresh(key("Left", time=1))
    held.release(key("Left", time=3))
    assert held.is_fresh(key("Left", time=5))
    assert released == ["Left"]
