"""What a launch does while it waits for the display."""

import os
import subprocess
import sys

import pytest

from common.ui.display import warm_up
from tools import PROJECT

# In a process of its own, since all the windows of one process share Tk's colours.
COUNT_REQUESTS = """
import sys, tkinter as tk
from common.ui.display import open_display, warm_up

root = open_display("lines")
if sys.argv[1] == "warm":
    warm_up(root, meanwhile=lambda: None)
root.update()
canvas, image = tk.Canvas(root), tk.PhotoImage(width=1, height=1)
serials = []  # an event bears the number of the next request to the display
root.bind("<<Count>>", lambda event: serials.append(event.serial))
root.event_generate("<<Count>>")
canvas.create_image(0, 0, image=image)
root.event_generate("<<Count>>")
print(serials[1] - serials[0])
"""


def requests_for_the_first_image(start):
    return int(subprocess.check_output([sys.executable, "-c", COUNT_REQUESTS, start], cwd=PROJECT))


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 is asked for colours one by one")
def test_after_the_warm_up_an_image_does_not_ask_for_its_colours_again():
    assert requests_for_the_first_image("warm") < 50 < requests_for_the_first_image("cold")


def test_the_warm_up_finishes_the_other_work_and_shows_nothing(root):
    done = []
    warm_up(root, meanwhile=lambda: done.append(True))
    assert done == [True]
    root.deiconify()
    root.update()
    children = root.tk.splitlist(root.tk.call("winfo", "children", root))
    assert not any(root.tk.call("winfo", "ismapped", child) for child in children)


COPY_AND_EXIT = """
import sys
from common.ui.display import close_display, open_display

root = open_display("foxhunt")
root.deiconify()
root.update()
root.clipboard_clear()
root.clipboard_append(sys.argv[1])
root.update()
close_display(root)
"""
PASTE = "import tkinter; print(ascii(tkinter.Tk().clipboard_get()))"


@pytest.mark.skipif(sys.platform == "linux", reason="X11 leaves this to a clipboard manager")
def test_copied_text_outlives_the_game():
    """A new process pastes. If this one has ever copied, its Tk may answer with its own text."""
    result = f"Охота на лис 🦊\n{os.getpid()}"
    subprocess.run([sys.executable, "-c", COPY_AND_EXIT, result], cwd=PROJECT, check=True)
    pasted = subprocess.check_output([sys.executable, "-c", PASTE], text=True)
    assert pasted.strip() == ascii(result)


# Prints the window's size, and where every part of Music lies.
MEASURE = """
import sys
from pathlib import Path
from common.lines.app import App
from tools.stage import staged

with staged(App, Path(sys.argv[1]), lang="ru", scale=int(sys.argv[2]) or None) as stage:
    stage.app.edit_playlist()
    stage.settle()
    canvas = stage.dialog.canvas
    boxes = [canvas.bbox(item) or () for item in canvas.find_withtag("dialog")]
    print(stage.root.winfo_width(), stage.root.winfo_height(), *(n for box in boxes for n in box))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Xft.dpi is a resource of X11")
@pytest.mark.parametrize(
    ("dpi", "asked", "scale"), [(144, 150, 150), (192, 0, 200), (192, 100, 100)]
)
def test_a_desktop_scaled_by_xft_dpi_looks_exactly_as_that_scale(tmp_path, dpi, asked, scale):
    def measure(dpi, scale):
        (tmp_path / "resources").write_text(f"Xft.dpi: {dpi}\n")
        command = [sys.executable, "-c", MEASURE, tmp_path, str(scale)]
        variables = os.environ | {"XENVIRONMENT": str(tmp_path / "resources")}
        return list(map(int, subprocess.check_output(command, cwd=PROJECT, env=variables).split()))

    # Tk keeps the screen's size in whole millimetres, so a long line may end a little sooner.
    assert measure(dpi, asked) == pytest.approx(measure(96, scale), rel=0.01)
