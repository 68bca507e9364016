"""Benches on which the emulator's tests run their kernels."""

import pytest

from tests.emulator.harness import Bench


@pytest.fixture(scope="session")
def gfx942(tmp_path_factory, toolchain):
    return Bench("gfx942", tmp_path_factory.mktemp("gfx942"), toolchain)


@pytest.fixture(scope="session")
def gfx950(tmp_path_factory, toolchain):
    """Also runs the tests of what the two targets have in common."""
    return Bench("gfx950", tmp_path_factory.mktemp("gfx950"), toolchain)


@pytest.fixture(scope="session")
def bench(arch, request):
    return request.getfixturevalue(arch)
