"""AITER's hand-written kernels give NumPy's results on the emulator, and the model takes them."""

import numpy as np
import pytest

from tensilegen import emulator
from tensilegen.analysis import Model
from tests.oracles import aiter_kernels
from tests.oracles.aiter_kernels import BAND, binaries, foreign_kernel, prepare

pytestmark = pytest.mark.skipif(aiter_kernels.checkout() is None, reason=aiter_kernels.MISSING)

# They leave out wait states that LLVM would insert.
WAIVERS = dict.fromkeys(
    (
        "hazard:m0-to-lds",
        "hazard:valu-sgpr-to-valu",
        "hazard:packed-f32-to-valu",
        "hazard:store-to-overwrite",
    ),
    "AITER's own",
)


def binary(arch, ending):
    (found,) = (each for each in binaries(arch).values() if each.path.stem.endswith(ending))
    return found


@pytest.mark.parametrize(
    ("arch", "ending", "parts", "output"),
    [
        ("gfx950", "bf16_tn_256x256", 1, "bf16"),
        ("gfx950", "bf16_tn_256x256_bpreshuffle", 1, "bf16"),
        ("gfx950", "tn_32x64_splitk_clean", 3, "f32"),
        ("gfx950", "tn_96x64_pf3_splitk", 1, "bf16"),
        ("gfx950", "Fp4_BpreShuffle_32x128", 1, "bf16"),
        ("gfx950", "Fp4_BpreShuffle_256x256", 1, "bf16"),
        ("gfx950", "Fp4_noBpreShuffle_256x256", 1, "bf16"),
        ("gfx950", "I8_BpreShuffle_32x128", 1, "bf16"),
        ("gfx942", "tn_48x64_splitk_clean", 2, "f32"),
        ("gfx942", "I8_BpreShuffle_112x256", 1, "bf16"),
    ],
)
def test_results(arch, ending, parts, output):
    kernel, memory = binary(arch, ending), emulator.Memory()
    edge = 0 if "noBpreShuffle" in ending else 3  # that one stores whole tiles of tokens
    size = 2 * kernel.tile[0], kernel.tile[1] + edge, 6 * kernel.depth
    # In this one's epilogue, a wave overwrites LDS with no barrier after the others' reads.
    waivers = WAIVERS | ({"lds-race": "AITER's own"} if "112x256" in ending else {})
    gemm = prepare(kernel, memory, size, parts=parts, output=output, waivers=waivers)
    emulator.run(memory, gemm.launch)
    last_place = 2**-7 if output == "bf16" else 0  # some cut their results off to bf16
    np.testing.assert_allclose(gemm.out.astype(np.float32), gemm.expected, rtol=last_place)


@pytest.mark.parametrize(
    "ending",
    [
        "Fp4_BpreShuffle_32x128",
        "Fp4_BpreShuffle_128x512",
        "bf16_tn_256x256",
        "tn_32x64_splitk_clean",
    ],
)
def test_the_model_is_told_the_order_that_the_kernel_takes(ending):
    kernel, memory, tiles = binary("gfx950", ending), emulator.Memory(), (BAND + 2, 2)
    outputs, tokens = np.multiply(kernel.tile, tiles).tolist()
    gemm = prepare(kernel, memory, (outputs, tokens, kernel.depth))
    traces, places = emulator.run(memory, gemm.launch, trace=True).traces, []
    for wave in sorted(each for each in traces if each.wave == 0):
        store = next(each for each in traces[wave] if "buffer_store" in each.instruction.text)
        address = int(store.addresses.max())
        token, output = divmod((address - memory.nearest(address).start) // 2, outputs)
        places.append((output // kernel.tile[0], token // kernel.tile[1]))
    x, y, _ = kernel.tile_order(np.arange(len(places)), *tiles, 1)
    assert places == list(zip(x.tolist(), y.tolist(), strict=True))


def test_its_large_bf16_kernel_is_modelled_near_its_published_speed():
    model = Model(foreign_kernel(binary("gfx950", "bf16_tn_256x256")))
    # HipKittens measured it on an MI355X, and no constant was fitted to that.
    assert model.estimate((8192, 8192, 1, 8192)).tflops == pytest.approx(1591, rel=0.1)
