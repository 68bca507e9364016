"""Whatever a "no solution" error advises is done mechanically, and the call must then work.

To save time, the printed config is built with the smallest tile that it allows. A few examples, and
all of them under the `long` profile, go through the `tune` command that the error prints.
"""

import json
import re
import shlex
import tempfile
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
import yaml
from click.testing import CliRunner
from hypothesis import example, given, settings
from hypothesis import strategies as st

import tensilegen
from tensilegen import mx
from tensilegen.cli import main
from tests.builder.support import build, small_config

IS_LONG = not settings.default.derandomize
EXAMPLES = settings(max_examples=60 if IS_LONG else 6)
TYPES = {
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "f32": np.float32,
    "f64": np.float64,
    "i8": np.int8,
    "i32": np.int32,
    "fp8": ml_dtypes.float8_e4m3fn,
    "bf8": ml_dtypes.float8_e5m2,
    "fp8_fnuz": ml_dtypes.float8_e4m3fnuz,
    "fp6": ml_dtypes.float6_e2m3fn,
    "fp4": ml_dtypes.float4_e2m1fn,
}
ACTIVATIONS = {
    None: ((), lambda x: x),
    "relu": ((), lambda x: np.maximum(x, 0)),
    "leakyrelu": ([0.5], lambda x: np.where(x < 0, x / 2, x)),
    "tanh": ([0.25, 4], lambda x: 4 * np.tanh(x / 4)),
}
SMALL_TILES = [[16, 16, k, 1, 1, 2, 2, 1, 1] for k in (128, 32, 16, 4)]


@pytest.fixture(scope="module")
def start(arch, tmp_path_factory):
    """A folder with a config and its library, which serves plain f16 in TN."""
    folder = tmp_path_factory.mktemp("start")
    build(small_config(folder), folder / "library", arch=arch)
    return folder


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def follow_build_advice(message, start, folder, arch, tunes):
    """The library in which to try again."""
    if not (line := re.search(r"needed\.yaml:\n(.*)\n", message)):
        return start / "library"
    if tunes:
        (folder / "needed.yaml").write_text(line[1])
        words = shlex.split(re.search(r"`tensilegen (tune .*?)`", message)[1])
        words = [folder / word if word in ("needed.yaml", "tuned") else word for word in words]
        result = run(*words, "--candidates", 1, "--jobs", 1)
        assert result.exit_code == 0, f"{message}\n{result.stderr}"
        build([start / "input.yaml", folder / "tuned"], folder / "library", arch=arch)
    else:
        config = yaml.safe_load(line[1])
        parameters = config["BenchmarkProblems"][0][1].setdefault("ForkParameters", {})
        depth = 256 if parameters.get("MXScaleFormat") == "HostPreSwizzle" else -1
        parameters |= {"MatrixInstruction": SMALL_TILES, "DepthU": depth}
        (folder / "needed.yaml").write_text(yaml.safe_dump(config))
        build(folder / "needed.yaml", folder / "library", arch=arch, limit=1)
    return folder / "library"


def laid_out(values, layout):
    """C or F order, no contiguous axis, one line for all, or lines that lie far apart."""
    *batch, rows, columns = values.shape
    if layout == "F":
        return values.swapaxes(-1, -2).copy().swapaxes(-1, -2)
    if layout == "broadcast":
        return np.broadcast_to(values[..., :1, :], values.shape)
    step, width = {"C": (1, columns), "strided": (2, 2 * columns)}[layout]
    view = np.zeros((*batch, rows, width), values.dtype)[..., : step * columns : step]
    view[...] = values
    return view


def array(shape, kind, layout="C"):
    """Of -1, 0 and 1, which every type holds."""
    values = np.random.default_rng(shape).integers(-1, 2, shape)
    return laid_out(values.astype(np.float32).astype(TYPES[kind]), layout)


