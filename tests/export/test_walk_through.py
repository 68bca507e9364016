"""The first example of docs/hipblaslt.md, with the released hipBLASLt at both ends."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from harness.client import Setup, bench
from harness.rocm import Rocm
from tensilegen.contract.manifest import read_solutions
from tests.export.libraries import exported, logic_file
from tests.export.real_host import checked
from tests.manual import blocks, run_examples
from tests.support import problem, tile

PAGE = "docs/hipblaslt.md"


def run_bench(line, library):
    variables, _, arguments = line.partition(" hipblaslt-bench ")
    environment = dict(each.split("=") for each in variables.split())
    setup = Setup(Rocm.of_debian("7.2"), Path(library), "gfx942", environment=environment)
    return bench(setup, *shlex.split(arguments))


@pytest.mark.hipblaslt
def test_hipblaslt_runs_the_kernel_that_was_tuned_from_its_log(tmp_path, monkeypatch):
    # Debian's library has no gfx942, so an export stands in for the stock one.
    stock = tmp_path / "rocm" / "lib" / "hipblaslt" / "library"
    general = logic_file("gfx942", problem("TN", "bf16", UseBias=1), [(tile(GlobalSplitU=0), [])])
    shutil.copytree(exported(general), stock, ignore=shutil.ignore_patterns("*.json"))
    monkeypatch.setenv("ROCM_PATH", str(tmp_path / "rocm"))
    monkeypatch.chdir(tmp_path)
    first, *_, last = blocks(PAGE, "sh")[0].splitlines()

    assert run_bench(first, stock).kernels
    assert run_examples(PAGE) == 3
    (tuned,) = read_solutions(Path("library"))
    folder = re.match(r"HIPBLASLT_TENSILE_LIBPATH=\$PWD/(\S+)", last)[1]
    assert checked(run_bench(last, folder)).solutions == [tuned.name]
