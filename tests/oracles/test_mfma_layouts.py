"""The MFMA tables, and the emulator's use of them, against AMD's matrix instruction calculator.

TENSILEGEN_MATRIX_CALCULATOR names a checkout of ROCm/amd_matrix_instruction_calculator, which needs
the `tabulate` package. Version 1.3.2 knows gfx942 but not gfx950, whose new forms rest on Triton.
"""

import os
import re
import runpy
import sys
from pathlib import Path

import numpy as np
import pytest

from tensilegen.isa.formats import format_for
from tensilegen.isa.mfma import CYCLES_PER_PASS, mfma_table
from tests.emulator.harness import Bench

TABLE, SPARSE = mfma_table("gfx942"), mfma_table("gfx942", sparse=True)
PLACE = re.compile(r"v\[?(?:\d+:)?(\d+)\]?\{(\d+)\}(?:\.\[\d+:(\d+)\])?")


@pytest.fixture(scope="module")
def calculator():
    folder = os.environ.get("TENSILEGEN_MATRIX_CALCULATOR")
    if not folder:
        pytest.skip(
            "TENSILEGEN_MATRIX_CALCULATOR does not name AMD's matrix instruction calculator"
        )
    pytest.importorskip("tabulate")
    return runpy.run_path(str(Path(folder, "matrix_calculator.py")))["parse_and_run"]


@pytest.fixture
def ask(calculator, monkeypatch, capsys):
    def answer(*options):
        monkeypatch.setattr(sys, "argv", ["calculator", "--architecture", "cdna3", *options])
        assert calculator() == 0
        return capsys.readouterr().out

    return answer


def places(ask, mfma, matrix, *options):
    """The calculator's (lane, first bit) of each element, as [block, row, column, 2]."""
    text = ask("--instruction", mfma.mnemonic, "--register-layout", "--csv", f"-{matrix}", *options)
    found = [(int(lane), 32 * int(reg) + int(bit or 0)) for reg, lane, bit in PLACE.findall(text)]
    rows, columns = {"B": (mfma.k, mfma.m), "D": (mfma.m, mfma.m)}.get(matrix, (mfma.m, mfma.k))
    return np.array(found).reshape(-1, rows, columns, 2)


def test_the_same_instructions(ask):
    assert set(re.findall(r"v_mfma_\w+", ask("--list-instructions"))) == set(TABLE)


@pytest.mark.parametrize("mnemonic", TABLE)
def test_layout_and_cycles(ask, mnemonic):
    mfma = TABLE[mnemonic]
    bits = format_for(mfma.inputs.split("_")[0], "gfx942").bits
    inputs = [mfma.input_place(*at, bits) for at in np.ndindex(mfma.blocks, mfma.m, mfma.k)]
    outputs = [mfma.output_place(*at) for at in np.ndindex(mfma.blocks, mfma.m, mfma.m)]
    for theirs, ours, width in (
        (places(ask, mfma, "A"), inputs, bits),
        (places(ask, mfma, "B").swapaxes(1, 2), inputs, bits),
        (places(ask, mfma, "D"), outputs, format_for(mfma.output, "gfx942").bits),
    ):
        assert theirs.reshape(-1, 2).tolist() == [[lane, item * width] for lane, item in ours]
    details = ask("--instruction", mnemonic, "--detail-instruction")
    assert f"Execution cycles: {CYCLES_PER_PASS * mfma.passes}\n" in details


