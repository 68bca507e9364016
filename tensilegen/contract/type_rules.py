"""Which combinations of number formats a target can compute."""

from tensilegen.contract.epilogue import ACTIVATIONS, TENSORS
from tensilegen.contract.problem import Input, Problem
from tensilegen.contract.scale_rules import check_scales
from tensilegen.errors import Rule
from tensilegen.isa.formats import F32, I32, Format
from tensilegen.isa.targets import Target

TYPE_ON_TARGET = Rule("type-on-target", "The target must have every number format of the problem.")
TYPE_COMBINATION = Rule(
    "type-combination", "Inputs, the compute type and outputs must convert into one another."
)

MATRIX_INSTRUCTION = Rule(
    "matrix-instruction", "The target has no MFMA of that shape for the input types."
)
GRADIENT = Rule(
    "gradient",
    "A gradient is computed in f32. Its activation is a derivative, and its bias gradient sums "
    "plain floats.",
)
SPARSE = Rule(
    "sparsity",
    "One input may be 2:4 sparse, in a strided batch of plain 8-bit or 16-bit matrices.",
)
COMPLEX = Rule(
    "complex-types",
    "A complex GEMM has one type for A, B, C, D and alpha, and no epilogue beyond alpha and beta.",
)
_THROUGH_F32 = ("f32", "f16", "bf16", "fp8", "bf8")


def check_types(problem: Problem, target: Target) -> None:
    _check_complex(problem)
    # Every target converts quantised weights, whether it has instructions for their type or not.
    inputs = [(x.mac_type if x.is_quantised else x.type, x.mac_type) for x in problem.inputs]
    outputs = [problem.dest_type, *(fmt for use in problem.epilogue for fmt in use.types)]
    for fmt in (*inputs[0], *inputs[1], *outputs):
        if target.name not in fmt.targets:
            raise TYPE_ON_TARGET.reject(
                f"{target.name} has no {fmt.name} ({fmt.letter}); build for {fmt.targets[0]}"
                + (", or write F8 or B8 for the target's own encoding" if fmt.bits == 8 else "")
            )
    for letter, (stored, mac) in zip("AB", inputs, strict=True):
        convertible = stored.stem in _THROUGH_F32 and mac.stem in _THROUGH_F32
        if stored.dtype != mac.dtype and not convertible:
            raise TYPE_COMBINATION.reject(
                f"{letter} cannot be converted from {stored.name} to {mac.name}; "
                f"choose both from {', '.join(_THROUGH_F32)}"
            )
    if problem.is_sparse:
        _check_sparse(problem)
    if not problem.mfmas(target.name):
        types = " x ".join(each.name for each in problem.mac_types)
        raise MATRIX_INSTRUCTION.reject(
            f"{target.name} has no MFMA for {types}{' with MX scales' * problem.has_mx_scales}; "
            "choose other input types"
        )
    _check_compute(problem, outputs)
    _check_gradient(problem)
    check_scales(problem)


def _check_complex(problem: Problem) -> None:
    types = {*problem.types, *problem.mac_types, problem.dest_type, problem.compute_type}
    if not any(each.is_complex for each in types):
        return
    if len(types) > 1:
        names = " and ".join(sorted(each.name for each in types))
        raise COMPLEX.reject(f"a complex GEMM cannot mix {names}; give every type as C, or as Z")
    obstacles = {
        **{TENSORS[name].key: True for name in problem.uses},
        "Activation": problem.activation != "none",
        "Gated": problem.is_gated,
        "MXBlock": problem.a.scale_block or problem.b.scale_block,
        "SwizzleTensor": problem.a.swizzled or problem.b.swizzled,
    }
    for key in (key for key, is_set in obstacles.items() if is_set):
        raise COMPLEX.reject(f"a complex GEMM is not built with {key}; leave that out")


def _check_sparse(problem: Problem) -> None:
    (a, b), letter = problem.inputs, "ab"[problem.b.sparse]
    obstacles = {
        "a second sparse input": a.sparse and b.sparse,
        "inputs of other than 8 or 16 bits": not {a.mac_type.bits, b.mac_type.bits} <= {8, 16},
        "inputs that are converted": problem.types != problem.mac_types,
        "block scales": a.scale_block or b.scale_block,
        "swizzled inputs": a.swizzled or b.swizzled,
        "groups, gates or arrays of pointers": problem.addressing,
        "a bias gradient of the sparse input": f"bgrad_{letter}" in problem.uses,
    }
    for obstacle in (name for name, is_present in obstacles.items() if is_present):
        raise SPARSE.reject(f"a sparse GEMM is not built with {obstacle}; set Sparse to 0")


def _check_compute(problem: Problem, outputs: list[Format]) -> None:
    compute, accumulator = problem.compute_type, problem.accumulator_type
    allowed = (I32, F32) if accumulator == I32 else (accumulator,)
    if compute not in allowed:
        raise TYPE_COMBINATION.reject(
            f"{problem.a.mac_type.name} accumulates in {accumulator.name}, not {compute.name}; "
            f"set ComputeDataType to {' or '.join(fmt.letter for fmt in allowed)}"
        )
    reachable = {F32: (*_THROUGH_F32, "i32", "i8"), I32: ("i32", "i8")}.get(
        compute, (compute.stem,)
    )
    for fmt in outputs:
        if fmt.stem not in reachable:
            raise TYPE_COMBINATION.reject(
                f"an epilogue in {compute.name} cannot read or write {fmt.name}; "
                f"use {' or '.join(reachable)}"
            )
    for name, _, (fmt,) in problem.shaped("reduction"):
        if compute != F32 or fmt.is_integer:
            raise TYPE_COMBINATION.reject(
                f"{name} is taken in f32 and stored as a float, not from {compute.name} to "
                f"{fmt.name}; set ComputeDataType and {TENSORS[name].type_key} to S"
            )
    activation = ACTIVATIONS.get(problem.activation)
    if activation and not activation.piecewise_linear and compute != F32:
        raise TYPE_COMBINATION.reject(
            f"{problem.activation} is computed in f32 only, not {compute.name}; "
            "choose a piecewise linear activation or ComputeDataType S"
        )


def _check_gradient(problem: Problem) -> None:
    activation = ACTIVATIONS.get(problem.activation)
    if activation and activation.is_derivative != ("e_in" in problem.uses):
        raise GRADIENT.reject(
            f"{problem.activation} is a derivative; set `Gradient: true`"
            if activation.is_derivative
            else f"{problem.activation} is no derivative; with Gradient, use dgelu, drelu or all"
        )
    if problem.is_gradient and problem.compute_type != F32:
        raise GRADIENT.reject(
            f"gradients are computed in f32, not {problem.compute_type.name}; "
            "set ComputeDataType to S"
        )
    for name, _, types in problem.shaped("sum"):
        if problem.addressing:
            raise GRADIENT.reject(f"{name} is built for strided batches only; leave out UseBias")
        if narrow := [each.name for each in types if each.is_integer or each.bits < 16]:
            raise GRADIENT.reject(f"{name} cannot be {narrow[0]}; use f32, f16 or bf16")
    for letter, operand in zip("ab", problem.inputs, strict=True):
        is_plain = operand == Input(operand.type, operand.mac_type, operand.k_contiguous)
        if f"bgrad_{letter}" in problem.uses and not (
            is_plain and operand.type.stem in _THROUGH_F32
        ):
            raise GRADIENT.reject(
                f"bgrad_{letter} sums floats of 8 to 32 bits without block scales or a swizzle; "
                f"store {letter.upper()} so, or use BiasSrc D"
            )
