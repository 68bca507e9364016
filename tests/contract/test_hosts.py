"""A new host is a table: templates and the runtime follow it, and restate none of it."""

import ml_dtypes
import numpy as np
import pytest

from tensilegen import load
from tensilegen.contract import manifest
from tensilegen.contract.hosts import HOSTS, LIBRARY, Host
from tensilegen.contract.hosts.host import BitField
from tensilegen.derive import derive
from tests.support import Case, check, derived, folder_of, problem

HEADER = "size_k internal_args1 batch gemm_count size_n num_workgroups internal_args size_m"
FUSED = {"UseBias": 3, "UseScaleAlphaVec": 3, "UseScaleAB": "Vector", "UseScaleCD": 1, "UseE": 1}
FUSED |= {"Activation": True, "ActivationType": "all", "OutputAmaxD": 1}


def backwards(role, less=""):
    return " ".join(
        word for word in LIBRARY.kernargs[role].split()[::-1] if word not in less.split()
    )


SHUFFLED = Host(
    name="shuffled",
    kernargs={
        "gemm": f"{HEADER} {backwards('gemm', less=HEADER)}",
        "beta": backwards("beta"),
        "reduce": backwards("reduce"),
    },
    bit_fields={
        "stagger_mapping": BitField("internal_args", 0, 3),
        "gsu_coalesced": BitField("internal_args", 3, 1),
        "wgm_xcc_group": BitField("internal_args", 4, 10),
        "wgm_xcc": BitField("internal_args", 14, 6),
        "wgm": BitField("internal_args", 20, 12),
        "stagger_shift": BitField("internal_args1", 0, 5),
        "gsu": BitField("internal_args1", 7, 15),
        "gsu_round_robin": BitField("internal_args1", 22, 1),
        "stagger_u": BitField("internal_args1", 24, 8),
    },
    activation_codes={name: 100 - code for name, code in LIBRARY.activation_codes.items()},
    type_codes={
        name: 7 - code if code < 8 else code + 70 for name, code in LIBRARY.type_codes.items()
    },
)
LAUNCHES = (
    {"wgm": -2, "wgm_xcc": 2, "wgm_xcc_group": 4, "stagger_u": 2, "stagger_mapping": 1},
    {"wgm": 2, "stagger_u": 2, "stagger_shift": 1},
)


def built_for(host, arch, problem_type, **more):
    parameters = {"MatrixInstruction": [16, 16, 16, 1, 1, 1, 1, 1, 1], "DepthU": 16, **more}
    ours = derived(arch, problem_type, parameters)
    return load(folder_of(derive(ours.problem, ours.parameters, ours.target, host)))


@pytest.fixture(autouse=True)
def _known_host(monkeypatch):
    monkeypatch.setattr(manifest, "HOSTS", {**HOSTS, SHUFFLED.name: SHUFFLED})


@pytest.mark.parametrize(
    "split",
    [
        {"GlobalSplitU": 3, "GlobalSplitUCoalesced": True},
        {"GlobalSplitU": 3, "GlobalSplitUAlgorithm": "SingleBuffer", "PreloadKernArgs": False},
        {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"}
        | {"GlobalSplitUWorkGroupMappingRoundRobin": True},
        {"StreamK": 3},
    ],
    ids=["MultipleBuffer", "SingleBuffer", "SingleKernel", "StreamK"],
)
def test_a_kernel_for_another_table_is_right(arch, split):
    (solution,) = built_for(SHUFFLED, arch, problem("NT", "f16", **FUSED), **split).solutions
    assert [each.name for each in solution.kernel.args[:8]] == HEADER.split()
    first, second = LAUNCHES
    check(
        solution,
        Case((35, 40, 1, 150), padding=3, activation="leakyrelu", launch=first),
        Case((17, 35, 2, 200), bias_type=1, axis=1, activation="abs", preload=False, launch=second),
    )


@pytest.mark.parametrize("gsu", [1, 2])
def test_launch_values_mean_the_same_to_each_host(arch, gsu):
    """They change only the order of a sum, so a misread one shows only in the last bits."""
    a = np.random.default_rng(0).standard_normal((33, 256)).astype(ml_dtypes.bfloat16)
    a *= np.exp2(np.arange(256) % 13).astype(a.dtype)
    kind = problem("TN", "bf16", DestDataType="s")
    libraries = [built_for(host, arch, kind) for host in (LIBRARY, SHUFFLED)]
    launches = [
        {"stagger_u": 4, "stagger_mapping": 1, "stagger_shift": 0},
        {"stagger_u": 4, "stagger_shift": 1},
        {"stagger_u": 0},
    ]
    if gsu > 1:
        launches.append({"stagger_u": 0, "gsu_coalesced": 1})
    ours, theirs = (
        [each.gemm(a, a.T, launch={"gsu": gsu, **launch}).tobytes() for launch in launches]
        for each in libraries
    )
    assert ours == theirs
    assert len(set(ours)) == len(launches)
