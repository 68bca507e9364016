"""Makes random calls from Python and from C, and reports what each would launch."""

import itertools
import math
import random
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from harness import stand_in
from tensilegen import Error
from tensilegen.contract.epilogue import ACTIVATIONS, SUM_FACTORS, TENSORS
from tensilegen.contract.hosts import LIBRARY
from tensilegen.contract.interface import on_part
from tensilegen.contract.manifest import read_solutions
from tensilegen.contract.problem import SPARSE_BLOCK
from tensilegen.isa.arithmetic import round_up
from tensilegen.runtime.hip.tensors import Borrowed, Layout
from tensilegen.runtime.launches import launches_for
from tensilegen.select.call import Binding, Groups
from tensilegen.select.dense_call import dense_call
from tensilegen.select.selector import Selector, forced
from tests.export.c.binding import NO_SOLUTION, OK, Handle, Recorder, args_of

_PLACES = itertools.count(1)


def nowhere(shape, dtype, offset=0):
    """An array at an address of its own, which nothing may read."""
    address = (next(_PLACES) % 4096 + 4096 << 44) + offset
    return Borrowed(address, Layout(shape, None, np.dtype(dtype))).view()


def _extent(draw, low, high, unit=1):
    return max(round(math.exp(draw.uniform(math.log(low), math.log(high))) / unit), 1) * unit


def _size(draw, solution):
    if solution.tuned_sizes and draw.random() < 0.15:
        return draw.choice(solution.tuned_sizes).size
    unit, batch = draw.choice([64, 64, 64, 8, 1]), draw.choice([1, 1, 1, _extent(draw, 2, 64)])
    longest = 16384 // math.isqrt(batch)
    m, n = _extent(draw, 1, longest, unit), _extent(draw, 1, longest)
    return m, n, batch, _extent(draw, 32, 32768, unit)


def _placed(draw, tensor, rows=None, batch=None, may_pad=True):
    """At its own address, and sometimes padded or less aligned."""
    batches, down, across = tensor.shape
    shape = batch or batches, rows or down, across
    pad = draw.choice([0, 0, 0, 32, 1 if tensor.format.bits >= 8 else 64]) * may_pad
    if tensor.strides[2] == 1 and tensor.strides[1] != 1:
        strides = shape[1] * (across + pad), across + pad, 1
    else:
        strides = across * (shape[1] + pad), 1, shape[1] + pad
    offset = draw.choice([0, 0, 0, 8]) * may_pad
    return replace(tensor, memory=nowhere((1,), np.uint8, offset), shape=shape, strides=strides)


def _operand(draw, operand, rows=None, batch=None):
    def placed(tensor, swizzled):
        padded = round_up(tensor.shape[1], 32) if swizzled else rows
        return _placed(draw, tensor, padded, batch, may_pad=not swizzled)

    return replace(
        operand,
        shape=operand.shape if rows is None else (operand.shape[0], rows, operand.shape[2]),
        elements=placed(operand.elements, operand.swizzled),
        scales=operand.scales and placed(operand.scales, operand.scales_swizzled),
        zeros=operand.zeros and placed(operand.zeros, False),
        metadata=operand.metadata and placed(operand.metadata, False),
    )


def _epilogue(draw, problem, call, d, groups):
    axis = draw.randrange(2)
    for name, axes, types in problem.epilogue:
        held = draw.choice(types)
        if draw.random() < 0.3:
            continue
        if TENSORS[name].shape == "matrix":
            yield name, Binding.of_matrix(_placed(draw, replace(d, format=held)))
            continue
        along = frozenset([axis]) if len(axes) > 1 else axes
        is_batched = TENSORS[name].is_batched or (groups and name in SUM_FACTORS)
        copies = draw.choice([1, call.batch]) if is_batched else 1
        length = call.size[min(along)] if along else 1
        is_single = TENSORS[name].shape == "vector" and call.m == call.n == 1
        yield (
            name,
            Binding(
                nowhere((copies, length), held.dtype), held, along | {0, 1} if is_single else along
            ),
        )


