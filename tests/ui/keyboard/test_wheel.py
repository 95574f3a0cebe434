"""Long text scrolls as far as the wheel or the fingers go."""

import tkinter as tk

import pytest

from common.ui.keyboard import wheel

needs_tk_9 = pytest.mark.skipif(tk.TkVersion < 9, reason="only Tk 9 tells of a touchpad")


@pytest.fixture(params=["foxhunt", "lines"])
def scrolled(request, open_game):
    """Sends the rules an event for each delta, and returns how many lines down they went."""
    stage, moves = open_game(request.param), []
    stage.tap("F1")
    stage.dialog.scroll = moves.append

    def send(sequence, *deltas):
        moves.clear()
        for delta in deltas:
            stage.dialog.canvas.event_generate(sequence, delta=delta)
        stage.update()
        return sum(moves)

    return send


def test_a_notch_is_three_lines_and_its_parts_add_up(scrolled, monkeypatch):
    monkeypatch.setattr(wheel, "on_mac", lambda: False)
    assert scrolled("<MouseWheel>", -120) == 3
    assert scrolled("<MouseWheel>", 240) == -6
    assert scrolled("<MouseWheel>", *[-8] * 15) == 3
    assert scrolled("<Shift-MouseWheel>", -120) == 0


def test_a_macs_tk_8_counts_in_lines(scrolled, monkeypatch):
    monkeypatch.setattr(wheel, "on_mac", lambda: True)
    monkeypatch.setattr(tk, "TkVersion", 8.6)
    assert scrolled("<MouseWheel>", -1, 0, -1) == 2
    assert scrolled("<MouseWheel>", 7) == -7


@needs_tk_9
def test_a_touchpad_counts_in_pixels_and_its_sideways_part_is_ignored(scrolled, monkeypatch):
    monkeypatch.setattr(wheel, "on_windows", lambda: False)

    def packed(across, up):
        return across << 16 | up & 0xFFFF

    assert scrolled("<TouchpadScroll>", *[packed(0, -2)] * 30) == 4
    assert scrolled("<TouchpadScroll>", packed(-40, 30)) == -2
    assert scrolled("<TouchpadScroll>", packed(50, 0)) == 0


@needs_tk_9
def test_on_windows_a_touchpad_counts_as_the_wheel_does(scrolled, monkeypatch):
    monkeypatch.setattr(wheel, "on_windows", lambda: True)
    assert scrolled("<TouchpadScroll>", *[10] * 12) == -3
