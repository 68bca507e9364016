"""The kernels that one GEMM launches, in order, each with its arguments by name."""

import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tensilegen.contract.epilogue import STAGE_HELPERS, SUM_FACTORS, TENSORS
from tensilegen.contract.hosts.host import STRUCT_CODES, stride_names
from tensilegen.contract.launch import REDUCTION_COUNTERS, stream_k_words
from tensilegen.contract.manifest import Kernel, Solution
from tensilegen.contract.splits import MAIN, KernelRun
from tensilegen.errors import Error
from tensilegen.mx.packed import Array
from tensilegen.select.call import Binding, Call, Tensor
from tensilegen.select.predicates import Match, factor_dims


@dataclass(frozen=True, eq=False)
class Buffer:
    name: str
    array: Array
    writable: bool = False
    scratch: bool = False  # its contents mean nothing before the launch or after it
    # Where it holds addresses: the byte offset, the buffer pointed into, and how many bytes in.
    pointers: tuple[tuple[int, "Buffer", int], ...] = ()

    def place(self, address_of: Callable[["Buffer"], int]) -> int:
        for offset, target, further in self.pointers:
            struct.pack_into("<Q", self.array.data, offset, address_of(target) + further)
        return address_of(self)

    def with_targets(self) -> Iterator["Buffer"]:
        yield self
        yield from (target for _, target, _ in self.pointers)


def pointer_array(name: str, matrices: Sequence[tuple[Buffer, int]]) -> Buffer:
    """Each matrix is a buffer, and how many bytes into it."""
    pointers = tuple((8 * place, *matrix) for place, matrix in enumerate(matrices))
    return Buffer(f"{name} pointers", np.zeros(len(matrices), np.uint64), pointers=pointers)


Values = dict[str, complex | Buffer | None]  # None is a null pointer


@dataclass(frozen=True)
class Launch:
    kernel: Kernel
    workgroups: int
    values: Mapping[str, complex | Buffer | None]

    def pack(self, address_of: Callable[[Buffer], int]) -> bytes:
        """The argument bytes, laid out as the manifest says."""
        packed = bytearray()
        for argument in sorted(self.kernel.args, key=lambda argument: argument.offset):
            name, code = argument.name, STRUCT_CODES[argument.kind]
            if name not in self.values:
                raise Error(f"{self.kernel.name} takes an argument {name!r} that is not known here")
            value = self.values[name]
            number = value.place(address_of) if isinstance(value, Buffer) else value or 0
            try:
                parts = (number.real, number.imag)[: len(code)]
                field = struct.pack("<" + code, *(parts if code[0] in "fd" else map(int, parts)))
            except (struct.error, OverflowError) as error:
                raise Error(f"{self.kernel.name}'s {name} cannot hold {number}") from error
            packed += bytes(max(argument.offset - len(packed), 0)) + field
        return bytes(packed)


def launches_for(match: Match[Solution], workspace: Array, counters: Array) -> list[Launch]:
    """`match.call` has its D by now. `workspace` is bytes, and `counters` are zeroed words."""
    plan, solution = match.plan, match.solution
    values = _header(match) | _tensors(match) | _epilogue(match) | _atomic_factors(match.call)
    values |= _scratch(match, workspace, counters) | _groups(match.call)
    if plan.values.stream_k:
        values |= stream_k_words(plan)
    typed = (
        x.format for name, x in match.call.epilogue.items() if TENSORS[name].is_typed_at_launch
    )
    bias_type = next(typed, None)

    def launch(run: KernelRun) -> Launch:
        kernel = solution.kernel if run.role == MAIN else solution.helper(run.role, bias_type)
        grid = plan.grid(run.role)
        changes = {name: values[x] if isinstance(x, str) else x for name, x in run.changes.items()}
        return Launch(kernel, grid, {**values, "num_workgroups": grid, **changes})

    idle = {role for role, name in STAGE_HELPERS.items() if name not in match.call.epilogue}
    return [launch(run) for run in plan.sequence if run.role not in idle]


def _atomic_factors(call: Call) -> Values:
    """Alpha and beta for the kernels that build an atomic sum, and for the one that ends it.

    hipBLASLt applies both early. That would scale beta times C too, so with scales they wait.
    """
    early: tuple[complex, ...] = call.alpha, call.beta
    late: tuple[complex, ...] = 1.0, 0.0
    if any(name in call.epilogue for name in SUM_FACTORS):
        early, late = (float(call.alpha != 0), 0.0), early
    names = "early_alpha", "early_beta", "late_alpha", "late_beta"
    return dict(zip(names, (*early, *late), strict=True))


def _matrix(name: str, tensor: Tensor | None, buffer: Buffer | None = None) -> Values:
    leading, stride = stride_names(name)
    if tensor is None:
        return {name: None, leading: 0, stride: 0}
    buffer = buffer or Buffer(name.upper(), tensor.memory)
    return {name: buffer, leading: tensor.leading(), stride: tensor.batch_stride}


