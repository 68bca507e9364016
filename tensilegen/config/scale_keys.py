"""The problem keys that describe an input's block scales, group scales and zero points."""

from tensilegen.config.data_types import resolve_type
from tensilegen.config.key import Settings
from tensilegen.contract.problem import Input
from tensilegen.contract.scale_rules import WEIGHT_ONLY
from tensilegen.isa.formats import E8M0, I4, U4
from tensilegen.isa.targets import Target


def without_block_mode(settings: Settings) -> Settings:
    """TensileLite's `UseScaleAB: Block` is no epilogue stage, but a spelling of MXBlockA."""
    sizes = {*settings.get("ScaleBlockSizesA", ()), settings.get("ScaleBlockSizeA", 0)} - {0}
    if settings.get("UseScaleAB") != "Block":
        if sizes:
            raise WEIGHT_ONLY.reject("ScaleBlockSizesA is given alone; add `UseScaleAB: Block`")
        return settings
    sizes |= {settings.get("MXBlockA", 0)} - {0}
    if len(sizes) != 1:
        raise WEIGHT_ONLY.reject(
            "`UseScaleAB: Block` needs one group size; give it as `ScaleBlockSizesA: [128]`"
        )
    return {**settings, "UseScaleAB": "", "MXBlockA": sizes.pop()}


def with_scales(operand: Input, settings: Settings, letter: str, target: Target) -> Input:
    if operand.type == I4 and settings.get(f"Int4Encoding{letter}") == "UnsignedBias8":
        operand = operand._replace(type=U4)
    operand = operand._replace(zero_points=settings.get(f"ScaleZeroPoint{letter}", False))
    if not operand.scale_block:
        return operand
    usual = operand.mac_type if operand.type.is_integer else E8M0
    named = settings.get(f"DataTypeMXS{letter}")
    return operand._replace(
        scale_rows=settings.get(f"MXBlockFree{letter}") or 1,
        scale_type=resolve_type(named[0], target) if named else usual,
    )