@st.composite
def operands(draw, shape, axis, kind):
    layouts = st.sampled_from(["C", "F", "C", "F", "strided", "broadcast"])
    elements = array(shape, kind.removeprefix("mx"), draw(layouts))
    if kind.startswith("mx"):
        blocks = list(shape)
        blocks[axis] = -(-shape[axis] // 32)
        codes = np.random.default_rng(blocks).integers(127, 129, blocks, np.uint8)
        elements = mx.pack(elements, laid_out(codes, draw(layouts)), axis)
        elements = mx.swizzle_scales(elements) if draw(st.booleans()) else elements
    elif kind in ("fp4", "fp6"):
        elements = mx.pack(elements, axis=axis)
    swizzles = "fp6" not in kind and draw(st.integers(0, 5)) == 5
    return mx.swizzle(elements, axis) if swizzles else elements


@st.composite
def calls(draw):
    m, n, k = (draw(st.sampled_from(each)) for each in ([5, 1, 0], [3, 5, 1], [40, 1, 0]))
    batch = draw(st.sampled_from([(), (2,)]))
    inputs = st.sampled_from([*TYPES, "mxfp4", "mxfp6", "mxfp8", "mxf16"])
    first = draw(inputs)
    stored = st.sampled_from(list(TYPES)[:-2])
    dest, orders = draw(stored), st.sampled_from(["F", "C", "strided"])
    shape, factors = (*batch, m, n), st.sampled_from([2, 0.5])
    vectors = st.sampled_from([(m, 1), (1, n)])
    optional = {
        "c": st.builds(array, st.just(shape), st.just(dest), orders | st.just("broadcast")),
        "out": st.builds(array, st.just(shape), st.just(dest), orders),
        "e": st.builds(array, st.just(shape), stored, orders),
        "alpha": factors,
        "bias": st.builds(array, vectors, stored),
        "alpha_vector": st.builds(array, vectors, st.just("f32")),
        "scale_a": factors | st.just(np.arange(m).reshape(m, 1) % 2),
        "scale_b": factors,
        "scale_d": factors,
        "activation": st.sampled_from(list(ACTIVATIONS)),
        "amax": st.builds(array, st.just((1, 1)), stored),
        "workspace": st.builds(np.empty, st.just(0)),
        "deterministic": st.just(True),
        "launch": st.sampled_from([{"gsu": 2}, {"grid": 2}, {"gsu": 2, "grid": 2}, {"wgm": 1}]),
    }
    names = draw(st.lists(st.sampled_from(list(optional)), max_size=5, unique=True))
    call = {name: draw(optional[name]) for name in names}
    call["a"] = draw(operands((*batch, m, k), -1, first))
    call["b"] = draw(operands((k, n), -2, draw(st.just(first) | inputs)))
    call["beta"] = draw(st.sampled_from([1, 0, 0.5])) if "c" in call else 0
    return call | {"activation_args": ACTIVATIONS[call.get("activation")][0]}


def reference(call):
    """D, E and amax in float64."""

    def value(name, default=1):
        given = call.get(name, default)
        return mx.dequantize(given) if isinstance(given, mx.Packed) else np.array(given, float)

    factor = value("alpha") * value("scale_a") * value("scale_b") * value("alpha_vector")
    e = factor * (value("a") @ value("b")) + value("beta", 0) * value("c", 0) + value("bias", 0)
    activated = ACTIVATIONS[call.get("activation")][1](e)
    return activated * value("scale_d"), e, np.abs(activated).max(initial=0)


def assert_is_rounded(actual, exact):
    if actual.dtype.kind == "i":
        limits = np.iinfo(actual.dtype)
        tolerances, exact = (0, 0.999), np.clip(exact, limits.min, limits.max)
    else:
        tolerances = max(float(ml_dtypes.finfo(actual.dtype).eps) / 2, 1e-5), 1e-5
    np.testing.assert_allclose(actual.astype(float), exact, *tolerances)


def check_gemm(call, start, arch, tunes):
    """Returns the error's message, if there was one."""
    d, e, amax = reference(call)
    call, message = dict(call), None
    try:
        result = tensilegen.load(start / "library").gemm(**call)
    except tensilegen.Error as error:
        message = str(error)
        assert "cannot run this GEMM" in message
        for statement in re.findall(r"`(\w+ = .*?)`", message):
            exec(statement, {"np": np, "mx": mx, "ml_dtypes": ml_dtypes}, call)
        with tempfile.TemporaryDirectory() as folder:
            library = follow_build_advice(message, start, Path(folder), arch, tunes)
            result = tensilegen.load(library).gemm(**call)
    for actual, exact in (result, d), (call.get("e"), e), (call.get("amax"), amax):
        if actual is not None:
            assert_is_rounded(actual, exact)
    return message


@EXAMPLES
@given(calls())
def test_any_call_works_once_its_advice_is_followed(start, arch, call):
    check_gemm(call, start, arch, tunes=IS_LONG)


A, B = array((5, 40), "f16"), array((40, 3), "f16", "F")
INTEGERS = {"a": A.astype(np.int8), "b": B.astype(np.int8), "out": array((5, 3), "i32", "F")}


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ({"c": array((5, 3), "f16", "broadcast"), "beta": 1}, "`c = c."),
        ({"c": array((5, 3), "f16", "F"), "beta": 1, "out": array((5, 3), "f16")}, "`c = c."),
        (INTEGERS | {"scale_a": 0.5}, "ComputeDataType: S"),
        ({"a": A.astype(ml_dtypes.bfloat16), "b": mx.quantize(B, axis=0)}, "DataTypeB: F4"),
        ({"b": mx.swizzle_scales(mx.quantize(B, axis=0))}, "mx.dequantize(b)"),
        ({"a": A * 2**-20, "b": B.astype(ml_dtypes.bfloat16) * 2**20}, "DataType: S"),
        ({"bias": np.ones((1, 3))}, "bias.astype(np.float32)"),
        ({"alpha": 1e60}, "a.astype(np.float64)"),
        ({"alpha": 1e-60}, "a.astype(np.float64)"),  # it would be 0 in f32
        ({"launch": {"gsu": 2}, "workspace": np.empty(0)}, "`launch = None`"),
    ],
)
def test_examples(start, arch, call, advice):
    assert advice in check_gemm({"a": A, "b": B} | call, start, arch, tunes=False)


