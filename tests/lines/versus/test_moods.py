"""The faces of versus follow the play."""

from common.lines.rules import Action
from common.lines.versus.moods import Mood, MoodTracker
from tools.scenes.lines_versus import SENDS_THREE, set_round


def moods_through(play, ms):
    """Each side's moods in order, without repeats."""
    trackers, seen = [MoodTracker(play, side) for side in (0, 1)], ([], [])
    for step in range(0, ms, 20):
        for tracker, moods in zip(trackers, seen, strict=True):
            if moods[-1:] != [tracker.mood()]:
                moods.append(tracker.mood())
        if step == 0:
            play.games[0].act(Action.DROP)
        elif step in (1000, 2000):
            play.games[1].act(Action.DROP)
        play.advance(20)
    return seen


def test_an_attack_cheers_its_sender_and_worries_and_then_hurts_the_other():
    sender, other = moods_through(set_round([SENDS_THREE, "B......G"]), 4000)
    assert sender == [Mood.CALM, Mood.GLEEFUL, Mood.CALM, Mood.BLINKING, Mood.CALM]
    assert other == [Mood.CALM, Mood.WORRIED, Mood.HIT, Mood.CALM]


def test_a_field_nearly_full_is_a_worry():
    tall = "...G.... ...B.... " * 6
    assert moods_through(set_round([tall, tall]), 1500)[0] == [Mood.CALM, Mood.WORRIED]


def test_the_end_of_a_round_shows_on_both_faces():
    winner, loser = moods_through(set_round([".RR.....", "B......G"]), 1500)
    assert (winner[-1], loser[-1]) == (Mood.WON, Mood.LOST)
