"""A gated kernel's tile: gate rows and up rows take turns, so that a lane holds both of a pair.

A has all gate rows and then all up rows. The kernel numbers them so that runs of each alternate.
Only its loads and the stages after the gate know that, so every route and split works as it is.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from tensilegen.config.parameters import Parameters
from tensilegen.contract.problem import Problem
from tensilegen.derive.operand import OperandPlan
from tensilegen.derive.output import Output, StoreBatch
from tensilegen.errors import Rule
from tensilegen.isa.formats import F32

GATED = Rule(
    "gated",
    "A gated kernel computes in f32, has no C, E or scatter, and needs a tile in which a lane "
    "holds a gate row and its up row.",
)
_RUNS = (1, 2, 4, 8, 16, 32, 64)


@dataclass(frozen=True)
class Gate:
    run: int  # rows
    pairs: tuple[tuple[int, int], ...]  # for each element of `batch`, the gate's and up's before
    batch: StoreBatch  # after the gate


def check_gated(problem: Problem, parameters: Parameters) -> None:
    if problem.compute_type != F32 or problem.dest_type.is_integer:
        raise GATED.reject("the gate is computed in f32; set ComputeDataType to S, and D to floats")
    for lacking, key in (
        (problem.use_beta, "UseBeta"),
        (problem.is_gradient, "Gradient"),
        (problem.shaped("matrix"), "UseE"),
        ("scatters" in problem.addressing, "ScatterD"),
        (parameters.stream_k_atomic, "StreamKAtomic"),
    ):
        if lacking:
            raise GATED.reject(f"a gated kernel has no {key}; set it to false")


def plan_gate(operands: Sequence[OperandPlan], output: Output, threads: int) -> Gate:
    """With the shortest runs that will do, since the number of gate rows must be a multiple."""
    least = max(_rows_loaded_together(each) for each in operands if each.side == 0)
    batch = output.batch
    run = next((x for x in _lane_runs(output, threads) if x % least == 0), None)
    if run is None:
        raise GATED.reject(
            f"A is loaded {least} rows at a time, and no lane holds rows a multiple of that apart; "
            "use VectorWidthA 1, SourceSwap false and an even wave tile along M"
        )
    index = {(j, i): n for n, (j, i) in enumerate(product(batch.columns, batch.rows))}
    gates = [row for row in batch.rows if not row & run]
    pairs = tuple((index[j, i], index[j, i + run]) for j, i in product(batch.columns, gates))
    rows = tuple(row // (2 * run) * run + row % run for row in gates)
    vector = batch.vector // 2 if run < batch.vector else batch.vector
    return Gate(run, pairs, StoreBatch(rows, batch.columns, vector))


def _rows_loaded_together(operand: OperandPlan) -> int:
    storage = operand.spec.storage
    if storage.k_contiguous:
        return storage.per_line
    if storage.element_bits < 8 or any(operand.address(load).offset for load in operand.loads):
        raise GATED.reject(
            f"a thread loads several parts of one line of {operand.name.upper()}, which may lie in "
            "both halves; store A along K, or choose another tile or GlobalReadVectorWidthA"
        )
    return 8 * operand.loads[0].size // storage.element_bits * storage.group


def _lane_runs(output: Output, threads: int) -> Iterator[int]:
    """The runs with which every batch of every lane holds whole pairs, in the same places."""
    rows, lanes = output.batch.rows, set(output.lane_row.values(threads).tolist())
    corners = {lane + stub.row for lane in lanes for stub in output.stubs}
    for run in _RUNS:
        reach = max(row % run for row in rows)
        is_paired = all(row ^ run in rows for row in rows)
        if is_paired and all(corner % (2 * run) + reach < run for corner in corners):
            yield run
