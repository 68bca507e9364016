"""Target names as people write them."""

import re
from collections.abc import Iterable

from tensilegen.config.document import InputError, Node, quote
from tensilegen.isa.targets import TARGETS


def _bare(name: str) -> str:
    """Without feature suffixes such as `:xnack-`, since the kernels run under either setting."""
    return re.split(r"[:\[]|-xnack", name.strip().lower())[0]


def read_targets(names: str | Iterable[str]) -> tuple[str, ...]:
    """The targets in lists such as `gfx942:xnack-;GFX950` or `all`, in our order."""
    text = names if isinstance(names, str) else ",".join(names)
    chosen = {_bare(name) for name in re.split(r"[,;\s]+", text) if name}
    if unknown := chosen - {"all", *TARGETS} if chosen else {text}:
        raise InputError(f"{quote(min(unknown))} is no supported target: use {', '.join(TARGETS)}")
    return tuple(name for name in TARGETS if chosen & {name, "all"})


def header_targets(architecture: Node | None) -> tuple[str, ...]:
    """The supported target that a file's header names, or else all of them."""
    named = (
        _bare(architecture.text("the architecture")) if architecture and architecture.value else ""
    )
    return (named,) if named in TARGETS else tuple(TARGETS)
