"""Tensile YAML in, verified AMD GEMM kernels out."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from tensilegen.errors import Error

if TYPE_CHECKING:
    from tensilegen import mx, sparse
    from tensilegen.builder import build
    from tensilegen.loading import load
    from tensilegen.runtime import Library, Stream

__all__ = ["Error", "Library", "Stream", "build", "load", "mx", "sparse"]
__version__ = "0.1.0"

# Installing moves templates/ and configs/ into this package. In a checkout they lie beside it.
_CHECKOUT = Path(__file__).parent.parent
if (_CHECKOUT / "setup.py").exists():
    __path__.append(str(_CHECKOUT))


def __getattr__(name: str) -> object:
    """Import on first use, so that the command line starts without NumPy."""
    if name in ("mx", "sparse"):
        return import_module(f"tensilegen.{name}")
    if name in __all__:
        package = {"build": "builder", "load": "loading"}.get(name, "runtime")
        return getattr(import_module(f"tensilegen.{package}"), name)
    raise AttributeError(f"module 'tensilegen' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
