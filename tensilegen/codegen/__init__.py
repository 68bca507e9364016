"""From a plan to assembly: templates spell the instructions, and passes place them."""

from dataclasses import dataclass

from tensilegen.codegen.passes import lower
from tensilegen.codegen.render import render
from tensilegen.derive import Kernel
from tensilegen.derive.pipeline import vector_limit

__all__ = ["Assembly", "generate"]


@dataclass(frozen=True)
class Assembly:
    text: str
    vgprs: int
    agprs: int
    sgprs: int
    lds_bytes: int


def generate(kernel: Kernel, code_object_version: int, schedule: bool = True) -> Assembly:
    """A whole `.s` file. Without `schedule`, it keeps source order and waits for everything."""
    symbolic = render(kernel.template, k=kernel)
    limit = vector_limit(kernel.threads)
    body = lower(symbolic, kernel.target, vector_limit=limit, schedule=schedule)
    text = render("code_object", k=kernel, body=body, version=code_object_version)
    return Assembly(text, body.vgprs, body.agprs, body.sgprs, kernel.lds_bytes)