def random_call(draw, solution):
    """One that the solution's problem type takes, as it is or transposed."""
    problem = solution.problem_type
    m, n, batch, k = _size(draw, solution)
    k = round_up(k, SPARSE_BLOCK) if problem.is_sparse else k
    call = dense_call(problem, (m + m % 2 * problem.is_gated, n, batch, k))
    groups, single = None, None
    if problem.is_grouped and not problem.scales_swizzled and draw.random() < 0.8:
        call = dense_call(problem, (call.m, call.n, draw.choice([1, 8, 64]), call.k))
        words = {"gather": "gathers", "scatter": "scatters", "weights": "scatters"}
        wanted = [
            x for x, word in words.items() if word in problem.addressing and draw.random() < 0.7
        ]
        arrays = {name: nowhere((call.n,), np.int32) for name in wanted}
        groups, single = Groups(nowhere((call.batch,), np.int32), call.n, **arrays, axis=1), 1
    d = _placed(draw, call.d, batch=single)
    beta = draw.choice([0, 0, 1, -2]) * (problem.use_beta and not problem.is_gated)
    activation = draw.choice(problem.activations)
    in_place = not (groups and groups.scatter is not None) and draw.random() < 0.5
    call = replace(
        call,
        a=_operand(draw, call.a),
        b=_operand(draw, call.b, batch=single),
        c=(d if in_place else _placed(draw, d)) if beta else None,
        d=d,
        alpha=draw.choice([1.0, 1.0, 0.0, 3.0, -0.3]),
        beta=float(beta),
        activation=activation,
        activation_args=(2.0, 5.0)[: ACTIVATIONS[activation].arguments],
        epilogue=dict(_epilogue(draw, problem, call, d, groups)),
        deterministic=draw.random() < 0.1 and not problem.stochastic,
        seed=draw.getrandbits(32) if problem.stochastic else None,
        workspace=nowhere((draw.choice([2**40, 2**40, 2**40, 2**20, 16]),), np.uint8),
        groups=groups,
    )
    if groups:  # its rows are always the caller's a
        call = call.transposed()
        return replace(call, a=replace(call.a, shape=call.a.shape[1:]))
    return call.transposed() if draw.random() < 0.5 else call


class Outcome(NamedTuple):
    call: object
    match: object  # Python's, or None if it refuses
    from_python: list
    from_c: list
    c_solution: object


def _sent(match, counters):
    """Python points even a kernel that uses no counters at them, and C does not."""
    workspace, uses = match.call.workspace, match.plan.counters or match.plan.reduction_bytes
    zeros = Borrowed(counters, Layout((LIBRARY.counters,), None, np.dtype(np.uint32))).view()

    def address_of(buffer):
        if buffer.name == "flags":
            return counters + 16 if uses else 0
        return workspace.ctypes.data if buffer.name == "workspace" else buffer.array.ctypes.data

    for launch in launches_for(match, workspace, zeros):
        packed = launch.pack(address_of)
        padded = packed.ljust(round_up(len(packed), 8), b"\0")
        yield launch.kernel.name, launch.workgroups, launch.kernel.threads, padded


def outcomes(library, arch, count, seed=0, compute_units=None):
    """For each call, two: with the solution that each side chooses, and with a forced one."""
    draw, gpu = random.Random(seed), Recorder(arch, compute_units, "of no known product")
    solutions = on_part((x for x in read_solutions(library) if x.arch == arch), compute_units)
    by_name, selector = {each.name: each for each in solutions}, Selector(solutions)
    stand_in.attach(gpu)
    handle = Handle(library)
    (counters,) = gpu.allocations

    def outcome(call, solution):
        try:
            match = forced(solution, call) if solution else next(selector.ranking(call))[0]
        except (Error, StopIteration):
            match = None
        args, gpu.sent = args_of(call), []
        args.solution = solution and solution.name.encode()
        status = handle.gemm(args)
        assert status.code in (OK, NO_SOLUTION), status.message
        is_ample = status.code == OK and call.workspace.size > 2**30
        chosen = by_name[handle.query(args).solution.decode()] if is_ample else None
        return Outcome(call, match, list(_sent(match, counters)) if match else [], gpu.sent, chosen)

    for _ in range(count):
        call = random_call(draw, solution := draw.choice(solutions))
        yield outcome(call, None), outcome(call, solution)
    assert handle.destroy().code == OK
    assert not gpu.bugs