def _header(match: Match[Solution]) -> Values:
    call, values = match.call, match.plan.values
    return {
        **match.solution.host.words(vars(values)),
        **dict(zip(("size_m", "size_n", "batch", "size_k"), call.size, strict=True)),
        **{f"batch_offset_{name}": 0 for name in "abcd"},
        "gemm_count": 1,
        "gsu": values.gsu,
        "alpha": call.alpha,
        "beta": call.beta,
    }


def _tensors(match: Match[Solution]) -> Values:
    c, d = match.call.c, match.call.d
    result = Buffer("D", d.memory, writable=True) if d else None
    in_place = c and d and c.is_same_as(d)
    values = _matrix("d", d, result) | _matrix("c", c, result if in_place else None)
    for index, _, operand in match.operands():
        name = "ab"[index]
        values |= _matrix(name, match.as_stored(index, operand.elements))
        values |= _matrix(
            f"mx_{name}", operand.scales and match.stored_scales(index, operand.scales)
        )
        if operand.metadata:
            values |= _matrix("metadata", operand.metadata.transposed())
    for _, name, tensor in match.strided():
        values |= _matrix(name, tensor)
        values[f"ld_{name}"], values[f"step_{name}"] = tensor.steps
    values["final_d"] = result
    if "pointer_arrays" in match.solution.problem_type.addressing:
        return _as_pointer_arrays(values, match.call.batch)
    return values


def _as_pointer_arrays(values: Values, batch: int) -> Values:
    arrays: dict[Buffer, Buffer] = {}
    for name, matrices in list(values.items()):
        if isinstance(matrices, Buffer):
            array = matrices.array
            stride = array.strides[0] if array.ndim == 3 and len(array) > 1 else 0
            each = [(matrices, stride * index) for index in range(batch)]
            values[name] = arrays.setdefault(matrices, pointer_array(matrices.name, each))
            values[stride_names(name)[1]] = 0
    return values


def _groups(call: Call) -> Values:
    groups = call.groups
    gathers = groups and groups.gather is not None
    return {
        **dict.fromkeys(("problems", "group_ends", "gather", "scatter", "weights")),
        **{name: Buffer(name, array) for name, array in (groups.arrays() if groups else ())},
        "group_axis": groups.axis if groups else 0,
        "gather_rows": call.b.shape[-2] if gathers else call.n,
        "scatter_rows": call.d.shape[2] if call.d else 0,
    }


def _epilogue(match: Match[Solution]) -> Values:
    call, problem, host = match.call, match.solution.problem_type, match.solution.host
    first, second, *_ = *call.activation_args, 0, 0
    values: Values = {
        "factor_dim": min(factor_dims(call, problem)),
        "activation_type": host.activation_codes[call.activation],
        "seed": call.seed,
        "activation_0": first,
        "activation_1": second,
    }
    values |= {f"stride_{name}": 0 for name in SUM_FACTORS}
    for name, _, types in problem.epilogue:
        tensor, given = TENSORS[name], call.epilogue.get(name)
        buffer = Buffer(name, _stored(match, name, given), tensor.is_output) if given else None
        values |= _matrix(name, given.matrix if given else None, buffer) | {name: buffer}
        if tensor.is_batched:
            values[f"stride_{name}"] = given.batch_stride if given else 0
        elif buffer and name in SUM_FACTORS and buffer.array.ndim == 2 and len(buffer.array) > 1:
            values[f"stride_{name}"] = buffer.array.shape[1]  # one for each group
        if tensor.is_typed_at_launch:  # a kernel looks at the type before the pointer
            values[f"{name}_type"] = host.type_codes[((given and given.format) or types[0]).name]
    return values


def _stored(match: Match[Solution], name: str, given: Binding) -> Array:
    """Plain numbers become the compute type, and one stands for all where a kernel takes many."""
    if given.format:
        return given.values
    problem = match.solution.problem_type
    axes = given.axes or problem.axes_of(name)
    length = match.call.size[min(axes)] if axes else 1
    return np.full((len(given.values), length), given.values, problem.compute_type.dtype)


def _scratch(match: Match[Solution], workspace: Array, counters: Array) -> Values:
    plan, call = match.plan, match.call
    flags = Buffer("flags", counters[REDUCTION_COUNTERS:][: plan.counters], writable=True)
    values: Values = {
        "workspace": Buffer("workspace", workspace[: plan.partial_bytes], True, scratch=True),
        "ld_workspace": call.m,
        "stride_workspace": call.m * call.n,
        "flags": flags,
        "counters": flags,
        "gsu_sync": 0,
    }
    slots = workspace[plan.reduction_offset : plan.workspace_bytes]
    for name in STAGE_HELPERS.values():
        terms = Buffer(f"{name} workspace", slots, True, scratch=True)
        values[f"{name}_workspace"] = terms if name in call.epilogue else None
    for name, *_ in match.solution.problem_type.shaped("reduction"):
        values[f"{name}_workspace"] = Buffer(f"{name} workspace", slots, True, scratch=True)
        values[f"{name}_counter"] = Buffer(f"{name} counter", counters[:REDUCTION_COUNTERS], True)
    return values
