"""`verify` must fail what is wrong, and say what it did not try."""

import json
import os
import re
import resource
import shutil
import subprocess
import sys
from dataclasses import dataclass

import numpy as np
import pytest

from tensilegen.contract.epilogue import ACTIVATIONS
from tensilegen.errors import Error
from tensilegen.runtime.backends import Emulator
from tensilegen.verify import verify_library
from tensilegen.verify.cases import kernel_cases, reduce_cases
from tensilegen.verify.check import check_case
from tensilegen.workers import Workers
from tests.builder.support import rewrite_kernel
from tests.support import Case, build, derived, folder_of, problem, tile, verify

HALF = problem("NN", "f16")
PLAIN = tile(GlobalSplitU=0)
K_MULTIPLE = "AssertSummationElementMultiple"


def rebuilt(tmp_path, toolchain, change, solutions=(), name=None):
    """A library in which one kernel's assembly has been changed, with checksums to match."""
    built = folder_of(*solutions or [derived("gfx942", HALF, PLAIN)])
    folder = shutil.copytree(built, tmp_path / "library")
    rewrite_kernel(folder, toolchain, change, name)
    return folder


def test_a_damaged_kernel_fails_with_its_size_and_first_wrong_elements(tmp_path, toolchain):
    def swap_a_and_b(text):
        return re.sub(r"(v_mfma\S+ \S+) (\S+) (\S+)", r"\1 \3 \2", text)

    report = verify_library(rebuilt(tmp_path, toolchain, swap_a_and_b))
    assert report.passed == 0
    (failure,) = json.loads(json.dumps(report.as_json()))["failed"]
    assert failure["size"] == [132, 68, 1, 32]
    assert re.search(r"D is wrong: \d+ of 8976 .*\[0, \d+, \d+\] is \S+, not", failure["message"])


def test_an_instruction_that_never_runs_is_reported(tmp_path, toolchain):
    def add_dead_code(text):
        return re.sub(r"s_endpgm.*", "s_endpgm\ns_sleep 7", text, count=1)

    report = verify_library(rebuilt(tmp_path, toolchain, add_dead_code))
    assert report.passed == 1
    (lines,) = report.unexecuted.values()
    assert [line.split(": ")[1] for line in lines] == ["s_sleep 7"]


def test_a_fault_in_a_shared_helper_fails_all_its_users(tmp_path, toolchain):
    def wrong_smooth_activation(text):
        head, _, tail = text.rpartition("v_rcp_f32")
        return head + "v_sqrt_f32" + tail

    chosen_at_launch = HALF | {"Activation": True, "ActivationType": "all"}
    solutions = [derived("gfx942", chosen_at_launch, tile(DepthU=depth)) for depth in (16, 32)]
    folder = rebuilt(
        tmp_path, toolchain, wrong_smooth_activation, solutions, solutions[0].helpers["reduce"].name
    )
    report = verify_library(folder, workers=Workers(1))
    assert {failure.solution for failure in report.failed} == {entry.name for entry in solutions}
    assert all("M=16 N=8" in failure.message for failure in report.failed)


def one_unit_off(values):
    values["d"].array.view(np.uint16)[0, 3, 2] += 1


def never_written(values):
    values["d"].array[0, 4, 5] = np.nan


def into_padding(values):
    d = values["d"].array
    np.lib.stride_tricks.as_strided(d, (10,), (2,))[9] = 0


def flag_left_set(values):
    values["amax_counter"].array[0] = 1


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (one_unit_off, r"1 of 54 .*\[0, 3, 2\]"),
        (never_written, r"\[0, 4, 5\] is nan"),
        (into_padding, "padding of D"),
        (flag_left_set, "not left at zero"),
    ],
)
def test_each_kind_of_wrong_outcome_is_seen(spoil, message):
    @dataclass(frozen=True)
    class Spoiling(Emulator):
        def run(self, launches):
            super().run(launches)
            spoil(launches[0].values)

    (solution,) = build("gfx942", HALF | {"OutputAmaxD": True}, PLAIN).solutions
    assert re.search(message, check_case(solution, Case((9, 6, 1, 40), padding=1), Spoiling()))


def test_sizes_are_rounded_to_the_conditions_which_are_listed(arch):
    multiples = {"AssertFree0ElementMultiple": 8, "AssertSummationElementMultiple": 32}
    for sizes in (), [(3, 5, 2, 33)]:
        report = verify(arch, HALF, PLAIN | multiples, sizes)
        assert report.excluded == {
            "M that is no multiple of 8": 1,
            "K that is no multiple of 32": 1,
        }


