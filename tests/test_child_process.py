"""The link to a child process, with real processes."""

import sys

import pytest

from common.child_process import Child
from tools.waiting import wait_until

SOURCE = """
import pathlib

def serve(game):
    game.clean_up = pathlib.Path(__file__).with_suffix(".cleaned").touch
    print("a library's greeting")
    while True:
        for message in game.receive():
            game.send(message)
            while message == "work for ever":
                pass
"""


@pytest.fixture
def echo(tmp_path, monkeypatch):
    """A child that sends back what it gets, and the list of its answers."""
    (tmp_path / "echo.py").write_text(SOURCE)
    monkeypatch.syspath_prepend(tmp_path)
    answers = []
    return lambda: (Child("echo", answers.append), answers)


@pytest.mark.parametrize("last", [0, "work for ever"])
def test_messages_pass_in_order_and_a_closed_pipe_ends_even_a_busy_child(echo, tmp_path, last):
    child, answers = echo()
    messages = ["Лиса", bytes(300_000), last]
    for message in messages:
        child.send(message)
    wait_until(lambda: answers == messages)
    child.send(None)
    assert child.wait(30) and (tmp_path / "echo.cleaned").exists()


def test_a_child_can_be_killed_before_it_has_started(echo):
    child, answers = echo()
    child.kill()
    child.send("too late")
    assert child.wait(30) and not answers and child.process.returncode is not None


def test_a_child_that_cannot_start_says_why(echo, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no python"))
    child, _ = echo()
    assert child.wait(30) and isinstance(child.error, FileNotFoundError)
