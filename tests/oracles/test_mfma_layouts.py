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

TABLE = mfma_table("gfx942")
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
    rows, columns = {"A": (mfma.m, mfma.k), "B": (mfma.k, mfma.m), "D": (mfma.m, mfma.m)}[matrix]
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