def test_solutions_are_chosen_by_glob_and_verified_in_parallel_with_progress():
    variants = PLAIN, PLAIN | {"WorkGroupMapping": -3}, PLAIN | {"DepthU": 16}
    solutions = [derived("gfx942", HALF, each) for each in variants]
    folder, seen = folder_of(*solutions), []
    report = verify_library(
        folder, workers=Workers(2), progress=lambda *counts: seen.append(counts)
    )
    assert (report.passed, report.failed, seen[-1]) == (3, (), (3, 3))
    assert verify_library(folder, f"*{solutions[1].name[3:]}", [(3, 3, 1, 3)]).passed == 1
    with pytest.raises(Error, match="matches 'nothing'"):
        verify_library(folder, "nothing")


@pytest.mark.parametrize(
    "size", [(1, 2, 3), (1, -1, 1, 1), (1, 1.5, 1, 1), (16384, 16384, 1, 1), (1, 1, 1, 2**29)]
)
def test_an_impossible_size_is_refused(size):
    with pytest.raises(Error, match="size"):
        verify_library(folder_of(derived("gfx942", HALF, PLAIN)), sizes=[size])


@pytest.mark.parametrize("size", [(0, 0, 0, 0), (0, 5, 1, 5), (5, 5, 0, 5)])
def test_nothing_is_verified_without_a_launch(size):
    folder = folder_of(derived("gfx942", HALF, PLAIN))
    with pytest.raises(Error, match="no size launches a kernel"):
        verify_library(folder, sizes=[size])
    assert verify_library(folder, sizes=[size, (1, 1, 1, 0)]).passed == 1


@pytest.mark.parametrize(
    ("arch", "problem_type", "parameters"),
    [
        ("gfx942", HALF, tile(AssertFree0ElementMultiple=128)),
        ("gfx942", HALF, tile(AssertFree1ElementMultiple=400, StreamK=3)),
        ("gfx950", problem("TN", "f4", DestDataType="s"), tile(128, **{K_MULTIPLE: 256})),
    ],
)
def test_multiples_beyond_the_tile(arch, problem_type, parameters):
    verify(arch, problem_type, parameters)


def test_far_tensors_stay_within_the_emulators_reach_at_the_largest_multiples():
    names = "AssertFree0ElementMultiple", "AssertFree1ElementMultiple", K_MULTIPLE
    small = {"MatrixInstruction": [16, 16, 4, 1, 1, 1, 1, 1, 1], "DepthU": 4}
    (solution,) = build("gfx942", problem("NT", "d"), small | dict.fromkeys(names, 4096)).solutions
    for case in kernel_cases(solution) + reduce_cases(solution):
        for leading, stride in (case.strides[name] for name in "abcde" if name in case.strides):
            assert leading >= 4096
            assert 8 * (4096 * leading + case.size[2] * stride) < 2**39


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [((), 0, "1 solution emulator-verified"), (("--size", "8192,8192,1,1"), 2, "out of memory")],
)
def test_the_command_in_1_gib_of_address_space_with_no_file_over_256_kb(options, status, message):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_FSIZE, (256_000, 256_000))

    folder = folder_of(derived("gfx942", HALF, PLAIN))
    done = subprocess.run(
        [sys.executable, "-m", "tensilegen", "verify", folder, *options],
        preexec_fn=limit,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # each thread reserves address space
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, message in done.stderr) == (status, True), done.stderr


def test_the_main_and_the_reduce_kernel_each_meet_every_epilogue_choice():
    choices = {"UseBias": 3, "BiasDataTypeList": ["h", "s"], "ActivationType": "all"}
    (solution,) = build("gfx942", HALF | choices | {"Activation": True}, tile()).solutions
    unsplit = [case for case in kernel_cases(solution) if case.launch["gsu"] == 1]
    forward = set(ACTIVATIONS) - {"dgelu", "drelu"}
    for cases in unsplit, reduce_cases(solution):
        biased = {(case.bias_type, case.axis) for case in cases if "bias" not in case.null}
        extremes = [case for case in cases if case.values == "extreme"]
        assert {case.activation or "none" for case in extremes} == forward
        assert biased == {(0, 0), (0, 1), (1, 0), (1, 1)}
        assert any("bias" in case.null for case in cases)
