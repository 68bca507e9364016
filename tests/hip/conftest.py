"""Gives these tests the stand-in GPU."""

from tests.hip.stand_in import gpu

__all__ = ["gpu"]
