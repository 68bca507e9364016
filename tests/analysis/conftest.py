"""The emulator tests' benches, on which short hand-made streams are traced."""

from tests.emulator.conftest import bench, gfx942, gfx950

__all__ = ["bench", "gfx942", "gfx950"]
