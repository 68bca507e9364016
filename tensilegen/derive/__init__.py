"""Derived parameters: from a problem and its parameters to a plan, or to a named rejection."""

from tensilegen.derive.plan import Kernel
from tensilegen.derive.solution import Solution, derive

__all__ = ["Kernel", "Solution", "derive"]
