"""Derived parameters: from a problem and its parameters to a plan, or to a named rejection."""

from tensilegen.derive.plan import KernelPlan
from tensilegen.derive.solution import SolutionPlan, derive

__all__ = ["KernelPlan", "SolutionPlan", "derive"]
