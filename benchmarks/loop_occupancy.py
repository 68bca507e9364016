"""How well do the main loops keep the matrix pipe busy, by llvm-mca's model?

    python -m benchmarks.loop_occupancy [PATTERN]

MFMA busy is the cycles of a loop's MFMAs alone over those of the whole loop, less its branches.
llvm-mca models one wave, fixed latencies and no banks, so it judges interleaving and little else.
A kernel is measured only once the emulator has verified it. Exits with 1 if a goal is missed.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import yaml

import tensilegen
from tensilegen.contract.manifest import read_solutions
from tensilegen.runtime.backends import Emulator
from tensilegen.verify.cases import own_case
from tensilegen.verify.check import check_case

LAYOUTS = ("TN", "NN", "NT", "TT")
COLUMNS = ("MFMA", "Other", "VALU", "s_nop", "vmcnt(0)", "ds_write", "Conflicts", "Code bytes")
DATA_TYPES = {"bf16": "B", "f16": "H", "f32": "S", "f64": "D", "fp8": "F8", "mxfp4": "F4"}
STAGED = {"1LDSBuffer": 1}
DIRECT = {"DirectToLds": 1}
FP8_SPREAD = 0.05  # how far another layout may fall below TN


@dataclass(frozen=True)
class Loop:
    arch: str
    data: str
    layout: str
    tile: tuple[int, int, int]
    mfma_k: int
    parameters: dict = field(default_factory=dict)
    goal: float | None = None
    waves: tuple[int, int] = (2, 2)

    def __str__(self):
        route = " direct to LDS" * ("DirectToLds" in self.parameters)
        return f"{self.arch} {self.data} {self.layout} {'x'.join(map(str, self.tile))}{route}"

    @property
    def wave_tile(self):
        return [size // 16 // waves for size, waves in zip(self.tile, self.waves, strict=False)]

    @property
    def mfmas_per_step(self):
        return self.wave_tile[0] * self.wave_tile[1] * self.tile[2] // self.mfma_k

    @property
    def problem(self):
        letter = DATA_TYPES[self.data]
        problem = {
            "OperationType": "GEMM",
            "DataType": letter,
            "DestDataType": "B" if letter.startswith("F") else letter,
            "ComputeDataType": "D" if letter == "D" else "S",
            "HighPrecisionAccumulate": letter not in "SD",
            "TransposeA": self.layout[0] == "T",
            "TransposeB": self.layout[1] == "T",
            "Batched": True,
        }
        return problem | {"MXBlockA": 32, "MXBlockB": 32} if self.data == "mxfp4" else problem

    @property
    def solution(self):
        return {
            "MatrixInstruction": [16, 16, self.mfma_k, 1, 1, *self.wave_tile, *self.waves],
            "DepthU": self.tile[2],
            "PrefetchGlobalRead": 2,
            "SourceSwap": True,
            "MXScaleFormat": "NoSwizzle",
            **self.parameters,
        }


LOOPS = (
    Loop("gfx942", "bf16", "TN", (256, 256, 64), 16, STAGED, 0.96),
    Loop("gfx942", "f16", "TN", (128, 128, 64), 16, STAGED, 0.90),
    Loop("gfx942", "bf16", "NN", (256, 240, 64), 16, STAGED, 0.94, (4, 1)),
    Loop("gfx942", "bf16", "NT", (256, 224, 64), 16, STAGED, 0.87, (4, 1)),
    Loop("gfx942", "fp8", "TN", (256, 224, 128), 32, STAGED),
    Loop("gfx942", "f32", "NN", (128, 128, 32), 4, STAGED),
    Loop("gfx942", "f64", "NN", (128, 128, 16), 4, STAGED),
    Loop("gfx950", "bf16", "TN", (256, 256, 64), 32, goal=0.90),
    *(
        Loop("gfx950", "bf16", layout, (256, 256, 64), 32, DIRECT, 0.95 if layout == "TN" else 0.92)
        for layout in LAYOUTS
    ),
    *(Loop("gfx950", "fp8", layout, (256, 256, 128), 128, DIRECT) for layout in LAYOUTS),
    Loop("gfx950", "mxfp4", "TN", (256, 256, 256), 128, DIRECT, 0.85),
)


def build(loop, folder, verify=True):
    config = folder / "config.yaml"
    forks = [{key: [value]} for key, value in loop.solution.items()]
    config.write_text(
        yaml.safe_dump({"BenchmarkProblems": [[loop.problem, {"ForkParameters": forks}]]})
    )
    tensilegen.build(config, folder / "library", arch=loop.arch, jobs=1, verify=verify)
    (solution,) = read_solutions(folder / "library")
    return solution


def hot_lines(source):
    """The line numbers of the innermost loop whose label contains `main_loop`."""
    labels, loops = {}, []
    for number, line in enumerate(source.splitlines(), 1):
        if label := re.match(r"(\S*main_loop\S*):", line):
            labels[label[1]] = number
        elif (branch := re.match(r"\s*s_c?branch\w* (\S+)", line)) and branch[1] in labels:
            loops.append(range(labels[branch[1]], number + 1))
    return min(loops, key=len)


def cycles(mca, arch, lines):
    options = ["-mtriple=amdgcn-amd-amdhsa", f"-mcpu={arch}", "-iterations=20"]
    report = subprocess.run(
        [mca, *options], input="\n".join(lines), capture_output=True, text=True, check=True
    )
    return int(re.search(r"Total Cycles:\s+(\d+)", report.stdout)[1])


def measure(loop, solution, mca):
    """The occupancy, and the figures of COLUMNS: those that count instructions, for one K step."""
    conflicts = Counter()
    emulator = Emulator(observe=lambda _, result: conflicts.update(result.bank_conflicts))
    if fault := check_case(solution, own_case(solution), emulator):
        raise tensilegen.Error(fault)
    kernel = emulator.load(solution.kernel).instructions
    lines = hot_lines(solution.kernel.source.path.read_text())
    hot = [instruction for instruction in kernel if instruction.line in lines]
    code = [each.text for each in hot if not re.match("s_c?branch", each.text)]
    mfmas = [text for text in code if text.startswith("v_mfma")]
    steps = len(mfmas) // loop.mfmas_per_step
    patterns = ("v_mfma", "(?!v_mfma)", "v_(?!mfma)", "s_nop", r".*vmcnt\(0\)", "ds_write")
    counts = [sum(bool(re.match(pattern, text)) for text in code) / steps for pattern in patterns]
    figures = [*counts, sum(conflicts[each] for each in hot), kernel[-1].next_address]
    return cycles(mca, loop.arch, mfmas) / cycles(mca, loop.arch, code), figures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pattern", nargs="?", default="", help="only the loops whose name has it")
    parser.add_argument("--mca", default=shutil.which("llvm-mca-22") or shutil.which("llvm-mca"))
    options = parser.parse_args()
    if not options.mca:
        parser.error("found no llvm-mca; name one, of LLVM 20 or later, with --mca")
    print("| Loop | MFMA busy | Goal | " + " | ".join(COLUMNS) + " |")
    print("|---" * (3 + len(COLUMNS)) + "|")
    missed, fp8_goal = False, None
    for loop in (loop for loop in LOOPS if options.pattern in str(loop)):
        try:
            with tempfile.TemporaryDirectory() as folder:
                occupancy, figures = measure(loop, build(loop, Path(folder)), options.mca)
        except tensilegen.Error as error:
            print(f"{loop} was not measured: {error}", file=sys.stderr)
            missed = True
            continue
        goal = loop.goal
        if (loop.arch, loop.data) == ("gfx950", "fp8"):
            goal = fp8_goal
            fp8_goal = occupancy - FP8_SPREAD if loop.layout == "TN" else fp8_goal
        missed |= occupancy < (goal or 0)
        cells = [str(loop), f"{occupancy:.3f}", f"{goal:.2f}" if goal else ""]
        print("| " + " | ".join(cells + [f"{figure:g}" for figure in figures]) + " |", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
