"""Kernel argument layouts: hipBLASLt's KernArgsVersion 2, packed without padding."""

import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tensilegen.config.parameters import Parameters
from tensilegen.config.problem import Problem
from tensilegen.isa.abi import (
    ACTIVATIONS,
    ARGUMENT_KINDS,
    CHOSEN_AT_LAUNCH,
    HIPBLASLT_7,
    LIBRARY_CODES,
    Codes,
)

Fields = Iterator[tuple[str, str]]  # names and kinds, in order


@dataclass(frozen=True)
class Argument:
    name: str
    offset: int
    kind: str  # u32, i32, f32, f64 or ptr

    @property
    def size(self) -> int:
        return struct.calcsize("<" + ARGUMENT_KINDS[self.kind])


def main_arguments(
    problem: Problem, parameters: Parameters, codes: Codes = LIBRARY_CODES
) -> tuple[Argument, ...]:
    if codes == HIPBLASLT_7 and parameters.stream_k:
        iterations = _each("u32", "sk_iters_per_tile sk_total_iters sk_iters_per_workgroup")
        shares = _each("u32", "sk_grid_and_tiles sk_extra_iters")
        return _lay_out(*_gemm(problem, parameters), *iterations, *shares, *_epilogue(problem))
    return _lay_out(*_gemm(problem, parameters), *_epilogue(problem), *_work_split(parameters))


def reduce_arguments(problem: Problem) -> tuple[Argument, ...]:
    """Of the helper that sums the workspace's copies of D and runs the epilogue."""
    return _lay_out(*_reduce_inputs(problem), *_reduce_shapes(problem), *_reduce_extras(problem))


def beta_arguments(problem: Problem) -> tuple[Argument, ...]:
    """Of the helper that starts an atomic sum at beta times C."""
    return _lay_out(
        *_each("ptr", "workspace c"),
        *_each("u32", "ld_workspace stride_workspace ldc stride_c size_m size_n batch"),
        *_each(problem.compute_type.name, "beta"),
    )


def _lay_out(*fields: tuple[str, str]) -> tuple[Argument, ...]:
    arguments: list[Argument] = []
    for name, kind in fields:
        offset = arguments[-1].offset + arguments[-1].size if arguments else 0
        arguments.append(Argument(name, offset, kind))
    return tuple(arguments)


def _each(kind: str, names: str, when: object = True) -> Iterable[tuple[str, str]]:
    return [(name, kind) for name in names.split()] if when else []


def _gemm(problem: Problem, parameters: Parameters) -> Fields:
    yield from _each("u32", "gemm_count internal_args internal_args1 num_workgroups")
    yield from _each("u32", "size_m size_n batch size_k")
    yield from _each("ptr", "d c a")
    yield from _each("ptr", "mx_a", problem.mx_block_a)
    yield from _each("ptr", "b")
    yield from _each("ptr", "mx_b", problem.mx_block_b)
    hands_over = parameters.stream_k and not parameters.stream_k_atomic
    yield from _each("ptr", "workspace flags", hands_over)
    yield from _each("u32", "ldd stride_d ldc stride_c lda stride_a")
    yield from _each("u32", "ld_mx_a stride_mx_a", problem.mx_block_a)
    yield from _each("u32", "ldb stride_b")
    yield from _each("u32", "ld_mx_b stride_mx_b", problem.mx_block_b)
    yield from _each(problem.compute_type.name, "alpha")
    yield from _each(problem.compute_type.name, "beta", problem.use_beta)


def _epilogue(problem: Problem) -> Fields:
    yield from _scales(problem)
    yield from _each("ptr", "bias", problem.bias)
    yield from _each("u32", "bias_type stride_bias", problem.bias)
    yield from _each("u32", "factor_dim", 3 in (problem.bias, problem.alpha_vector))
    yield from _each("ptr", "e", problem.e_type)
    yield from _each("u32", "lde stride_e", problem.e_type)
    yield from _activation(problem)
    yield from _amax(problem)


def _scales(problem: Problem) -> Fields:
    yield from _each("ptr", "scale_a scale_b", problem.scale_ab)
    yield from _each("ptr", "scale_c scale_d", problem.scale_cd)
    yield from _each("ptr", "alpha_vector", problem.alpha_vector)


def _activation(problem: Problem) -> Fields:
    chosen_at_launch = problem.activation in CHOSEN_AT_LAUNCH
    count = 2 if chosen_at_launch else ACTIVATIONS[problem.activation].arguments
    yield from ((f"activation_{index}", problem.compute_type.name) for index in range(count))
    yield from _each("u32", "activation_type", chosen_at_launch)


def _amax(problem: Problem) -> Fields:
    yield from _each("ptr", "amax amax_workspace amax_counter", problem.amax_type)


def _work_split(parameters: Parameters) -> Fields:
    if parameters.stream_k:
        yield from _each("u32", "sk_magic_tiles_m sk_shift_tiles_m")
        yield from _each("u32", "sk_iters_per_tile sk_magic_iters sk_shift_iters")
        yield from _each("u32", "sk_magic_tiles_mn sk_shift_tiles_mn")
        yield from _each("u32", "sk_total_iters sk_iters_per_workgroup")
        yield from _each("u32", "sk_grid sk_tiles sk_extra_iters", parameters.stream_k > 1)
    elif parameters.gsu_algorithm == "MultipleBufferSingleKernel":
        yield from _each("ptr", "final_d counters")
        yield from _each("u32", "gsu_sync")


def _reduce_inputs(problem: Problem) -> Fields:
    yield from _each("ptr", "e", problem.e_type)
    yield from _each("ptr", "d workspace c")
    yield from _each("ptr", "bias", problem.bias)
    yield from _scales(problem)
    yield from _each(problem.compute_type.name, "alpha beta")
    yield from _activation(problem)


def _reduce_shapes(problem: Problem) -> Fields:
    yield from _each("u32", "lde stride_e", problem.e_type)
    yield from _each("u32", "ldd stride_d ld_workspace stride_workspace ldc stride_c")
    yield from _each("u32", "stride_bias", problem.bias)
    yield from _each("u32", "size_m size_n batch gsu")
    yield from _each("u32", "factor_dim", problem.bias == 3 or problem.alpha_vector)


def _reduce_extras(problem: Problem) -> Fields:
    """Past the end of hipBLASLt's layout, which has a kernel per bias type and no amax here."""
    yield from _each("u32", "bias_type", problem.bias)
    yield from _amax(problem)
    yield from _each("u32", "num_workgroups", problem.amax_type)
