#!/usr/bin/python3
# coding: utf-8  # noqa: UP009
"""Double-click to play Fox Hunt."""

# The first line has no "env": with it the Windows launcher would search PATH for python3.exe,
# and find the Store's stub or a Python with a console.

import gc
import sys

if __name__ == "__main__":
    gc.disable()  # Importing leaves no garbage, and the window does its own sweeping.
    try:
        if sys.version_info < (3, 10):  # noqa: UP036
            import runpy

            runpy.run_module("common.startup.too_old")

        from common.startup import head_start

        sys.exit(head_start.play("foxhunt"))
    except ImportError as error:  # opened inside the zip, a script is unpacked alone
        advice = "Unpack the whole folder, and start the game from there.\n"
        advice += "Распакуйте всю папку и запустите игру из неё.\n(" + str(error) + ")\n"
        if sys.stderr:
            sys.stderr.write(advice)
        try:
            from tkinter import Tk, messagebox

            Tk().withdraw()
            messagebox.showerror("Fox Hunt & Lines", advice)
        finally:  # with no Tkinter or display, all that can be said has been
            sys.exit(1)
