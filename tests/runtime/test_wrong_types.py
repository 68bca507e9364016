"""An argument of the wrong type gives a tensilegen.Error, in every public function."""

import inspect
from contextlib import suppress

import numpy as np
import pytest

import tensilegen
from tensilegen import Error, mx
from tensilegen.verify import verify_library
from tests.builder.support import build, small_config

WRONG = [None, object(), "no\0", b"\0", 1.5, [None], {1: 2}, np.zeros((2, 2), object), np.zeros(3)]


@pytest.fixture(scope="module")
def functions(tmp_path_factory):
    """Each with arguments that work."""
    folder = tmp_path_factory.mktemp("types")
    config, out = small_config(folder), folder / "out"
    build(config, out)
    library, a = tensilegen.load(out), np.ones((2, 32), np.float16)
    scales = np.ones((2, 1), np.uint8)
    layer = {"qzeros": np.ones((1, 1), np.int32), "scales": np.ones((1, 8), np.float16)}
    return {
        "load": (tensilegen.load, {"folder": out}),
        "build": (tensilegen.build, {"inputs": config, "out": out, "arch": "gfx942", "jobs": 1}),
        "verify_library": (verify_library, {"folder": out, "sizes": [(1, 1, 1, 1)]}),
        "gemm": (library.gemm, {"a": a, "b": a.T}),
        "workspace_size": (library.workspace_size, {"a": a, "b": a.T}),
        "quantize": (mx.quantize, {"values": a}),
        "quantize_blocks": (mx.quantize_blocks, {"values": a, "format": "i4"}),
        "from_gptq": (mx.from_gptq, layer | {"qweight": np.ones((16, 8), np.int32), "sym": False}),
        "from_awq": (mx.from_awq, layer | {"qweight": np.ones((128, 1), np.int32)}),
        "pack": (mx.pack, {"elements": a, "scales": scales}),
        "from_bytes": (mx.from_bytes, {"data": scales, "scales": scales}),
        "swizzle": (mx.swizzle, {"operand": a}),
        "swizzle_scales": (mx.swizzle_scales, {"operand": mx.quantize(a)}),
        "to_fnuz": (mx.to_fnuz, {"operand": mx.quantize_blocks(a, "fp8")}),
        "transpose_scales": (mx.transpose_scales, {"operand": mx.quantize(a)}),
        "along_rows": (mx.along_rows, {"operand": mx.quantize(a)}),
        "dequantize": (mx.dequantize, {"operand": mx.quantize(a)}),
    }


@pytest.mark.parametrize(
    "name", ["load", "build", "verify_library", "gemm", "workspace_size", *mx.__all__[1:]]
)
def test_no_other_exception_escapes(functions, name):
    function, right = functions[name]
    function(**right)
    declared = functions["gemm"][0] if name == "workspace_size" else function
    for parameter in inspect.signature(declared).parameters.values():
        is_ignored = (name, parameter.name) == ("workspace_size", "stream")
        if is_ignored or parameter.kind is parameter.VAR_KEYWORD:
            continue
        with pytest.raises(Error):
            function(**right | {parameter.name: object()})
        for wrong in WRONG:
            with suppress(Error):
                function(**right | {parameter.name: wrong})


def test_a_masked_array_is_not_read_as_if_it_had_no_mask(functions):
    gemm, right = functions["gemm"]
    with pytest.raises(Error, match="a has a mask"):
        gemm(np.ma.masked_equal(right["a"], 1), right["b"])


def test_workspace_size_takes_the_solution_in_gemms_place(functions):
    workspace_size, right = functions["workspace_size"]
    with pytest.raises(Error, match="is named 'mine'"):
        workspace_size(right["a"], right["b"], None, 1, 0, None, "mine")
