"""A kernel that is no solution of ours, with its own arguments and tile order."""

import struct
from dataclasses import replace

import numpy as np
import pytest

from tensilegen import Error, emulator
from tensilegen.analysis import ForeignKernel, Geometry, Model
from tensilegen.isa.devices import MI350X

# Only the timing of a 32x32x16 bf16 tile. Its arguments are A's address and the count of K steps.
BODY = """
loop:
    global_load_dwordx2 v[8:9], v1, s[4:5]; s_waitcnt vmcnt(0)
    v_mfma_f32_16x16x16_bf16 a[0:3], v[8:9], v[8:9], 0
    s_add_u32 s4, s4, 2048; s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s6, 1; s_cmp_eq_u32 s6, 0; s_cbranch_scc0 loop
"""


@pytest.fixture
def foreign(gfx942):
    kernel = gfx942.load(BODY)

    def launch(memory, tile):
        a = memory.map(np.zeros(128 * tile.k, np.uint8), "A")
        arguments = struct.pack("<QI36x", a, tile.k // 16)
        return emulator.Launch(kernel, arguments, (tile.parts, 1, 1), (256, 1, 1))

    geometry = Geometry((32, 32), depth=16, bits=(16, 16), dest_bits=16, multiples=(1, 1, 16))
    return ForeignKernel(kernel, 256, geometry, launch)


def test_its_loop_takes_a_miss_for_each_step(foreign):
    model = Model(foreign)
    short, long = (model.estimate((32, 32, 1, 16 * steps)).microseconds for steps in (100, 1100))
    miss_ns = model.device.miss_ns + model.device.hbm_ns
    assert miss_ns < long - short < 2 * miss_ns  # microseconds for 1,000 steps


def test_its_tile_order_decides_what_l2_serves(foreign):
    def a_column_for_each_xcd(numbers, *_):
        return numbers // 8, numbers % 8, 0 * numbers

    size = 32 * 64, 32 * 8, 1, 1024
    kernels = foreign, replace(foreign, tile_order=a_column_for_each_xcd)
    past_l2 = [Model(each).estimate(size).traffic.past_l2 for each in kernels]
    assert past_l2 == [(8 + 8) / 128, (64 + 1) / 128]


def test_bad_input_names_its_cause(foreign):
    with pytest.raises(Error, match="multiples of"):
        Model(foreign).estimate((32, 32, 1, 20))
    with pytest.raises(Error, match="only the launch value gsu"):
        Model(foreign).estimate((32, 32, 1, 32), {"wgm": 4})
    with pytest.raises(Error, match="mi350x is not"):
        Model(foreign, device=MI350X)
