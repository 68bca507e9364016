"""Gives these tests the stand-in GPU."""

from harness.fixtures import gpu

__all__ = ["gpu"]