@pytest.mark.parametrize(
    ("cbsz", "abid", "blgp"), [(1, 0, 1), (1, 1, 2), (2, 3, 3), (0, 0, 4), (2, 1, 5), (0, 0, 7)]
)
def test_broadcasts_on_the_emulator(ask, tmp_path, toolchain, cbsz, abid, blgp):
    mfma = TABLE["v_mfma_f32_16x16x1_4b_f32"]
    registers = np.random.default_rng(0).integers(1, 99, (2, 64)).astype(np.float32)
    a_lanes = places(ask, mfma, "A", "--cbsz", str(cbsz), "--abid", str(abid))[..., 0]
    b_lanes = places(ask, mfma, "B", "--blgp", str(blgp))[..., 0]
    # The calculator prints one table for all the blocks that share an A.
    a = registers[0][a_lanes].repeat(mfma.blocks // len(a_lanes), axis=0)
    case = f"{mfma.mnemonic} v[20:35], v10, v11, 0 cbsz:{cbsz} abid:{abid} blgp:{blgp}"
    (result,) = Bench("gfx942", tmp_path, toolchain).evaluate([case], registers, 16, first=20)
    d = places(ask, mfma, "D")
    assert (result.view(np.float32)[d[..., 1] // 32, d[..., 0]] == a @ registers[1][b_lanes]).all()


@pytest.mark.parametrize(("blgp", "neg"), [(1, "1,0,0"), (2, "0,1,0"), (3, "1,1,0")])
def test_f64_negation_on_the_emulator(ask, tmp_path, toolchain, blgp, neg):
    """The assembler spells f64's blgp as neg, and the calculator marks what it negates."""
    mfma, bench = TABLE["v_mfma_f64_16x16x4_f64"], Bench("gfx942", tmp_path, toolchain)
    options = "--instruction", mfma.mnemonic, "--register-layout", "--csv", "--blgp", str(blgp)
    minus_signs = sum("-v" in ask(*options, matrix) for matrix in ("-A", "-B"))
    ones = np.tile(np.ones(2).view(np.uint32)[:, None], 64)
    case = f"{mfma.mnemonic} v[20:27], v[10:11], v[12:13], 0 neg:[{neg}]"
    (result,) = bench.evaluate([case], ones, 8, first=20)
    assert (result.T.copy().view(np.float64) == mfma.k * (-1) ** minus_signs).all()


def test_the_same_sparse_instructions(ask):
    assert set(re.findall(r"v_smfmac_\w+", ask("--list-instructions"))) == set(SPARSE)


@pytest.mark.parametrize("abid", [0, 1])
@pytest.mark.parametrize("mnemonic", SPARSE)
def test_sparse_products_on_the_emulator(ask, tmp_path, toolchain, mnemonic, abid):
    """Registers are filled where the calculator says, which is by groups of four k for A."""
    mfma, rng = SPARSE[mnemonic], np.random.default_rng(0)
    types = [format_for(mfma.inputs.split("_")[-side], "gfx942") for side in (0, 1)]
    kept = np.sort(rng.random((mfma.m, mfma.k // 4, 4)).argsort()[..., :2])
    values, b = rng.integers(1, 4, kept.shape), rng.integers(-3, 4, (mfma.k, mfma.m))
    registers = np.zeros((7, 64), np.uint32)

    def put(first, where, codes):
        bits = where[..., 1].astype(np.uint32)
        words = codes.astype(np.uint32) << bits % 32
        np.bitwise_or.at(registers, (first + bits // 32, where[..., 0]), words)

    def codes(numbers, fmt):
        return numbers.astype(np.float32).astype(fmt.dtype).view(f"u{fmt.bytes}").astype(np.uint32)

    pairs = codes(values, types[0])
    put(0, places(ask, mfma, "A")[0, :, ::4], pairs[..., 0] | pairs[..., 1] << types[0].bits)
    put(2, places(ask, mfma, "B")[0], codes(b, types[1]))
    put(6, places(ask, mfma, "k", "--abid", str(abid))[0, :, ::4], kept[..., 0] | kept[..., 1] << 2)
    count = mfma.output_registers
    clear = "".join(f"v_mov_b32 v{20 + index}, 0\n" for index in range(count))
    case = f"{clear}s_nop 2\n{mnemonic} v[20:{19 + count}], v[10:11], v[12:15], v16 abid:{abid}"
    bench = Bench("gfx942", tmp_path, toolchain)
    (result,) = bench.evaluate([case], registers, count, first=20)
    a, d = np.zeros((mfma.m, mfma.k // 4, 4)), places(ask, mfma, "D")[0]
    np.put_along_axis(a, kept, values, axis=-1)
    numbers = result.view(format_for(mfma.output, "gfx942").dtype)
    assert (numbers[d[..., 1] // 32, d[..., 0]] == a.reshape(mfma.m, -1) @ b).all()
    details = ask("--instruction", mnemonic, "--detail-instruction")
    assert f"Execution cycles: {CYCLES_PER_PASS * mfma.passes}\n" in details
