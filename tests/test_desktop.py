"""Keys and clicks sent from outside reach a Tk program as a player's would."""

import sys
from contextlib import contextmanager

import pytest

from . import desktop
from .desktop import wait_until

# Writes down what happens to it, a line for each event.
WITNESS = """
import sys, time, tkinter as tk

log = open(sys.argv[1], "a", encoding="utf-8", buffering=1)
root = tk.Tk()
root.title(sys.argv[2])
root.geometry("320x200")
menu = tk.Menu(root)
menu.add_command(label="Menu")
root.config(menu=menu)
text = tk.StringVar()
entry = tk.Entry(root, textvariable=text)
entry.place(x=0, y=170)
entry.focus_set()
ALT = 0x20000 if sys.platform == "win32" else 8

def note(*words):
    print(*words, file=log)

def note_press(event):
    held = [name for name, bit in (("Control", 4), ("Alt", ALT), ("Shift", 1)) if event.state & bit]
    note("press", "-".join([*held, event.keysym]))
    return "break" if event.keysym in ("Tab", "Alt_L") or "Alt" in held else None

def open_dialog(event):
    dialog = tk.Toplevel(root)
    dialog.title("Dialog")
    dialog.transient(root)
    tk.Label(dialog).pack()
    dialog.wait_visibility()
    dialog.focus_force()

def close():
    note("close")
    root.protocol("WM_DELETE_WINDOW", root.destroy)

text.trace_add("write", lambda *_: note("text", text.get()))
entry.bind("<FocusIn>", lambda event: note("ready"))
entry.bind("<KeyPress>", note_press)
entry.bind("<KeyRelease>", lambda event: note("release", event.keysym) or "break")
entry.bind("<F5>", open_dialog)
entry.bind("<F6>", lambda event: time.sleep(0.5))
root.bind("<ButtonRelease>", lambda event: note("click", event.num, event.x, event.y))
root.protocol("WM_DELETE_WINDOW", close)
root.mainloop()
"""


class Witness:
    def __init__(self, process, window, log):
        self.process = process
        self.window = window
        self._log = log

    def seen(self, *kinds):
        *lines, _unfinished = self._log.read_text(encoding="utf-8", errors="replace").split("\n")
        return [line for line in lines if line.startswith(kinds)]

    def seen_up_to(self, last, *kinds):
        wait_until(lambda: last in self.seen(*kinds), what=repr(last))
        return self.seen(*kinds)


@contextmanager
def open_witness(folder, title):
    script, log = folder / "witness.py", folder / f"{title}.txt"
    script.write_text(WITNESS, encoding="utf-8")
    with desktop.launch([sys.executable, script, log, title]) as (process, window):
        witness = Witness(process, window, log)
        witness.seen_up_to("ready", "ready")
        yield witness


@pytest.fixture
def witness(tmp_path):
    with open_witness(tmp_path, "Свидетель") as witness:
        yield witness


def test_a_launched_window_is_shown_and_focused_and_tells_its_title_and_size(witness):
    window = witness.window
    assert window.is_shown and window.is_focused
    assert window.title == "Свидетель"
    wait_until(lambda: window.size == (320, 200))


def test_clicks_land_on_the_very_pixel_of_the_client_area(witness):
    witness.window.click(0, 0)
    witness.window.click(319, 199, "right")
    witness.window.click(17, 93)
    clicks = ["click 1 0 0", "click 3 319 199", "click 1 17 93"]
    assert witness.seen_up_to(clicks[-1], "click") == clicks


def test_each_tap_is_one_press_and_one_release_of_the_named_key(witness):
    keys = ["Left", "Right", "Up", "Down", "space", "Return", "Escape", "Tab", "F1", "F2", "Pause"]
    keys += ["BackSpace", "a", "z", "0", "9"]
    desktop.tap(*keys)
    events = [f"{action} {key}" for key in keys for action in ("press", "release")]
    assert witness.seen_up_to(events[-1], "press", "release") == events