def test_the_printed_commands_work_as_they_stand(start, arch):
    check_gemm(INTEGERS | {"scale_a": 0.5, "deterministic": True}, start, arch, tunes=True)


def test_rows_that_lie_too_far_apart_are_to_be_copied(start):
    rows = np.lib.stride_tricks.as_strided(A, (2, 40), (2**30, 2))  # never read
    with pytest.raises(tensilegen.Error, match=r"`a = a\.copy\(\)`") as caught:
        tensilegen.load(start / "library").gemm(rows, B)
    assert "needed.yaml" not in str(caught.value)


@pytest.mark.parametrize("arch", ["gfx950"])
def test_plain_scales_are_to_be_swizzled_for_a_library_that_wants_that(tmp_path, arch):
    mxfp4 = {"DataType": "F4", "DestDataType": "S", "TransposeA": 1, "TransposeB": 0}
    tile = {"MatrixInstruction": SMALL_TILES[0], "DepthU": 256, "MXScaleFormat": "HostPreSwizzle"}
    config = small_config(tmp_path, problem=mxfp4 | {"MXBlockA": 32, "MXBlockB": 32}, **tile)
    build(config, tmp_path / "library", arch=arch)
    call = {"a": mx.quantize(A), "b": mx.quantize(B, axis=0)}
    for forced in None, tensilegen.load(tmp_path / "library").solutions[0].name:
        message = check_gemm(call | {"solution": forced}, tmp_path, arch, tunes=False)
        assert "`b = mx.swizzle_scales(b)`" in message
        assert "needed.yaml" not in message


@st.composite
def select_options(draw):
    types = st.sampled_from([*TYPES, "mxfp4", "mxfp8", "xf32"])
    first = draw(types)
    words = st.sampled_from(["beta", "bias", "scale_vectors", "e", "amax", "gelu"])
    options = {
        "--type": f"{first},{draw(st.just(first) | types)}",
        "--dest-type": draw(st.sampled_from(list(TYPES))),
        "--layout": draw(st.sampled_from(["TN", "NN", "NT", "TT"])),
        "--epilogue": ",".join(draw(st.lists(words, max_size=2))),
        "--size": draw(st.sampled_from(["64,48,2,96", "1,7,1,4096"])),
    }
    return options | draw(st.sampled_from([{}, {"--workspace": 0}, {"--deterministic": None}]))


@EXAMPLES
@given(select_options())
@example({"--type": "bf16,mxfp4", "--size": "64,64,1,64"})
@example({"--type": "fp6", "--layout": "NT", "--size": "64,64,1,64"})
def test_any_selection_works_once_its_advice_is_followed(start, arch, options):
    def select(library):
        words = (word for pair in options.items() for word in pair if word is not None)
        return json.loads(run("select", library, *words, "--json").stdout)["selections"]

    if message := select(start / "library")[0]["error"]:
        if changed := re.search(r"Ask with `(.*?)`", message):
            options = options | dict(re.findall(r"(\S+) (\S+)", changed[1]))
        if "no --workspace" in message:
            del options["--workspace"]
        with tempfile.TemporaryDirectory() as folder:
            library = follow_build_advice(message, start, Path(folder), arch, IS_LONG)
            assert [each["error"] for each in select(library)] == [None], message
