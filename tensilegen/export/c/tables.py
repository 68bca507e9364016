"""The contract's tables and a library's solutions, as the rows that internal.h declares."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from importlib.resources import files
from typing import NamedTuple

from tensilegen.contract.epilogue import ACTIVATIONS, SUM_FACTORS, TENSORS
from tensilegen.contract.hosts import HELPER_THREADS, LIBRARY
from tensilegen.contract.hosts.host import stride_names
from tensilegen.contract.launch import REDUCTION_ALIGNMENT, REDUCTION_COUNTERS
from tensilegen.contract.manifest import Kernel, Solution
from tensilegen.contract.problem import SPARSE_BLOCK, Problem
from tensilegen.contract.splits import MAIN, KernelRun, Workspace
from tensilegen.export.c.heuristic import (
    COST_FIELDS,
    DEVICE_FIELDS,
    Function,
    costs_of,
    heuristic_for,
    option_count,
)
from tensilegen.isa.arithmetic import round_up
from tensilegen.isa.devices import DEVICES
from tensilegen.isa.formats import FORMATS, I8, MX_BLOCK, XF32, Format
from tensilegen.isa.targets import TARGETS
from tensilegen.runtime.bind_groups import MAX_ROWS
from tensilegen.runtime.hip.gpu import CAPABILITIES
from tensilegen.select.call import FREE_LEADING_UNIT
from tensilegen.select.ranking import AMPLE_ALIGNMENT
from tensilegen.select.selector import ADDRESS_ALIGNMENT, tiers_of

Row = tuple[object, ...]

# The library is for the forward pass.
EPILOGUE = {name: each for name, each in TENSORS.items() if not each.when.get("Gradient")}
_ACTIVATIONS = [name for name, each in ACTIVATIONS.items() if not each.is_derivative]
# The real types, in their order after TENSILEGEN_ABSENT.
TYPES = tuple(x for x in FORMATS.values() if x != XF32 and not x.is_complex)
ADDRESSING_BITS: Mapping[str, int] = {"grouped": 1, "gathers": 2, "scatters": 4}
_LAUNCH_FIELDS = (*LIBRARY.bit_fields, "depth_u", "stream_k")
_ABSENT = 1  # its bit among the types


class _Tensor(NamedTuple):
    member: str  # of tensilegen_args
    argument: str
    shape: str
    swaps_with: str = ""
    is_output: bool = False
    is_batched: bool = True

    @property
    def arguments(self) -> tuple[str, ...]:
        name = self.argument
        more = (f"{name}_{each}" for each in ("type", "workspace", "counter"))
        return name, *stride_names(name), *more, f"step_{name}"


_TENSORS = (
    _Tensor("a", "a", "input", "b"),
    _Tensor("b", "b", "input", "a"),
    _Tensor("a_scales", "mx_a", "input", "b_scales"),
    _Tensor("b_scales", "mx_b", "input", "a_scales"),
    _Tensor("a_zeros", "zero_a", "input", "b_zeros"),
    _Tensor("b_zeros", "zero_b", "input", "a_zeros"),
    _Tensor("a_metadata", "metadata", "input", "b_metadata"),
    _Tensor("b_metadata", "metadata", "input", "a_metadata"),
    _Tensor("c", "c", "matrix"),
    _Tensor("d", "d", "matrix", is_output=True),
    *(
        _Tensor(name, name, each.shape, each.swaps_with, each.is_output, each.is_batched)
        for name, each in EPILOGUE.items()
    ),
)


def _values() -> Iterator[str]:
    """The kernel arguments to which the C sources give a value."""
    source = (files(__package__) / "files" / "arguments.c").read_text(encoding="utf-8")
    yield from sorted({name.lower() for name in re.findall(r"\bV_(\w+)", source)} - {"count"})
    yield from (each.word for each in LIBRARY.bit_fields.values())
    yield from ("gsu_sync", "problems")  # which stay 0
    sent = set(re.findall(r"(?<![?|\w])\w+", " ".join(LIBRARY.kernargs.values())))
    yield from (name for tensor in _TENSORS for name in tensor.arguments if name in sent)


VALUES = tuple(dict.fromkeys(_values()))


def initializer(value: object) -> str:
    """A string stands for itself."""
    if isinstance(value, tuple | list):
        return "{" + ", ".join(map(initializer, value)) + "}"
    if isinstance(value, float):
        return f"{value!r}f"
    return str(int(value) if isinstance(value, bool) else value)


def type_name(held: Format | None) -> str:
    return f"TENSILEGEN_{held.name.upper() if held else 'ABSENT'}"


def _value_name(name: str) -> str:
    return f"V_{name.upper() if name in VALUES else 'NONE'}"


def _type_mask(types: Iterable[Format]) -> int:
    return sum(2 << TYPES.index(each) for each in set(types))


def _argument_bytes(kernel: Kernel) -> int:
    """HIP copies as many as the kernel's descriptor says, which rounds them up to 8."""
    return round_up(max(each.offset + each.size for each in kernel.args), 8)


