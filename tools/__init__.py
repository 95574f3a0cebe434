"""Tools for developers. Run each from the project folder: python -m tools.NAME."""

from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
