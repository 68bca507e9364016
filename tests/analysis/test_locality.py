"""Where A and B come from, in cases that can be counted on paper."""

import pytest

from tensilegen.analysis.foreign import m_fastest
from tensilegen.analysis.gemm import TileGrid
from tensilegen.analysis.locality import TileBytes, tile_order_traffic
from tensilegen.isa.devices import MI300A, MI300X, MI308X
from tests.analysis.test_model import DEPTH, model

MIB = 1 << 20


@pytest.mark.parametrize(
    ("device", "launch", "panels"),
    [
        (MI300X, {"wgm": 1, "wgm_xcc": 1}, 8 * (2 + 16)),  # two rows of the grid, all its columns
        (MI300X, {"wgm": 1, "wgm_xcc": 8}, 8 * (16 + 2)),
        (MI300X, {"wgm": 4, "wgm_xcc": 8}, 8 * (8 + 4)),
        (MI300X, {"wgm": -4, "wgm_xcc": 8}, 8 * (4 + 8)),
        (MI308X, {"wgm": 8, "wgm_xcc": 4}, 4 * (8 + 8)),
        (MI300A, {"wgm": 1, "wgm_xcc": 1}, 6 * (8 + 16)),  # the odd rows, or the even ones
    ],
    ids=range(6),
)
def test_an_xcd_fetches_each_panel_of_its_tiles_once(device, launch, panels):
    size, launch = (16 * 32, 16 * 64, 1, DEPTH), launch | {"wgm_xcc_group": 0}
    grid = model("gfx942").kernel.grid(size, launch, device)
    traffic = tile_order_traffic(grid, TileBytes(1, 1, 0), 256, device.xcds)
    assert traffic == (panels / 512, 32 / 512)


@pytest.mark.parametrize(
    ("panel", "past_l2", "from_hbm"),
    [(MIB / 4, 8 + 4, 8 + 4), (MIB, 4 * 9, 8 + 4), (64 * MIB, 4 * 9, 4 * 9)],
    ids=["fits L2", "fits the Infinity Cache", "fits neither"],
)
def test_a_panel_outlasts_its_round_if_it_fits(panel, past_l2, from_hbm):
    """Each of four rounds reads the same eight panels of A, and a new one of B."""
    grid = TileGrid(8, 4, 1, 1, 32, lambda numbers: m_fastest(numbers, 8, 4, 1))
    assert tile_order_traffic(grid, TileBytes(panel, panel, 0), 8, 1) == (
        past_l2 / 64,
        from_hbm / 64,
    )
