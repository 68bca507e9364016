"""The kernels that one GEMM launches, in order, each with its arguments by name."""

import struct
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from tensilegen import mx
from tensilegen.errors import Error
from tensilegen.isa.abi import ACTIVATIONS, TYPE_CODES
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.mx import Array
from tensilegen.runtime.fit import Fit, factor_dims
from tensilegen.runtime.manifest import Kernel
from tensilegen.runtime.schedule import AMAX_COUNTERS, Schedule
from tensilegen.runtime.tensors import Tensor


@dataclass(frozen=True, eq=False)
class Buffer:
    name: str
    array: Array
    writable: bool = False
    scratch: bool = False  # its contents mean nothing before the launch or after it


Values = dict[str, float | Buffer | None]  # None is a null pointer


@dataclass(frozen=True)
class Launch:
    kernel: Kernel
    workgroups: int
    values: Mapping[str, float | Buffer | None]

    def pack(self, address_of: Callable[[Buffer], int]) -> bytes:
        """The argument bytes, laid out as the manifest says."""
        packed = bytearray()
        for name, offset, code in sorted(self.kernel.args, key=lambda argument: argument[1]):
            if name not in self.values:
                raise Error(f"{self.kernel.name} takes an argument {name!r} that is not known here")
            value = self.values[name]
            number = address_of(value) if isinstance(value, Buffer) else value or 0
            field = struct.pack("<" + code, number if code in "fd" else int(number))
            packed += bytes(offset - len(packed)) + field
        return bytes(packed)


def launches_for(fit: Fit, workspace: Array, counters: Array) -> list[Launch]:
    """`fit.call` has its D by now. `workspace` is bytes, and `counters` are zeroed words."""
    schedule, solution = fit.schedule, fit.solution
    values = _header(fit) | _tensors(fit) | _epilogue(fit) | _scratch(fit, workspace, counters)
    if schedule.values.stream_k:
        values |= _stream_k_words(schedule)

    def main(changes: Values) -> Launch:
        return Launch(solution.kernel, schedule.workgroups, values | changes)

    def helper(role: str, changes: Values) -> Launch:
        grid: Values = {"num_workgroups": schedule.helper_workgroups}
        return Launch(solution.helpers[role], schedule.helper_workgroups, values | grid | changes)

    if not schedule.splits or schedule.values.split == "StreamK":
        return [main({})]
    if schedule.values.split == "MultipleBufferSingleKernel":
        return [main({"d": values["workspace"]})]
    into_workspace = _renamed(values, "workspace", "d") | _renamed(values, "workspace", "c")
    if schedule.values.split == "MultipleBuffer":
        return [main(into_workspace), helper("reduce", {})]
    if "zero" in solution.helpers:  # an i32 sum, which only `reduce` may scale in f32
        return [helper("zero", {"beta": 0}), main(into_workspace), helper("reduce", {"gsu": 1})]
    if "reduce" not in solution.helpers:
        return [helper("beta", _renamed(values, "d", "workspace")), main({})]
    early, late = _atomic_factors(fit)
    return [
        helper("beta", early),
        main(into_workspace | early),
        helper("reduce", late | {"gsu": 1}),
    ]


def _atomic_factors(fit: Fit) -> tuple[Values, Values]:
    """Alpha and beta for the kernels that build an atomic sum, and for the one that ends it.

    hipBLASLt applies both early. That would scale beta times C too, so with scales they wait.
    """
    call = fit.call
    real: Values = {"alpha": call.alpha, "beta": call.beta}
    if all(s is None for s in (call.scale_a, call.scale_b, call.scale_c, call.alpha_vector)):
        return real, {"alpha": 1, "beta": 0}
    return {"alpha": int(call.alpha != 0), "beta": 0}, real


def _tensor_fields(name: str) -> tuple[str, str, str]:
    return name, f"ld{name}" if len(name) == 1 else f"ld_{name}", f"stride_{name}"


def _renamed(values: Values, source: str, target: str) -> Values:
    pairs = zip(_tensor_fields(target), _tensor_fields(source), strict=True)
    return {new: values[old] for new, old in pairs}


def _tensor(name: str, tensor: Tensor | None, writable: bool = False) -> Values:
    pointer, leading, stride = _tensor_fields(name)
    if tensor is None:
        return {pointer: None, leading: 0, stride: 0}
    buffer = Buffer(name.upper(), tensor.memory, writable)
    return {pointer: buffer, leading: tensor.leading(), stride: tensor.batch_stride}


def _header(fit: Fit) -> Values:
    call, values = fit.call, fit.schedule.values
    gsu = values.gsu | values.gsu_round_robin << 14 | values.gsu_coalesced << 15
    stagger = values.stagger_u | values.stagger_shift << 8 | values.stagger_mapping << 13
    mapping = values.wgm & 0xFFFF | values.wgm_xcc << 16 | (values.wgm_xcc_group & 0x3FF) << 22
    return {
        "gemm_count": 1,
        "internal_args": gsu | stagger << 16,
        "internal_args1": mapping,
        "num_workgroups": fit.schedule.workgroups,
        "size_m": call.m,
        "size_n": call.n,
        "batch": call.batch,
        "size_k": call.k,
        "gsu": values.gsu,
        "alpha": call.alpha,
        "beta": call.beta,
    }


