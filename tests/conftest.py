"""Fixtures and options that all tests share."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

from tensilegen.isa.targets import TARGETS
from tensilegen.toolchain import find_toolchain

# Seeded, so that a run can be repeated. `--hypothesis-profile long` searches further and afresh.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("long", max_examples=5000, derandomize=False, deadline=None)
settings.load_profile("seeded")

# With TENSILEGEN_STRICT_SKIPS set, a test may skip only for want of one of these. Each names files
# of AMD's that no package provides.
OPTIONAL_INPUTS = (
    "TENSILEGEN_AITER",
    "TENSILEGEN_CORPUS",
    "TENSILEGEN_MATRIX_CALCULATOR",
    "TENSILEGEN_TENSILELITE",
)


def pytest_addoption(parser):
    parser.addoption(
        "--arch",
        choices=list(TARGETS),
        help="run one target's share of the tests; the shares of all targets make the whole suite",
    )


def pytest_collection_modifyitems(config, items):
    chosen = config.getoption("--arch")
    if chosen:
        config.hook.pytest_deselected(items=[item for item in items if _share(item) != chosen])
        items[:] = [item for item in items if _share(item) == chosen]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _without_silent_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_silent_skip((yield))


def _without_silent_skip(report):
    strict = report.skipped and os.environ.get("TENSILEGEN_STRICT_SKIPS")
    if strict and not any(name in str(report.longrepr) for name in OPTIONAL_INPUTS):
        report.outcome, report.longrepr = "failed", f"this skip is not allowed: {report.longrepr}"
    return report


def _share(item):
    """The target that a test runs under. Those that depend on none go with the first."""
    values = item.callspec.params if hasattr(item, "callspec") else {}
    return values.get("arch", next(iter(TARGETS)))


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", params=list(TARGETS))
def arch(request):
    """The name of each target in turn."""
    return request.param


@pytest.fixture(scope="session")
def corpus():
    """A folder of AMD's own files: `configs/` and `logic/`."""
    folder = os.environ.get("TENSILEGEN_CORPUS")
    if not folder:
        pytest.skip("TENSILEGEN_CORPUS does not name a folder of hipBLASLt's configs and logic")
    return Path(folder).absolute()


@pytest.fixture(scope="session")
def toolchain():
    return find_toolchain()
