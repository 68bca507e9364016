"""The closed-form estimate against the cycle model."""

import pytest

from tensilegen.analysis import Model
from tensilegen.select.ranking import Query, Ranking
from tests.select.test_choice import BF16, DEEP, LARGE, SMALL
from tests.support import build


@pytest.mark.parametrize("size", [DEEP, (4096, 4096, 1, 4160)])
def test_its_choice_is_the_model_s_and_its_time_near_the_model_s(arch, size):
    ranking = list(Ranking(build(arch, BF16, SMALL, LARGE).solutions).rank(Query(size)))
    times = [Model(each.solution).estimate(size, each.launch).microseconds for each in ranking]
    assert times[0] == min(times)
    assert ranking[0].microseconds == pytest.approx(times[0], rel=0.25)
