"""Fixtures for every test."""

import tkinter as tk

import pytest


@pytest.fixture
def root():
    """A bare, hidden Tk window."""
    window = tk.Tk()
    window.withdraw()
    yield window
    window.destroy()
