from collections import Counter

import pytest

from common.lines.levels import deal_level, deal_pair


@pytest.mark.parametrize("min_run", range(3, 7))
def test_every_level_is_dealt_as_the_table_says(min_run):
    for level in range(1, 26):
        count = {3: 3 * level + 1, 4: 3 * level + 1, 5: 2 * level + 2, 6: level + 3}[min_run]
        rows = min({3: 11, 4: 11, 5: 9, 6: 8}[min_run], 7 + (level - 1) // 6)
        for seed in range(6):
            well = deal_level(seed, level, min_run)
            assert well.targets == len(well.chips) == count
            assert min(y for _, y in well.chips) >= 16 - rows
            assert not well.runs(min_run)
            colours = [str(well).count(letter) for letter in "RGB"]
            assert max(colours) - min(colours) <= 3


def test_the_nine_kinds_of_pair_come_equally_often():
    kinds = Counter(deal_pair(3, index) for index in range(4500))
    assert len(kinds) == 9
    assert all(420 < count < 580 for count in kinds.values())


def test_a_number_always_means_the_same_fields_and_pairs():
    pairs = [deal_pair(7, index) for index in range(8)]
    assert " ".join(f"{pair.first}{pair.second}" for pair in pairs) == "gg gr gr bg gb rg bg rb"
    assert str(deal_level(7, 5, 4)).split()[9:] == [
        "........",
        "GBRB.B..",
        ".......G",
        ".R......",
        ".R..B...",
        ".GR....G",
        "GG..G..B",
    ]
