"""From configs and logic files to a library folder."""

from tensilegen.builder.api import build
from tensilegen.builder.library import BuildError, BuildReport, build_solutions

__all__ = ["BuildError", "BuildReport", "build", "build_solutions"]