class TargetTables(NamedTuple):
    arch: str
    kernels: Sequence[Kernel]
    heuristic: Sequence[Function]
    row: Row


class Tables:
    def __init__(self, by_target: Mapping[str, Sequence[Solution]]) -> None:
        self._arrays: dict[tuple[str, tuple[object, ...]], str] = {}
        self.targets = [self._target(arch, by_target[arch]) for arch in sorted(by_target)]

    def values(self) -> dict[str, object]:
        """For the templates."""
        kernels = [kernel for target in self.targets for kernel in target.kernels]
        constants = {
            "TARGET_COUNT": len(self.targets),
            "TARGET_NAMES": f'"{" and ".join(each.arch for each in self.targets)}"',
            "OPTION_COUNT": option_count(self.targets[0].arch),
            "MAX_ARGUMENT_BYTES": max(map(_argument_bytes, kernels)),
            "MAX_GROUP_ROWS": MAX_ROWS,
            "MAX_WORKSPACE": 2**60,
            "STREAM_COUNTERS": LIBRARY.counters,
            "REDUCTION_COUNTERS": REDUCTION_COUNTERS,
            "REDUCTION_ALIGNMENT": REDUCTION_ALIGNMENT,
            "HELPER_THREADS": HELPER_THREADS,
            "MX_BLOCK": MX_BLOCK,
            "SPARSE_BLOCK": SPARSE_BLOCK,
            "FREE_LEADING_UNIT": FREE_LEADING_UNIT,
            "ADDRESS_ALIGNMENT": ADDRESS_ALIGNMENT,
            "AMPLE_ALIGNMENT": AMPLE_ALIGNMENT,
            **{word.upper(): bit for word, bit in ADDRESSING_BITS.items()},
        }
        return {
            "constants": constants,
            "formats": [each.name for each in TYPES],
            "type_bits": [0, *(each.bits for each in TYPES)],
            "type_codes": [0, *(LIBRARY.type_codes.get(each.name, 0) for each in TYPES)],
            "activations": _ACTIVATIONS,
            "activation_codes": [LIBRARY.activation_codes[name] for name in _ACTIVATIONS],
            "tensors": EPILOGUE.values(),
            "tensor_rows": map(_tensor_row, _TENSORS),
            "values": VALUES,
            "bit_fields": LIBRARY.bit_fields,
            "cost_fields": COST_FIELDS,
            "device_fields": DEVICE_FIELDS,
            "launch_fields": _LAUNCH_FIELDS,
            "workspace_fields": [each.name for each in fields(Workspace)],
            "targets": self.targets,
            "arrays": self._arrays,
        }

    def _array(self, kind: str, rows: Iterable[object]) -> str:
        """The name of a static array. Equal ones are written once."""
        key = kind, tuple(rows)
        name = f"{kind.removesuffix('_row')}s_{len(self._arrays)}"
        return self._arrays.setdefault(key, name) if key[1] else "NULL"

    def _target(self, arch: str, solutions: Sequence[Solution]) -> TargetTables:
        groups: dict[Problem, list[Solution]] = {}
        for solution in solutions:
            groups.setdefault(solution.problem_type, []).append(solution)
        ordered = [solution for group in groups.values() for solution in group]
        kernels = list(dict.fromkeys(kernel for each in ordered for kernel in each.kernels))
        numbers = {kernel: number for number, kernel in enumerate(kernels)}
        problems, usual = list(groups), TARGETS[arch].compute_units
        tuned = [
            (row.size, row.compute_units or usual, number)
            for number, solution in enumerate(ordered)
            for row in solution.tuned_sizes
        ]
        tiers = [
            (*map(type_name, types), swapped, len(members), self._array("int", members))
            for types, listed in tiers_of(problems).items()
            for swapped, members in listed
        ]
        kernel_rows = (self._kernel(x, f"tg_{arch}_{number}") for x, number in numbers.items())
        problem_rows = (
            (*_problem_row(problem), ordered.index(group[0]), len(group))
            for problem, group in groups.items()
        )
        solution_rows = (
            self._solution(each, order, problems.index(each.problem_type), numbers)
            for order, each in enumerate(ordered)
        )
        products = [
            (f'"{each.name}"', *(float(getattr(each, x)) for x in DEVICE_FIELDS), each.xcd_groups)
            for each in dict.fromkeys((TARGETS[arch].device, *DEVICES.values()))
            if each.arch == arch
        ]
        row = (
            *CAPABILITIES[arch],
            *(len(products), len(kernels), len(ordered), len(tuned), len(tiers)),
            self._array("device_row", products),
            self._array("kernel_row", kernel_rows),
            self._array("problem_row", problem_rows),
            self._array("solution_row", solution_rows),
            self._array("tuned_row", tuned),
            self._array("tier_row", tiers),
            f"&tg_heuristic_{arch}",
        )
        return TargetTables(arch, kernels, heuristic_for(arch), row)

    def _kernel(self, kernel: Kernel, code_object: str) -> Row:
        arguments = [(_value_name(each.name), each.offset, each.size) for each in kernel.args]
        sizes = kernel.threads, _argument_bytes(kernel), len(arguments)
        return f'"{kernel.name}"', code_object, *sizes, self._array("argument_row", arguments)

    def _solution(
        self, solution: Solution, order: int, problem: int, kernels: Mapping[Kernel, int]
    ) -> Row:
        def run_row(run: KernelRun) -> Row:
            kernel = solution.kernel if run.role == MAIN else solution.helpers[run.role]
            changes = [
                (_value_name(name), *((_value_name(x), 0) if isinstance(x, str) else (0, x)))
                for name, x in run.changes.items()
            ]
            roles = run.role == MAIN, run.role == "reduce"
            return kernels[kernel], *roles, len(changes), self._array("change_row", changes)

        conditions = solution.conditions
        runs = list(map(run_row, solution.split.sequence(solution.helper_roles) or ()))
        return (
            f'"{solution.name}"',
            problem,
            kernels[solution.kernel],
            solution.reproducible and solution.position_independent,
            solution.macro_tile,
            conditions.multiples,
            (conditions.a_alignment, conditions.b_alignment),
            solution.fast_alignment,
            conditions.step_span,
            conditions.counters,
            tuple(getattr(solution.launch, name) for name in _LAUNCH_FIELDS),
            tuple(vars(solution.workspace).values()),
            costs_of(solution, order),
            len(runs),
            self._array("run_row", runs),
        )


