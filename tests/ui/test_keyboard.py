import sys
from types import SimpleNamespace

import pytest

from common.ui.keyboard import HeldKeys, key_name

P_KEY = ord("P") if sys.platform == "win32" else 33


def event(keysym, char="", keycode=P_KEY, state=0, time=0):
    return SimpleNamespace(keysym=keysym, char=char, keycode=keycode, state=state, time=time)


@pytest.mark.parametrize(
    ("pressed", "name"),
    [
        (event("p", "p"), "P"),
        (event("P", "P", state=0x2), "P"),
        (event("Cyrillic_ze", "з"), "P"),
        (event("З", "З", state=0x2), "P"),
        (event("??", "\x10", state=0x4), "Ctrl+P"),
        (event("Cyrillic_ze", "", state=0x4), "Ctrl+P"),
        (event("l", "l"), "L"),  # on Dvorak, the letter counts and not its place
        (event("KP_Enter"), "Return"),
    ],
)
def test_a_key_has_one_name_on_any_layout(pressed, name):
    assert key_name(pressed) == name


@pytest.fixture
def keys(root):
    released = []
    return HeldKeys(root, released.append), released


@pytest.mark.parametrize("time", [500, 501])
def test_x11s_repeat_is_neither_a_release_nor_a_press(keys, root, time):
    held, released = keys
    assert held.is_fresh(event("Left", time=1))
    held.release(event("Left", time=500))
    assert not held.is_fresh(event("Left", time=time))
    root.update()
    assert released == []


def test_windows_repeat_is_no_press(keys, root):
    held, released = keys
    assert [held.is_fresh(event("Left", time=time)) for time in (1, 500, 530)] == [
        True,
        False,
        False,
    ]
    held.release(event("Left", time=540))
    root.update()
    assert released == ["Left"]


def test_two_taps_within_one_frame_are_two_taps(keys):
    held, released = keys
    held.is_fresh(event("Left", time=1))
    held.release(event("Left", time=3))
    assert held.is_fresh(event("Left", time=5))
    assert released == ["Left"]
