"""Runs solutions on the emulator and compares their results with NumPy's."""

from tensilegen.verify.report import Failure, Report, verify_library, verify_solutions

__all__ = ["Failure", "Report", "verify_library", "verify_solutions"]