def _tensor_row(tensor: _Tensor) -> Row:
    return (
        f"offsetof(tensilegen_args, {tensor.member})",
        f"SHAPE_{tensor.shape.upper()}",
        tensor.is_output,
        tensor.is_batched,
        tensor.member in SUM_FACTORS,
        f"T_{(tensor.swaps_with or tensor.member).upper()}",
        *map(_value_name, tensor.arguments),
    )


def _problem_row(problem: Problem) -> Row:
    inputs, dest = problem.inputs, _type_mask([problem.dest_type])
    types = (
        *(_type_mask([each.type]) for each in inputs),
        *(_type_mask([each.scale_type]) if each.scale_block else _ABSENT for each in inputs),
        *(_type_mask([I8]) if each.zero_points else _ABSENT for each in inputs),
        *(_type_mask([I8]) if each.sparse else _ABSENT for each in inputs),
        dest | _ABSENT,
        dest,
        *(_type_mask(problem.types_of(name)) | _ABSENT for name in EPILOGUE),
    )
    swizzled = (
        *(each.swizzled for each in inputs),
        *(bool(each.scale_block) and problem.scales_swizzled for each in inputs),
    )
    return (
        types,
        tuple(sum(1 << axis for axis in problem.axes_of(each.member)) for each in _TENSORS),
        tuple(type_name(problem.type_of(each.member)) for each in _TENSORS),
        swizzled,
        tuple(each.k_contiguous for each in inputs),
        tuple(each.has_strided_scales for each in inputs),
        sum(1 << code for code, name in enumerate(_ACTIVATIONS) if name in problem.activations),
        tuple((each.scale_rows, each.scale_block) for each in inputs),
        type_name(problem.compute_type),
        problem.use_beta,
        problem.is_gated,
        problem.stochastic,
        sum(bit for word, bit in ADDRESSING_BITS.items() if word in problem.addressing),
    )
