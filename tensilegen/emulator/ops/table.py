"""The notation of the arithmetic tables."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tensilegen.emulator.ops.parts import Spread


class Row(NamedTuple):
    """One result of an instruction.

    The signature is the kind of the target, then of each source. The target is the first operand
    and the sources are the operands that are read, in order, unless `@` names another operand by
    its place or a register by its name: "u32@scc u32 u32@0".
    """

    signature: str
    function: Callable[..., Any]
    spread: Spread = "all"


Entry = tuple[str, tuple[Row, ...]]


def entry(name: str, signature: str, function: Callable[..., Any], spread: Spread = "all") -> Entry:
    return name, (Row(signature, function, spread),)
