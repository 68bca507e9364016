"""The problems on which we meet Triton, and the small sweep that each side gets."""

import importlib
import os
import re
import sys
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from benchmarks.peers import LENIENT, SOLUTION, digest
from tensilegen.config import parameters_from, problem_from
from tensilegen.config.parameters import Parameters
from tensilegen.contract.hosts import Argument
from tensilegen.contract.manifest import Kernel
from tensilegen.isa.targets import TARGETS
from tensilegen.runtime.backends import Emulator
from tensilegen.toolchain import find_toolchain
from tensilegen.verify.cases import Case as Launch
from tensilegen.verify.check import check_case
from tests.oracles.foreign import assembled, described

BAND = 4
# The rows and columns of a tile, and its waves along each.
SHAPES = ((256, 256, 2, 2), (256, 256, 4, 2), (256, 128, 4, 2), (128, 128, 2, 2))
# Options that turn on its ping-pong schedules and deeper pipelines.
MORE_FOR_TRITON = {
    "gfx942": [(SHAPES[1], {"matrix_instr_nonkdim": 32, "kpack": 1}), (SHAPES[1], {"kpack": 1})],
    "gfx950": [(SHAPES[2], {"num_stages": 3}), (SHAPES[3], {"num_stages": 3})],
}
POINTERS = ("a", "b", "d", "mx_a", "mx_b")
INTEGERS = ("size_m", "size_n", "size_k", "lda", "ldb", "ldd", "ld_mx_a", "ld_mx_b")
UNUSED = ("d", "d")  # for the two scratch pointers that Triton appends, and never reads
BITS = {"bf16": 16, "fp8": 8, "mxfp4": 4}
LETTERS = {"bf16": "B", "fp8": "F8", "mxfp4": "F4"}