def test_modifiers_are_down_for_their_key_alone(witness):
    desktop.tap("Control-n", "Alt-x", "Shift-q", "Control-Shift-Left", "z")
    presses = [line for line in witness.seen_up_to("press z", "press") if line[-2:] != "_L"]
    keys = ["Control-n", "Alt-x", "Shift-Q", "Control-Shift-Left", "z"]
    assert presses == [f"press {key}" for key in keys]


def test_a_pressed_key_stays_down_while_another_is_tapped(witness):
    desktop.press("Shift")
    desktop.tap("Up")
    desktop.release("Shift")
    assert witness.seen_up_to("release Shift_L", "press", "release") == [
        "press Shift_L",
        "press Shift-Up",
        "release Up",
        "release Shift_L",
    ]


def test_a_held_key_repeats_as_this_system_repeats_it(witness):
    with desktop.holding("Left"):
        wait_until(lambda: len(witness.seen("press")) >= 4)
    desktop.tap("z")
    *events, _, _ = witness.seen_up_to("release z", "press", "release")
    presses = events.count("press Left")
    if sys.platform == "win32":
        assert events == ["press Left"] * presses + ["release Left"]
    else:
        assert events == ["press Left", "release Left"] * presses


def test_text_of_any_script_reaches_even_a_busy_program_in_its_turn(witness):
    name = "Ёжик Fox-7 %$[é"
    desktop.tap("F6", "a")
    desktop.type_text(name)
    desktop.tap("z", "Return")
    witness.seen_up_to("press Return", "press")
    assert witness.seen("text")[-1] == f"text a{name}z"


def test_an_unknown_key_is_refused(witness):
    with pytest.raises(ValueError, match="Sideways"):
        desktop.tap("Sideways")


def test_closing_asks_the_program_which_may_decline(witness):
    witness.window.close()
    witness.seen_up_to("close", "close")
    assert witness.window.is_shown
    witness.window.close()
    assert witness.process.wait(30) == 0
    wait_until(lambda: not witness.window.is_shown)


def test_a_dialog_is_found_by_its_title_and_is_not_the_main_window(witness):
    desktop.tap("F5")
    dialog = desktop.find_window(witness.process.pid, "Dialog")
    dialog.wait_for_focus()
    assert dialog != witness.window
    assert desktop.find_window(witness.process.pid) == witness.window


def test_two_programs_are_told_apart_and_keys_follow_the_focus(witness, tmp_path):
    with open_witness(tmp_path, "Second") as second:
        assert second.window.title == "Second"
        desktop.tap("b")
        assert second.seen_up_to("press b", "press") == ["press b"]
        witness.window.focus()
        assert not second.window.is_focused
        desktop.tap("a")
        assert witness.seen_up_to("press a", "press") == ["press a"]
    assert second.process.poll() is not None


def test_a_program_started_by_a_launcher_counts_as_the_launchers():
    program = "from tkinter import *; root = Tk(); root.title('Child'); Label().pack(); mainloop()"
    launcher = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]])"
    with desktop.launch([sys.executable, "-c", launcher, program]) as (process, window):
        title = window.title
        window.close()
        assert (title, process.wait(30)) == ("Child", 0)


def test_a_program_that_ends_without_a_window_fails_the_launch():
    failure = pytest.raises(AssertionError, match="ended with status 3")
    with failure, desktop.launch([sys.executable, "-c", "raise SystemExit(3)"]):
        pass


def test_waiting_returns_the_first_true_result():
    results = iter([None, 0, "ready", "late"])
    assert wait_until(lambda: next(results)) == "ready"


def test_waiting_in_vain_quotes_the_condition():
    foxes = []
    with pytest.raises(TimeoutError, match=r"0\.05 s in vain for .*len\(foxes\) == 5"):
        wait_until(lambda: len(foxes) == 5, 0.05)
