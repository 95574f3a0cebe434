"""Timers go on when the clock is set back."""

import subprocess
import sys

from tools import PROJECT

# Tk keeps each timer's time of day, so setting the clock back an hour puts each off by an hour.
SET_THE_CLOCK_BACK = """
import sys
from pathlib import Path
from common.lines.app import App
from tools.stage import staged

def set_back():
    stage.root.tk.eval('''foreach id [after info] {
        after 3600000 [lindex [after info $id] 0]
        after cancel $id
    }''')
    look(game.pair.y)

def look(row):
    stage.root.quit() if game.pair.y > row else stage.root.after(20, look, row)

with staged(App, Path(sys.argv[1]), lang="en", scale=100) as stage:
    stage.tap("Return")
    game = stage.app.mode.game
    stage.root.after(0, set_back)
    stage.app.run()
"""


def test_a_pair_goes_on_falling_when_the_clock_is_set_back(tmp_path):
    command = [sys.executable, "-c", SET_THE_CLOCK_BACK, tmp_path]
    assert subprocess.run(command, cwd=PROJECT, timeout=60).returncode == 0
