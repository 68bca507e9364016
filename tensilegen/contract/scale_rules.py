"""Which block scales, group scales and zero points an input may have."""

from tensilegen.contract.problem import FP8_BLOCK, WEIGHT_GROUPS, Input, Problem
from tensilegen.errors import Rule
from tensilegen.isa.formats import BF16, E8M0, F16, F32, MX_BLOCK

MX_BLOCK_SIZE = Rule(
    "mx-block",
    f"A scale is for {MX_BLOCK} elements of a row, or in fp8 and bf8 for {FP8_BLOCK} elements of 1 "
    f"or {FP8_BLOCK} rows.",
)
MX_VARIANT = Rule("mx-variant", "MX scales are E8M0. Block scales are f32 or E8M0.")
WEIGHT_ONLY = Rule(
    "weight-only",
    "Weights of int4, int8 or fp4, contiguous along K and in groups of 32, 64 or 128, multiply "
    "activations of f16 or bf16.",
)


def check_scales(problem: Problem) -> None:
    for letter, operand, other in zip("AB", problem.inputs, problem.inputs[::-1], strict=True):
        if operand.zero_points and not (operand.scale_block and operand.type.is_integer):
            raise WEIGHT_ONLY.reject(
                f"only integer weights with group scales have zero points; leave out "
                f"ScaleZeroPoint{letter}"
            )
        if operand.is_quantised:
            _check_weights(letter, operand, other)
        elif operand.scale_block and not other.is_quantised:
            _check_blocks(letter, operand, other)


def _check_weights(letter: str, weights: Input, other: Input) -> None:
    if other.scale_block or other.type != other.mac_type:
        raise WEIGHT_ONLY.reject(
            f"{weights.type.name} weights multiply plain {other.mac_type.name} activations; "
            "give those the MFMA's type, and no block scales"
        )
    if not weights.k_contiguous:
        raise WEIGHT_ONLY.reject(
            f"{weights.type.name} weights must be contiguous along K; "
            f"set Transpose{letter} to {int(letter == 'A')}"
        )
    if not weights.scale_block:
        return
    if weights.scale_block not in WEIGHT_GROUPS or weights.scale_rows != 1:
        raise WEIGHT_ONLY.reject(
            f"groups of {weights.scale_rows} x {weights.scale_block} weights are not built; "
            "use 32, 64 or 128 elements of one row"
        )
    allowed = (F16, BF16) if weights.type.is_integer else (E8M0,)
    if weights.scale_type not in allowed:
        raise WEIGHT_ONLY.reject(
            f"{weights.type.name} weights take no {weights.scale_type.name} scales; "
            f"set DataTypeMXS{letter} to {' or '.join(each.letter for each in allowed)}"
        )


def _check_blocks(letter: str, operand: Input, other: Input) -> None:
    rows, depth = operand.scale_rows, operand.scale_block
    if (rows, depth) not in ((1, MX_BLOCK), (1, FP8_BLOCK), (FP8_BLOCK, FP8_BLOCK)):
        raise MX_BLOCK_SIZE.reject(
            f"blocks of {rows} x {depth} elements are not built; "
            f"use {MX_BLOCK} or {FP8_BLOCK} elements of one row, or {FP8_BLOCK} x {FP8_BLOCK}"
        )
    if other.scale_block not in (0, depth):
        raise MX_BLOCK_SIZE.reject(
            f"A's and B's blocks differ along K; set both MXBlockA and MXBlockB to {depth}"
        )
    is_8_bit = all(
        each.type == each.mac_type and each.type.stem in ("fp8", "bf8") for each in (operand, other)
    )
    if depth == FP8_BLOCK and not is_8_bit:
        raise MX_BLOCK_SIZE.reject(
            f"blocks of {FP8_BLOCK} are built only for fp8 and bf8, with no conversion; "
            "change the input types"
        )
    allowed = (F32, E8M0) if depth == FP8_BLOCK else (E8M0,)
    if operand.scale_type not in allowed:
        raise MX_VARIANT.reject(
            f"blocks of {depth} take no {operand.scale_type.name} scales; "
            f"set DataTypeMXS{letter} to {' or '.join(each.letter for each in allowed)}"
        )
