"""`export custom-kernels`: kernels run from their blocks and logic files, with the host's codes."""

import functools
import json
import mmap
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from click.testing import CliRunner

from tensilegen import mx
from tensilegen.cli import main
from tensilegen.config import problem_from
from tensilegen.export import export_custom_kernels
from tensilegen.isa.targets import TARGETS
from tensilegen.workers import Tools, Workers
from tests.export import custom_host as host
from tests.export.custom_host import Call
from tests.export.libraries import built, logic_file
from tests.manual import run_examples
from tests.stored.library_archive import unpacked_library
from tests.support import derived, folder_of, problem, tile

PLAIN = problem("TN", "f16")
FUSED = problem("TN", "f16", DestDataType="f32", UseBias=1, UseE=True, Activation=True)
FUSED |= {"ActivationType": "all", "BiasDataTypeList": ["f32", "f16", "bf16", "fp8", "bf8"]}
SIZE = 37, 70, 2, 50
ONE = 1, 1, 1, 1
FP8_CODES = {
    "gfx942": {11: ml_dtypes.float8_e4m3fnuz, 12: ml_dtypes.float8_e5m2fnuz},
    "gfx950": {15: ml_dtypes.float8_e4m3fn, 16: ml_dtypes.float8_e5m2},
}
RNG = np.random.default_rng(0)


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    @functools.cache
    def exported(library):
        out = tmp_path_factory.mktemp("export")
        return out, export_custom_kernels(library, out, verify=False)

    return exported


@pytest.fixture
def only(export):
    """One solution, as the host loads it."""

    def loaded(arch, problem_type, parameters):
        out, _ = export(folder_of(derived(arch, problem_type, parameters)))
        (solution,) = host.all_solutions(out, arch).values()
        return solution

    return loaded


def integers(*shape, dtype=np.float16, spare=0):
    """With `spare` elements after each line and lines after each matrix."""
    *batch, lines, length = shape
    whole = RNG.integers(-2, 3, (*batch, lines + spare, length + spare)).astype(dtype)
    return whole[..., :lines, :length]


def product(a, b):
    return b.astype(float) @ a.astype(float).swapaxes(-1, -2)


def one_element(solution, x, dtype=np.float32, bias=None, **values):
    call = Call(ONE, **values)
    call.tensor("A", np.full((1, 1, 1), x, np.float16))
    call.tensor("B", np.ones((1, 1, 1), np.float16))
    if bias is not None:
        call.tensor("Bias", bias.reshape(1, 1, 1))
    d = call.tensor("D", np.zeros((1, 1, 1), dtype))
    call.launch(solution)
    return d.item()


def test_a_fused_kernel_runs_from_what_its_files_declare(arch, only):
    m, n, batch, k = SIZE
    call = Call(SIZE, Alpha=2, Beta=-3, BiasType=4)
    # Every stride differs, so that no semantic can pass for another.
    a, b = (call.tensor(x, integers(batch, r, k, spare=r % 4)) for x, r in (("A", m), ("B", n)))
    c, d, e = (
        call.tensor(name, integers(batch, n, m, dtype=np.float32, spare=spare))
        for spare, name in enumerate("CDE", 3)
    )
    bias = call.tensor("Bias", integers(batch, 1, m, spare=6))
    call.values["StrideBias"] = call.values["StrideBias1"]
    call.values |= {"ActivationTypeArg": 13, "ActivationArg": -4, "ActivationArg1": 20}  # clamp
    call.launch(only(arch, FUSED, tile()), wgm=-3)
    before = 2 * product(a, b) - 3 * c + bias
    np.testing.assert_array_equal(e, before)
    np.testing.assert_array_equal(d, before.clip(-4, 20))


def test_activation_codes_are_the_hosts(arch, only):
    solution, arguments = only(arch, FUSED, tile()), {"ActivationArg": -1.5, "ActivationArg1": 6}
    # none, gelu, relu, sigmoid, drelu (which no kernel has), geluscaling, silu, swish and clamp
    expected = {0: -2, 3: -0.0454, 5: 0, 6: 0.1192, 9: np.nan, 10: 0.0681}
    expected |= {11: -0.2384, 12: -1.9051, 13: -1.5}
    found = [one_element(solution, -2, ActivationTypeArg=code, **arguments) for code in expected]
    np.testing.assert_allclose(found, list(expected.values()), atol=1e-4)


