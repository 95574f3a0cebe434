import pytest

from tools.stress.limits import attempt, past_the_limits


@pytest.mark.parametrize("case", list(past_the_limits()), ids=lambda case: case.name)
def test_a_file_past_its_limit_is_refused_under_a_cap_on_memory_and_time(case, tmp_path):
    if case.needs_pillow:
        pytest.importorskip("PIL")
    assert case.answer in attempt(case, tmp_path).answer
