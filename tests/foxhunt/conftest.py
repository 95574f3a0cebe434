"""Fixtures for Fox Hunt's tests."""

from types import SimpleNamespace

import pytest

from .window import TODAY


@pytest.fixture
def calendar(monkeypatch):
    """Set its `today` to move the computer's date."""
    calendar = SimpleNamespace(today=TODAY)
    monkeypatch.setattr("common.storage.ranking.today", lambda: calendar.today)
    return calendar


@pytest.fixture
def clock(monkeypatch):
    """Add to its `now` to let seconds pass in a puzzle."""
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr("common.ui.stopwatch.awake_seconds", lambda: clock.now)
    return clock
