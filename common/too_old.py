"""Run by the scripts on a Python before 3.10, so it keeps to what every Python can read."""

import ctypes
import sys

sentence = "The game needs Python 3.10 or newer, and this is Python " + sys.version.split()[0] + "."
# A double-clicked script has no console.
if sys.platform == "win32" and sys.executable.lower().endswith("pythonw.exe"):
    ctypes.windll.user32.MessageBoxA(0, sentence.encode("ascii"), b"Fox Hunt & Lines", 0x10)
sys.exit(sentence)
