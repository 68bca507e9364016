"""From configs and logic files to a library folder."""

from tensilegen.library.api import build
from tensilegen.library.builder import BuildError, BuildReport, build_solutions

__all__ = ["BuildError", "BuildReport", "build", "build_solutions"]
