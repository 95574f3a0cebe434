"""Run by the scripts on a Python before 3.10, so the syntax must work on any Python."""

import sys

from .cannot_start import show_box, try_the_players_python

try_the_players_python()
sentence = "The game needs Python 3.10 or newer, and this is Python " + sys.version.split()[0] + "."
if sys.stderr:
    sys.stderr.write(sentence + "\n")
show_box(sentence)
sys.exit(1)
