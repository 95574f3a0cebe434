"""A held key stays held, however the system repeats it."""

import random
import sys
import time

import pytest

from common.ui.keyboard.events import HeldKeys, Key

from ... import desktop

CODES = {"Left": 113, "Right": 114, "Down": 116, "KP_Left": 83}
in_pairs = pytest.mark.skipif(sys.platform == "win32", reason="Windows repeats only the press")


def key(keysym, time):
    return Key(".", keysym, 0xFF00, CODES[keysym], 0, time)


def wait_out_the_doubt(root):
    desktop.wait_until(lambda: root.update() or not root.tk.call("after", "info"))


@pytest.fixture
def keys(root):
    released = []
    return HeldKeys(root, released.append), released


@pytest.mark.parametrize("time", [500, 501])
def test_a_release_and_a_press_at_one_moment_are_a_repeat_except_on_windows(keys, root, time):
    held, released = keys
    assert held.is_fresh(key("Left", 1))
    held.release(key("Left", 500))
    root.update_idletasks()  # the queue may run dry between the two
    fresh = held.is_fresh(key("Left", time))
    wait_out_the_doubt(root)
    assert (fresh, released) == ((True, ["Left"]) if sys.platform == "win32" else (False, []))


def test_a_press_with_no_release_before_it_is_a_repeat(keys, root):
    held, released = keys
    assert [held.is_fresh(key("Left", time)) for time in (1, 500, 530)] == [True, False, False]
    held.release(key("Left", 540))
    wait_out_the_doubt(root)
    assert released == ["Left"]


def test_two_taps_within_one_frame_are_two_taps(keys):
    held, released = keys
    held.is_fresh(key("Left", 1))
    held.release(key("Left", 3))
    assert held.is_fresh(key("Left", 5))
    assert released == ["Left"]


@in_pairs
@pytest.mark.parametrize("seed", range(5))
def test_several_keys_are_followed_through_late_and_mingled_repeats(root, seed):
    dice, down, believed = random.Random(seed), set(), set()
    held = HeldKeys(root, believed.remove)

    def press_or_release(keysym, now):
        if keysym in down:
            held.release(key(keysym, now))
        else:
            assert held.is_fresh(key(keysym, now))
            believed.add(keysym.removeprefix("KP_"))
        down.symmetric_difference_update({keysym})

    for now in range(10, 400, 10):
        keysym, other = dice.sample(list(CODES), 2)
        if keysym in down and dice.random() < 0.6:
            held.release(key(keysym, now))
            if dice.random() < 0.3:
                press_or_release(other, now)
            if dice.random() < 0.3:
                wait_out_the_doubt(root)
            assert not held.is_fresh(key(keysym, now))
            believed.add(keysym.removeprefix("KP_"))
        else:
            press_or_release(keysym, now)
        if dice.random() < 0.3:
            wait_out_the_doubt(root)
            assert believed == {keysym.removeprefix("KP_") for keysym in down}


@pytest.fixture
def lines(open_game):
    stage = open_game("lines")
    stage.tap("Return")
    return stage, stage.app.mode.game


@in_pairs
def test_lines_takes_back_an_arrow_whose_repeat_comes_late(lines):
    stage, game = lines

    def send(event, time):
        stage.app.screen.event_generate(f"<{event}-Right>", time=time)

    send("KeyPress", 1)
    send("KeyRelease", 500)
    time.sleep(0.02)  # for longer than a release is doubted
    stage.update()
    send("KeyPress", 500)
    stage.wait(lambda: game.pair.x == 6, 5)


@pytest.mark.skipif(sys.platform != "linux", reason="the rate of repeats is set through X11")
def test_a_pair_returns_to_the_wall_under_the_fastest_repeat(lines):
    from ...runner.xlib import connect

    stage, game = lines
    with connect() as x, x.repeating_at(100, 2), desktop.holding("Right"):
        stage.root.after(1500, stage.root.quit)
        stage.root.mainloop()  # as in play: the stage's own waiting keeps the two halves together
        stage.wait(lambda: game.pair.x == 6)
        desktop.press("Left")
        try:
            stage.wait(lambda: game.pair.x < 6)
        finally:
            desktop.release("Left")
        stage.wait(lambda: game.pair.x == 6, 5)
