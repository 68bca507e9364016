"""Whatever a file holds, reading and deriving give a result or a tensilegen.Error."""

import copy
from itertools import islice

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tensilegen.builder.solutions import derive_solutions
from tensilegen.config import read_input
from tensilegen.config.document import InputError
from tensilegen.config.keys import PROBLEM_KEYS, SOLUTION_KEYS
from tests.config.samples import CONFIG, PROBLEM, SOLUTION, logic, save

NAMES = st.sampled_from(
    [*PROBLEM_KEYS.keys, *SOLUTION_KEYS.keys, "Groups", "Range", "Exact", "Solutions", "<<"]
)
SCALARS = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-2, 40),
    st.integers(),
    st.floats(),
    st.text(max_size=4),
    st.sampled_from(["h", "F8B8", "all", "gfx950", "Vector", "{{ 7 * 7 }}"]),
)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=9) | st.dictionaries(NAMES, inner, max_size=2),
    max_leaves=10,
)
DOCUMENTS = [
    yaml.safe_load(CONFIG),
    logic([SOLUTION | {"ProblemType": PROBLEM}], [[[8, 8, 1, 8], [0, 1.0]]]),
]
MORE = settings(max_examples=2 * settings().max_examples)


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from containers(item)


def survives(path):
    try:
        derive_solutions([path], limit=2)
        for sweep in read_input(path).sweeps:
            assert all(min(size) >= 0 for size in islice(sweep.sizes(), 10))
    except InputError as error:
        return str(error).startswith(f"{path}:")
    return True


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@MORE
@given(document=st.sampled_from(DOCUMENTS), value=VALUES, data=st.data())
def test_any_value_in_any_place(folder, document, value, data):
    document = copy.deepcopy(document)
    container = data.draw(st.sampled_from(list(containers(document))))
    if isinstance(container, dict):
        container[data.draw(st.sampled_from(list(container)) | NAMES)] = value
    else:
        container[data.draw(st.integers(0, len(container) - 1))] = value
    assert survives(save(folder, document))


@MORE
@given(
    start=st.integers(0, len(CONFIG)),
    length=st.integers(0, 30),
    patch=st.binary(max_size=4) | st.text("-:[]{}&*!|>'\"#,?%\t\n a", max_size=4).map(str.encode),
)
def test_any_damage_to_the_text(folder, start, length, patch):
    text = CONFIG.encode()
    assert survives(save(folder, text[:start] + patch + text[start + length :]))
