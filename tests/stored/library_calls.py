"""The calls whose results fc7acf6 recorded beside its library, in `results.npz`.

Changing a call's values or its name loses its recorded result.
"""

import ml_dtypes
import numpy as np

from tensilegen import mx

ACTIVATIONS = {
    **dict.fromkeys(["abs", "relu", "sigmoid", "gelu", "silu"], ()),
    "leakyrelu": [0.25],
    "geluscaling": [2],
    "clippedrelu": [-1, 2],
    "tanh": [0.5, 3],
}
TUNED_SIZES = [(20, 9, 1, 128), (20, 9, 1, 8)]


def values(*shape, dtype=np.float32, scale=1 / 97):
    """From a formula, since NumPy may change its random streams."""
    numbers = (np.arange(np.prod(shape)) + sum(shape)) ** 2 * 40503 % 251 - 125
    return (numbers * scale).reshape(shape).astype(np.float32).astype(dtype)


def results(library, solution):
    """Each result by name, for the calls that suit a solution."""
    calls = {"H": _plain, "B": _fused, "I8": _integers, "F4": _block_scaled, "S": _tuned}

    def gemm(*arguments, **keywords):
        return library.gemm(*arguments, **keywords, solution=solution)

    found = calls[solution.problem["DataTypeA"]](gemm, solution)
    return {f"{solution.name} {name}": result.astype(np.float64) for name, result in found}


def _plain(gemm, solution):
    a, b = values(2, 20, 328, dtype=np.float16), values(9, 328, dtype=np.float16).T
    dest_type = np.float32 if solution.problem["DestDataType"] == "S" else np.float16
    yield "batched", gemm(a, b, values(9, 20, dtype=dest_type).T, alpha=0.5, beta=2)


def _fused(gemm, _solution):
    a, b, c = (values(*shape, dtype=ml_dtypes.bfloat16).T for shape in [(70, 12), (5, 70), (5, 12)])
    for gsu in 1, 2:
        e, amax = np.empty_like(c), np.empty(1, np.float32)
        scales = {"scale_a": values(12), "scale_b": values(5), "scale_c": 3, "scale_d": 0.5}
        vectors = {"bias": values(5), "alpha_vector": values(1, 5, scale=1 / 31)}
        d = gemm(a, b, c, 0.5, 2, **scales, **vectors, e=e, amax=amax, launch={"gsu": gsu})
        yield from ((f"d {gsu}", d), (f"e {gsu}", e), (f"amax {gsu}", amax))
    bias = values(12, dtype=ml_dtypes.bfloat16)
    for name, arguments in ACTIVATIONS.items():
        fused = {"bias": bias, "activation": name, "activation_args": arguments}
        yield name, gemm(a, b, alpha=0.25, **fused, launch={"gsu": 1})


def _integers(gemm, _solution):
    a, b = values(20, 300, dtype=np.int8, scale=1), values(9, 300, dtype=np.int8, scale=1).T
    yield "halved", gemm(a, b, alpha=0.5)


def _block_scaled(gemm, solution):
    a, b = mx.quantize(values(33, 288)), mx.quantize(values(288, 20), axis=0)
    if solution.parameters["MXScaleFormat"] == "HostPreSwizzle":
        a, b = mx.swizzle_scales(a), mx.swizzle_scales(b)
    yield "quantized", gemm(a, b)


def _tuned(gemm, _solution):
    yield "tuned", gemm(values(20, 128), values(9, 128).T)