def test_bias_type_codes_are_the_hosts(arch, only):
    solution = only(arch, FUSED, tile())
    types = {0: np.float32, 4: np.float16, 7: ml_dtypes.bfloat16} | FP8_CODES[arch]
    assert solution["ProblemType"]["BiasDataTypeList"] == list(types)
    for code, dtype in types.items():
        assert one_element(solution, 1, bias=np.array(-3.0).astype(dtype), BiasType=code) == -2


def test_a_fixed_activation_without_beta_serves_every_call_that_the_host_sends_it(only):
    fixed = PLAIN | {"Activation": True, "ActivationType": "relu", "UseBeta": False}
    solution = only("gfx942", fixed, tile())
    found = [one_element(solution, -2, np.float16, ActivationTypeArg=code) for code in (0, 5, 11)]
    np.testing.assert_allclose(found, [-2, 0, -0.2384], atol=1e-3)
    assert {"type": "float32", "semantic": "Beta"} in solution["CustomKernel"]["args"]


@pytest.mark.parametrize(
    ("arch", "algorithm"), [("gfx942", "MultipleBuffer"), ("gfx950", "SingleBuffer")]
)
def test_a_split_needs_no_helper_kernel(arch, algorithm, only):
    split = tile(GlobalSplitU=3, GlobalSplitUAlgorithm=algorithm, GlobalSplitUCoalesced=1)
    solution = only(arch, PLAIN, split | {"StaggerUStride": 64})
    m, n, batch, k = size = 37, 70, 2, 400
    call = Call(size, Alpha=2, Beta=-3)
    a, b = call.tensor("A", integers(batch, m, k)), call.tensor("B", integers(batch, n, k))
    c = call.tensor("C", integers(batch, n, m, spare=1))
    d = call.tensor("D", integers(batch, n, m, spare=2))
    call.launch(solution)
    np.testing.assert_array_equal(d, 2 * product(a, b) - 3 * c)
    assert (solution["GlobalSplitU"], solution["SynchronizerSizeCheck"]) == (3, 1)


@pytest.mark.parametrize(("gsu", "beta"), [(1, -3), (1, 0), (2, -3)])
def test_pointer_array_batches(arch, gsu, beta, only):
    m, n, batch, k = SIZE
    shapes = {"A": (m, k), "B": (n, k), "C": (n, m), "D": (n, m)}
    matrices = {name: [integers(*shape) for _ in range(batch)] for name, shape in shapes.items()}
    call = Call(SIZE, Alpha=2, Beta=beta)
    for number, name in enumerate("ABCD" if beta else "ABD", 1):
        call.pointer_array(name, matrices[name], offset=number * (2**32 + 2))
    call.launch(only(arch, PLAIN, tile(GlobalSplitU=gsu)))
    a, b, c, d = map(np.array, matrices.values())
    np.testing.assert_array_equal(d, 2 * product(a, b) + beta * c)


def test_direct_to_lds_skips_its_main_loop_for_an_unaligned_address(arch, only):
    m, n, batch, k = size = 37, 70, 1, 100
    executed = []
    for first in 2, 1:
        call = Call(size)
        a = call.tensor("A", integers(batch, m, k + 2)[..., first : first + k])
        b, d = call.tensor("B", integers(batch, n, k)), call.tensor("D", integers(batch, n, m))
        executed.append(call.launch(only(arch, PLAIN, tile(DirectToLds=1))))
        np.testing.assert_array_equal(d, product(a, b))
    aligned, unaligned = executed
    assert aligned - unaligned


@pytest.mark.parametrize(("layout", "k"), [("TN", 5), ("TN", 70), ("NT", 30)])
def test_a_k_step_may_span_what_the_hosts_predicate_admits(arch, layout, k, only):
    """30 lines, 128 MiB apart, are just under the host's 4 GiB."""
    m = n = 30 if layout == "TN" else 29
    call = Call((m, n, 1, k))
    a, b = (
        np.ndarray((1, 30, k if layout == "TN" else m), "i1", pages, strides=(0, 2**27, 1))
        for pages in (mmap.mmap(-1, 30 * 2**27, mmap.MAP_PRIVATE) for _ in "AB")
    )
    for name, operand in ("A", a), ("B", b):
        call.tensor(name, operand)[:] = integers(*operand.shape)
    d = call.tensor("D", np.zeros((1, n, m), np.int32))
    call.launch(only(arch, problem(layout, "i8", DestDataType="i32"), tile(32)))
    np.testing.assert_array_equal(d, product(a, b) if layout == "TN" else product(a.mT, b.mT))


