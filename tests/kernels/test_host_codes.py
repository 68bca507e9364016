"""The codes of activations and bias types: another host's, and ones that a kernel lacks."""

from dataclasses import replace

import numpy as np
import pytest

from tensilegen import load
from tensilegen.contract import manifest
from tensilegen.contract.hosts import HOSTS, LIBRARY
from tensilegen.derive import derive
from tests.support import derived, folder_of, problem

# The runtime sends the library's codes, where relu is 5, abs 1, clamp 12, f32 0, i32 6 and i8 8.
OTHER_HOST = replace(
    LIBRARY,
    name="other codes",
    activation_codes={"none": 0, "abs": 5, "relu": 21, "clamp": 12},
    type_codes={"f32": 6, "i8": 8, "f64": 20, "i32": 21},
)
FUSED = {"Activation": True, "ActivationType": "all", "UseBias": 1}
X = np.array([[-2], [3], [9]])


@pytest.fixture(autouse=True)
def _launched_with_the_library_s_codes(monkeypatch):
    monkeypatch.setattr(manifest, "HOSTS", {**HOSTS, OTHER_HOST.name: LIBRARY})


def _library(arch, data_type, compute, bias_types, codes):
    types = {"DestDataType": compute, "ComputeDataType": compute, "BiasDataTypeList": bias_types}
    k = {"s": 4, "d": 4, "i8": 32}[data_type]
    parameters = {"MatrixInstruction": [16, 16, k, 1, 1, 1, 1, 1, 1], "DepthU": k}
    ours = derived(arch, problem("TN", data_type, **types, **FUSED), parameters)
    solution = derive(ours.problem, ours.parameters, ours.target, codes) if codes else ours
    return load(folder_of(solution))


def _run(library, dtype, **keywords):
    a, b = np.repeat(X, 2, axis=1).astype(dtype), np.array([[1], [0]], dtype)
    return library.gemm(a, b, **keywords).ravel()


@pytest.mark.parametrize("gsu", [1, 2])
def test_a_kernel_follows_the_codes_of_its_host(arch, gsu):
    library = _library(arch, "s", "s", ["s", "i8"], OTHER_HOST)
    assert library.solutions[0].problem_type.activations == ("none", "abs", "relu", "clamp")

    def run(**keywords):
        return _run(library, np.float32, launch={"gsu": gsu}, **keywords)

    assert run(activation="relu").tolist() == [2, 3, 9]  # 5 is that host's abs
    assert run(bias=np.ones((3, 1), np.int8)).tolist() == [-1, 4, 10]
    assert np.isnan(run(activation="abs")).all()
    assert np.isnan(run(bias=np.ones((3, 1), np.float32))).all()


@pytest.mark.parametrize(
    ("data_type", "compute", "dtypes", "invalid"),
    [("d", "d", (np.float64, np.float64), np.nan), ("i8", "i", (np.int8, np.int32), -(2**31))],
)
def test_unknown_codes_give_no_plausible_result(arch, data_type, compute, dtypes, invalid):
    library = _library(arch, data_type, compute, [compute], OTHER_HOST)
    bias = np.ones((3, 1), dtypes[1])
    assert _run(library, dtypes[0], activation="clamp", activation_args=(-1, 4)).tolist() == [
        -1,
        3,
        4,
    ]
    np.testing.assert_array_equal(_run(library, dtypes[0], activation="abs"), [invalid] * 3)
    np.testing.assert_array_equal(_run(library, dtypes[0], alpha=0, bias=bias), [invalid] * 3)


def test_clamp_takes_nan_as_the_upper_bound(arch):
    library = _library(arch, "s", "s", ["s"], None)
    x = np.array([[-np.inf], [-2], [0.5], [7], [np.inf], [np.nan]], np.float32)
    d = library.gemm(x, np.ones((1, 1), np.float32), activation="clamp", activation_args=(-1, 4))
    assert d.ravel().tolist() == [-1, -1, 0.5, 4, 4, 4]