@dataclass(frozen=True)
class Case:
    arch: str
    data: str
    layout: str

    def __str__(self):
        return f"{self.arch} {self.data} {self.layout}"

    @property
    def depth(self):
        """A cache line of K."""
        return 1024 // BITS[self.data]

    @property
    def sizes(self):
        """One that fills the chip with the largest tiles, and one a quarter as large."""
        n = TARGETS[self.arch].compute_units * 16
        long, short = 64 * self.depth, 32 * self.depth  # powers of two, as models have
        return (4096, n, 1, long), (2048, n // 512 * 256, 1, short)

    @property
    def problem(self):
        stated = {
            "DataType": LETTERS[self.data],
            "DestDataType": "B",
            "TransposeA": self.layout[0] == "T",
            "TransposeB": self.layout[1] == "T",
        }
        blocks = {"MXBlockA": 32, "MXBlockB": 32} if self.data == "mxfp4" else {}
        return problem_from(stated | blocks, TARGETS[self.arch])


CASES = (
    *(Case(arch, "bf16", layout) for arch in TARGETS for layout in ("TN", "NN", "NT")),
    *(Case(arch, "fp8", "TN") for arch in TARGETS),
    Case("gfx950", "mxfp4", "TN"),
)


def our_candidates(case):
    older = case.arch == "gfx942"
    k = case.depth // 4 if older else min(case.depth, 128) if BITS[case.data] < 16 else 32
    route = {"1LDSBuffer" if older else "DirectToLds": 1}
    sweep = [*((shape, 2, route) for shape in SHAPES), (SHAPES[3], 3, route)]
    if older:  # as in configs/large-gfx942.yaml
        side, waves = ("B", (1, 4)) if case.layout == "NN" else ("A", (4, 1))
        sweep.append(((256, 256, *waves), 2, {f"DirectToVgpr{side}": True}))
    for (rows, columns, down, across), ahead, keys in sweep:
        tiles = rows // 16 // down, columns // 16 // across
        stated = {
            "MatrixInstruction": [16, 16, k, 1, 1, *tiles, down, across],
            "DepthU": case.depth,
            "PrefetchGlobalRead": ahead,
            "SourceSwap": True,
            "MXScaleFormat": "NoSwizzle",
            "WorkGroupMapping": BAND,
            "WorkGroupMappingXCC": 8,
        }
        yield case.problem, parameters_from(stated | keys)


def triton_solutions(case, peers):
    source = Path(__file__).with_name("triton_matmul.py").read_bytes()
    for shape, changes in [*((shape, {}) for shape in SHAPES), *MORE_FOR_TRITON[case.arch]]:
        name = f"triton/{digest(version('triton'), source, str(case), shape, *changes.items())}"
        solution = peers.kept(
            f"{name}/{SOLUTION}",
            lambda at=(shape, changes, peers.folder / name): _proved(case, *at),
        )
        if isinstance(solution, str):
            print(f"{case} {shape}: one of Triton's is left out: {solution}", file=sys.stderr)
        else:
            yield solution


def _proved(case, shape, changes, folder):
    """Triton's kernel as a solution that has passed on the emulator, or why there is none."""
    text, lds_bytes = _compiled(case, shape, changes)
    if lds_bytes > TARGETS[case.arch].lds_bytes:
        return f"it needs {lds_bytes} bytes of LDS"
    if "scratch_" in text:
        return "it spills registers"
    # Triton asks for its LDS at the launch. Our launcher reads it from the descriptor.
    text = re.sub(r"(group_segment_fixed_size:? +)0\b", rf"\g<1>{lds_bytes}", text)
    solution = _described(case, shape, text, folder)
    launch = Launch((2 * shape[0], shape[1], 1, 4 * case.depth), alpha=1.0, beta=0)
    return check_case(solution, launch, Emulator(waivers=LENIENT)) or solution


def _compiled(case, shape, changes):
    os.environ.setdefault("TRITON_DEFAULT_FP_FUSION", "1")  # its default, which it warns of
    kernels = importlib.import_module("tests.oracles.triton_kernels")
    matmul = importlib.import_module("benchmarks.triton_matmul").matmul
    fp8 = "fp8e4b8" if case.arch == "gfx942" else "fp8e4nv"
    element = {"bf16": "bf16", "fp8": fp8, "mxfp4": "u8"}[case.data]
    constants = {
        "a_k_contiguous": case.layout[0] == "T",
        "b_k_contiguous": case.layout[1] == "N",
        "fp4": case.data == "mxfp4",
        "tile_m": shape[0],
        "tile_n": shape[1],
        "depth": case.depth,
        "band": BAND,
    }
    options = {"num_warps": shape[2] * shape[3], "num_stages": 2, "matrix_instr_nonkdim": 16}
    options |= {"kpack": 2} if case.arch == "gfx942" else {}
    options |= changes
    pointers = dict(zip(POINTERS, (element, element, "bf16", "u8", "u8"), strict=True))
    text, _, lds_bytes = kernels.compile_kernel(matmul, case.arch, pointers, constants, options)
    return text, lds_bytes


def _described(case, shape, text, folder):
    folder.mkdir(parents=True, exist_ok=True)
    files = assembled(text, folder, case.arch, find_toolchain())
    kinds = [*((name, "ptr") for name in POINTERS), *((name, "u32") for name in INTEGERS)]
    args, offset = [], 0
    for name, kind in [*kinds, *((name, "ptr") for name in UNUSED)]:
        args.append(Argument(name, offset, kind))
        offset += 8 if kind == "ptr" else 4
    threads = 64 * shape[2] * shape[3]
    parameters = Parameters(
        depth_u=case.depth,
        mx_scale_format="NoSwizzle",
        gsu=0,
        wgm=BAND,
        wgm_xcc=8,
        wgm_xcc_group=0,
        assert_m_multiple=shape[0],
        assert_n_multiple=shape[1],
        assert_k_multiple=case.depth,
    )
    kernel = Kernel("matmul", *files, threads, shape[:2], tuple(args))
    return described(kernel, case.arch, case.problem, parameters)