def _tensors(fit: Fit) -> Values:
    call = fit.call
    values = _tensor("d", call.d, writable=True) | _tensor("e", call.e, writable=True)
    in_place = call.c and call.d and call.c.is_same_as(call.d)
    values |= _renamed(values, "d", "c") if in_place else _tensor("c", call.c)
    for index, _, operand in fit.operands():
        name = "ab"[index]
        values |= _tensor(name, fit.as_stored(index, operand.elements))
        values |= _tensor(f"mx_{name}", operand.scales and fit.as_stored(index, operand.scales))
    return values | {"final_d": values["d"]}


def _epilogue(fit: Fit) -> Values:
    call, signature = fit.call, fit.solution.signature
    per_row = signature.scale_ab == "Vector"
    alpha_vector = call.alpha_vector.values[0] if call.alpha_vector else None
    values: Values = {}
    for name, factors, length in (
        ("scale_a", call.scale_a, call.m if per_row else 1),
        ("scale_b", call.scale_b, call.n if per_row else 1),
        ("scale_c", call.scale_c, 1),
        ("scale_d", call.scale_d, 1),
        ("alpha_vector", alpha_vector, 0 if alpha_vector is None else alpha_vector.size),
    ):
        dtype = signature.compute_type.dtype
        values[name] = None if factors is None else Buffer(name, np.full(length, factors, dtype))
    first, second, *_ = *call.activation_args, 0, 0
    return {
        **values,
        **_bias(fit),
        "factor_dim": min(factor_dims(call, signature)),
        "activation_type": ACTIVATIONS[call.activation].code,
        "activation_0": first,
        "activation_1": second,
        "amax": None if call.amax is None else Buffer("amax", call.amax, writable=True),
    }


def _bias(fit: Fit) -> Values:
    if not fit.call.bias:
        # A kernel branches on the type before it looks at the pointer.
        codes = (TYPE_CODES[kind.name] for kind in fit.solution.signature.bias_types)
        return {"bias": None, "bias_type": next(codes, 0), "stride_bias": 0}
    bias = fit.call.bias.values
    return {
        "bias": Buffer("bias", bias),
        "bias_type": TYPE_CODES[mx.format_of(bias, "bias").name],
        "stride_bias": bias.strides[0] // bias.itemsize if len(bias) > 1 else 0,
    }


def _scratch(fit: Fit, workspace: Array, counters: Array) -> Values:
    schedule, call = fit.schedule, fit.call
    partials = workspace[: schedule.partial_bytes]
    slots = workspace[schedule.amax_offset : schedule.workspace_bytes]
    flags = Buffer("flags", counters[AMAX_COUNTERS:][: schedule.counters], writable=True)
    return {
        "workspace": Buffer("workspace", partials, writable=True, scratch=True),
        "ld_workspace": call.m,
        "stride_workspace": call.m * call.n,
        "flags": flags,
        "counters": flags,
        "gsu_sync": 0,
        "amax_workspace": Buffer("amax workspace", slots, writable=True, scratch=True),
        "amax_counter": Buffer("amax counter", counters[:AMAX_COUNTERS], writable=True),
    }


def _stream_k_words(schedule: Schedule) -> Values:
    tiles, grid, steps = schedule.tiles, schedule.workgroups, schedule.steps
    # Between one and two tiles a workgroup are shared out evenly; the rest are done whole.
    shared = grid + tiles % grid if tiles >= grid else tiles
    each, extra = divmod(shared * steps, grid)
    values: Values = {
        "sk_iters_per_tile": steps,
        "sk_total_iters": tiles * steps,
        "sk_iters_per_workgroup": (
            ceil_div(tiles * steps, grid) if schedule.values.stream_k == 1 else each
        ),
        "sk_grid": grid,
        "sk_tiles": shared,
        "sk_extra_iters": extra,
    }
    divisors = {
        "tiles_m": schedule.tiles_m,
        "tiles_mn": schedule.tiles_m * schedule.tiles_n,
        "iters": steps,
    }
    for name, divisor in divisors.items():
        values[f"sk_magic_{name}"], values[f"sk_shift_{name}"] = magic_division(divisor)
    return values


def magic_division(divisor: int) -> tuple[int, int]:
    """A multiplier and a shift that divide any 32-bit number (Hacker's Delight, chapter 10).

    Bit 31 of the shift is the multiplier's 33rd bit.
    """
    worst = 2**32 - 1 - 2**32 % divisor  # the largest dividend with the largest remainder
    power = next(p for p in range(32, 65) if 2**p > worst * (-(2**p) % divisor))
    multiplier = ceil_div(2**power, divisor)
    return multiplier % 2**32, power - 32 | multiplier >> 32 << 31
