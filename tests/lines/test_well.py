from random import Random

import pytest

from common.lines.well import Well


def test_text_gives_the_bottom_rows_and_comes_back_whole():
    text = str(Well.parse("R.......\nRgb....B"))
    assert text.split("\n") == ["........"] * 14 + ["R.......", "Rgb....B"]
    assert str(Well.parse(text)) == text


@pytest.mark.parametrize("text", ["rgb", "x.......", "........\n" * 17])
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match="row"):
        Well.parse(text)


def test_a_gap_breaks_a_run():
    assert Well.parse("rr.rr...").runs(3) == set()


def test_a_stack_falls_onto_a_chip_in_mid_air_and_leaves_the_one_above_a_gap():
    well = Well.parse("B....... ........ g....... r....... ........ ........ G....... ........")
    assert well.let_fall(well.stacks_on([(0, 12)])) == {(0, 13): 2, (0, 12): 2}
    assert [row[0] for row in str(well).split()[8:]] == list("B...grG.")


@pytest.mark.parametrize("min_run", [3, 4, 5, 6])
def test_all_runs_at_once_are_those_found_chip_by_chip(min_run):
    random = Random(min_run)
    for _ in range(50):
        letters = random.choice([".rgb", "rRrg", "gggGb.", "bBbbr"])
        well = Well.parse(" ".join("".join(random.choices(letters, k=8)) for _ in range(16)))
        assert well.runs(min_run) == {cell for cell in well.chips if well.in_run(cell, min_run)}
