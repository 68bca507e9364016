"""Making one kernel. This is what a worker runs, so it touches no file of the library."""

import traceback
from dataclasses import dataclass
from pathlib import Path

from tensilegen.cache import source_digest
from tensilegen.codegen import assemble
from tensilegen.derive import KernelPlan
from tensilegen.errors import Error, Rejected
from tensilegen.toolchain import shared_toolchain

CODE_OBJECT_VERSIONS = (4, 5, 6)

# Everything that decides the text of a kernel with a given name.
GENERATOR = ("isa", "contract", "derive", "codegen", "templates")


@dataclass(frozen=True)
class Recipe:
    """How plans become code."""

    code_object_version: int = 4
    schedule: bool = True
    llvm: Path | None = None


@dataclass(frozen=True)
class Made:
    source: bytes
    code_object: bytes
    resources: dict[str, int]


@dataclass(frozen=True)
class Failed:
    message: str


def fingerprint(recipe: Recipe) -> str:
    """Two kernels with the same name and the same fingerprint are the same bytes."""
    return (
        f"generator {source_digest(GENERATOR)}; {shared_toolchain(recipe.llvm).identity}; "
        f"code object {recipe.code_object_version}; {'' if recipe.schedule else 'un'}scheduled"
    )


def make_kernel(plan: KernelPlan, recipe: Recipe, expected: str | None) -> Made | Rejected | Failed:
    """Never raises, so that one kernel cannot cost the others.

    A worker on another machine is told what fingerprint to expect.
    """
    try:
        if expected and fingerprint(recipe) != expected:
            return Failed(f"a worker has [{fingerprint(recipe)}], and the build [{expected}]")
        return _make(plan, recipe)
    except Rejected as rejected:
        return Rejected(rejected.rule, rejected.message)  # without the frames that raised it
    except (Error, OSError) as error:
        return Failed(str(error))
    except Exception:  # noqa: BLE001
        return Failed(f"a fault in tensilegen; please report it\n{traceback.format_exc()}")


def _make(plan: KernelPlan, recipe: Recipe) -> Made:
    toolchain = shared_toolchain(recipe.llvm)
    assembly, code_object = assemble(plan, recipe.code_object_version, recipe.schedule, toolchain)
    resources = {key: getattr(assembly, key) for key in ("vgprs", "agprs", "sgprs")}
    return Made(assembly.text.encode(), code_object, resources | {"lds_bytes": plan.lds_bytes})
