"""Fixtures for pytest."""

import gc
import shutil
from collections.abc import Iterator

import pytest

from harness import stand_in
from harness.gpu import Gpu
from tensilegen.runtime.hip.api import LIBRARY_VARIABLE
from tensilegen.toolchain import find_toolchain

DEVICE_NAME = "Stand-in, with a comma"


@pytest.fixture
def gpu(arch: str, monkeypatch: pytest.MonkeyPatch) -> Iterator[Gpu]:
    """A device of the target, behind the library that the HIP backend will load."""
    header = stand_in.SYSTEM_HEADERS / stand_in.HEADER
    if not (header.exists() and shutil.which("cc") and find_toolchain().objdump):
        pytest.skip("needs HIP's headers (Debian's libamdhip64-dev), cc and llvm-objdump")
    device = Gpu(arch, name=DEVICE_NAME)
    vars(device)["last_error"] = stand_in.attach(device).hipGetLastError
    monkeypatch.setenv(LIBRARY_VARIABLE, str(stand_in.compiled()))
    yield device
    gc.collect()  # or a library would free its memory and modules on the next test's device
    assert not device.bugs