@pytest.mark.parametrize("arch", ["gfx950"])
def test_swizzled_mx_scales_with_the_hosts_padded_strides(arch, only):
    scaled = problem("TN", "F4", DestDataType="f32", MXBlockA=32, MXBlockB=32)
    parameters = {"MatrixInstruction": [16, 16, 128, 1, 1, 2, 2, 1, 1], "DepthU": 256}
    m, n, batch, k = size = 20, 40, 2, 288
    call, values = Call(size), {}
    for name, rows in ("A", m), ("B", n):
        elements = integers(batch, rows, k, dtype=ml_dtypes.float4_e2m1fn)
        packed = mx.pack(elements, RNG.integers(126, 129, (batch, rows, k // 32), np.uint8))
        values[name] = mx.dequantize(packed)
        scales = mx.swizzle_scales(packed).scales
        call.values |= {
            f"Address{name}": call.memory.map(packed.data, name),
            f"Stride{name}0": k,
            f"Stride{name}1": rows * k,
            f"AddressMXScale{name}": call.memory.map(scales, f"scales of {name}"),
            f"StrideScale{name}0": 16,  # 9 blocks, padded to eights
            f"StrideScale{name}1": 16 * -(-rows // 32) * 32,
        }
    d = call.tensor("D", np.zeros((batch, n, m), np.float32))
    call.launch(only(arch, scaled, parameters | {"MXScaleFormat": "HostPreSwizzle"}))
    np.testing.assert_array_equal(d, product(values["A"], values["B"]))


@pytest.mark.parametrize(
    ("arch", "problem_type", "parameters"),
    [
        ("gfx942", problem("NT", "f32", F32XdlMathOp="X"), tile(8)),
        ("gfx942", problem("NT", "f64"), tile(4, GlobalSplitU=2)),
        (
            "gfx950",
            problem("TN", "F8B8", DestDataType="F8", UseScaleAB="Scalar", UseScaleCD=True)
            | {"UseScaleAlphaVec": 3, "OutputAmaxD": True},
            tile(32),
        ),
    ],
)
def test_the_block_is_complete_and_agrees_with_the_kernel(arch, problem_type, parameters, only):
    solution, target = only(arch, problem_type, parameters), TARGETS[arch]
    metadata = host.metadata_of(solution["path"])
    block, (kernel,) = metadata["custom.config"], metadata["amdhsa.kernels"]
    required = "Source Version Features InternalSupportParams ProblemType MatrixInstruction"
    assert set(required.split()) < block.keys()
    assert block["ProblemType"] == solution["ProblemType"]
    assert problem_from(block["ProblemType"], target) == problem_from(problem_type, target)
    offsets = np.cumsum([0, *host.argument_sizes(solution)[:-1]]).tolist()
    assert offsets == [each[".offset"] for each in kernel[".args"]]


def test_the_block_holds_only_values_that_the_host_accepts(only):
    odd = tile(AssertFree0ElementMultiple=96, AssertSummationElementMultiple=1024)
    solution = only("gfx942", PLAIN, odd | {"WorkGroupMapping": 0, "WorkGroupMappingXCC": 32})
    expected = {"AssertFree0ElementMultiple": 32, "AssertSummationElementMultiple": 256}
    expected |= {"WorkGroupMapping": 1, "WorkGroupMappingXCC": 16}  # which divides 304
    assert {key: solution[key] for key in expected} == expected


def test_logic_files_send_each_tuned_size_to_its_winner(arch, export):
    deep, units = (16, 16, 1, 256), TARGETS[arch].compute_units
    rows = [(tile(WorkGroupMapping=4), []), (tile(), [SIZE]), (tile(GlobalSplitU=2), [deep])]
    smaller_chip = logic_file(arch, PLAIN, [(tile(GlobalSplitU=4), [deep])], 80)
    out, outcome = export(built(logic_file(arch, PLAIN, rows), smaller_chip))
    for size, count, gsu in (SIZE, units, 1), (deep, units, 2), (deep, 80, 4):
        solution, (m, n, batch, k), call = host.chosen(out, arch, size, count), size, Call(size)
        a, b = call.tensor("A", integers(batch, m, k)), call.tensor("B", integers(batch, n, k))
        d = call.tensor("D", integers(batch, n, m))
        call.launch(solution)
        np.testing.assert_array_equal(d, product(a, b))
        assert solution["GlobalSplitU"] == gsu
    assert host.chosen(out, arch, SIZE, 80) is None
    (untuned,) = [each for each in host.logic_files(out, arch) if each["LibraryType"] == "FreeSize"]
    assert host.loaded(out, untuned, 0)["WorkGroupMapping"] == 4
    assert [each.split(".")[0] for each in outcome.warnings] == [
        "solutions without a tuned size: 1"
    ]


@pytest.mark.parametrize("arch", ["gfx950"])
def test_the_command_names_what_it_leaves_out(arch, tmp_path):
    scaled = {"DestDataType": "f32", "MXBlockA": 32, "MXBlockB": 32}
    swizzled = {"MatrixInstruction": [16, 16, 128, 1, 1, 2, 2, 1, 1], "DepthU": 256}
    refused = {
        "Stream-K": (PLAIN, tile(StreamK=3)),
        "gives amax the counters": (PLAIN | {"OutputAmaxD": True}, tile(GlobalSplitU=2)),
        "lie along M": (PLAIN | {"UseBias": 2}, tile()),
        "build refuses": (PLAIN | {"DestDataType": "bf16"}, tile()),
        "the compute type": (problem("TN", "i8", ComputeDataType="f32"), tile(32)),
        "plain MX": (problem("TN", "F4", **scaled), tile(128, MXScaleFormat="NoSwizzle")),
        "no complex kernel": (problem("TN", "c64"), tile(4)),
        "padding of fp4": (problem("NN", "F4", DestDataType="f32"), tile(128)),
        "only for TN": (
            problem("NN", "F8", **scaled),
            swizzled | {"MXScaleFormat": "HostPreSwizzle"},
        ),
    }
    solutions = {reason: derived(arch, *each) for reason, each in refused.items()}
    command = [
        "export",
        "custom-kernels",
        str(folder_of(*solutions.values())),
        "--no-verify",
        "-j",
        "1",
    ]
    result = CliRunner().invoke(main, [*command, "-o", str(tmp_path / "out"), "--json"])
    left_out = json.loads(result.stdout)["left_out"]
    for reason, solution in solutions.items():
        assert reason in left_out[solution.name]
        assert f"left out {solution.name}: " in result.stderr
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])


def test_a_library_of_the_last_release_gets_the_activations_that_it_lacked(arch, tmp_path):
    library, out = unpacked_library(tmp_path), tmp_path / "out"
    manifest = json.loads((library / "manifest.json").read_text())
    manifest["solutions"] = [each for each in manifest["solutions"] if each["arch"] == arch]
    (fused,) = [each for each in manifest["solutions"] if each["problem"]["Activation"]]
    # It has amax, which rules out its split. GSU is a launch value, so the kernel is the same.
    fused["parameters"]["GlobalSplitU"] = fused["launch"]["gsu"] = 1
    (library / "manifest.json").write_text(json.dumps(manifest))
    export_custom_kernels(library, out, Tools(Workers(2)), verify=False)
    solution = host.all_solutions(out, arch)[f"Custom_tensilegen_{fused['name']}"]
    for code, expected in (11, -0.2384), (13, -1):
        call = Call(ONE, ActivationTypeArg=code, ActivationArg=-1)
        for name in "AddressAmaxOut", "AmaxWS", "AmaxSync":
            call.values[name] = call.memory.map(np.zeros(2, np.float32), name, writable=True)
        _, _, d = (
            call.tensor(name, np.full((1, 1, 1), value, ml_dtypes.bfloat16))
            for name, value in zip("ABD", (-2, 1, 0), strict=True)
        )
        call.launch(solution)
        assert d.item() == pytest.approx(expected, abs=1e-3)


def test_the_manuals_example(arch, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("out").symlink_to(folder_of(derived(arch, PLAIN, tile(GlobalSplitU=1))))
    assert run_examples("docs/custom-kernels.md") == 1
    assert len(host.all_solutions(Path("custom"), arch)) == 1
