"""Building and verifying on a real Dask scheduler with two workers, all on loopback."""

import os
import signal
from contextlib import nullcontext

import pytest

from tensilegen.builder.kernels import Failed, Recipe, make_kernel
from tensilegen.builder.library import build_set
from tensilegen.builder.solutions import derive_solutions
from tensilegen.verify import verify_library
from tensilegen.workers import Tools, Workers
from tests.builder.support import build, contents, small_config

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def client():
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        ) as cluster,
        distributed.Client(cluster, set_as_default=False) as connected,
    ):
        yield connected


def test_a_cluster_builds_the_same_bytes_although_a_worker_is_killed(client, tmp_path):
    path = small_config(tmp_path, DepthU=[16, 32, 64], SourceSwap=[0, 1])
    before = set(client.run(os.getpid).values())

    def kill_after_the_first(done, _total):
        if done == 1:
            os.kill(min(before), signal.SIGKILL)

    workers = Workers(scheduler=client.scheduler.address)
    selection = derive_solutions([path], arch="gfx942")
    build_set(
        selection,
        tmp_path / "far",
        Tools(workers, progress=lambda _: nullcontext(kill_after_the_first)),
    )
    build(path, tmp_path / "near")
    assert contents(tmp_path / "far") == contents(tmp_path / "near")
    assert min(before) not in client.run(os.getpid).values()


def test_a_cluster_verifies_a_library_that_it_cannot_see(client, tmp_path, monkeypatch):
    out = tmp_path / "out"
    build(small_config(tmp_path, DepthU=[16, 32]), out)
    run = Workers.run

    def run_without_the_folder(self, function, calls):
        calls = list(calls)
        hidden = out.rename(tmp_path / "hidden")
        results = list(run(self, function, calls))
        hidden.rename(out)
        return results

    monkeypatch.setattr(Workers, "run", run_without_the_folder)
    workers = Workers(scheduler=client.scheduler.address)
    report = verify_library(out, sizes=[(20, 20, 1, 40)], workers=workers)
    assert (report.passed, report.failed) == (2, ())


def test_a_worker_with_another_generator_or_llvm_makes_nothing(tmp_path):
    [solution] = derive_solutions([small_config(tmp_path)], arch="gfx942").solutions
    outcome = make_kernel(solution.kernel, Recipe(), "generator 0; LLVM 1")
    assert isinstance(outcome, Failed)
    assert "LLVM 1]" in outcome.message
