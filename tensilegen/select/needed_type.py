"""The problem type that would serve a call as it is."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.problem import Input, Problem, epilogue_of
from tensilegen.contract.type_rules import check_types
from tensilegen.errors import Rejected
from tensilegen.isa.formats import BF16, F16, F32, I32, Format
from tensilegen.isa.targets import Target
from tensilegen.select.call import Call, Operand
from tensilegen.select.groups import needed_addressing
from tensilegen.select.predicates import holds, scalars_of


def _scale_fields(operand: Operand) -> dict[str, Any]:
    if not operand.scales:
        return {}
    block = dict(zip(("scale_rows", "scale_block"), operand.block, strict=True))
    return block | {"scale_type": operand.scales.format, "zero_points": bool(operand.zeros)}


def needed_type(call: Call, target: Target) -> Problem:
    """Raises Rejected if the target has no kernel of that type. An i32 sum stays one if it can."""
    types = call.a.elements.format, call.b.elements.format
    # The MFMAs pair narrow floats as they are, and neither f16 nor bf16 holds the other's values.
    wider = F32 if set(types) == {F16, BF16} else max(types, key=lambda each: each.bits)
    a, b = (
        Input(
            each.elements.format,
            wider if wider.bits > 8 else each.elements.format,
            each.k_contiguous is not False,
            swizzled=each.swizzled,
            conjugate=each.conjugate,
            sparse=bool(each.metadata),
            **_scale_fields(each),
        )
        for each in (call.a, call.b)
    )
    # Where tensors share a key, the one with an axis decides it.
    given = sorted(call.epilogue.items(), key=lambda item: len(item[1].axes))
    keys = {TENSORS[n].key: TENSORS[n].setting_for(frozenset(sorted(x.axes)[:1])) for n, x in given}
    keys |= {key: value for name, _ in given for key, value in TENSORS[name].when.items()}
    held = {TENSORS[name].type_key: (each.format,) for name, each in given if each.format}

    def computed_in(compute: Format) -> Problem:
        addressing = needed_addressing(call)
        keeps_type = wider.bits > 8 and "scatters" not in addressing
        dest = call.dest_type or (wider if keeps_type else compute)
        problem = Problem(a, b, dest, compute, epilogue=epilogue_of(keys, held, compute))
        problem = replace(problem, addressing=addressing)
        if call.seed is not None and not (problem := problem.with_stochastic_rounding()).stochastic:
            raise Rejected("seed", "a seed is given, and out is no 8-bit float to round to")
        if call.gated is not None:
            problem = replace(problem, addressing=addressing | {"gated"}, use_beta=False)
        if (call.a.scales_swizzled or call.b.scales_swizzled) and not problem.has_mx_scales:
            raise Rejected("scales", "only MX times MX takes scales from mx.swizzle_scales")
        check_types(problem := problem.with_activation(call.activation), target)
        for name, values in scalars_of(call):
            if np.iscomplexobj(values) and not compute.is_complex:
                raise Rejected("range", f"{name} must hold real numbers unless a and b are complex")
            if not holds(compute, values):
                raise Rejected("range", f"{name} is beyond the range of {compute.name}")
        return problem

    accumulator = Problem(a, b).accumulator_type
    with suppress(Rejected):
        return computed_in(accumulator if call.gated is None else F32)
    return computed_in(F32 if accumulator == I32 else accumulator)
