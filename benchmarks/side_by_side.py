"""Modelled time of our kernels over TensileLite's and Triton's, in one run of one model.

    python -m benchmarks.side_by_side tensilelite [--sample N] [--seed S] [--only TEXT]
    python -m benchmarks.side_by_side triton [--only TEXT] [--ours CONFIG]...
    python -m benchmarks.side_by_side f64 --mca

Against TensileLite, both build a tuned solution of the corpus, which runs at its own tuned size.
Against Triton, each side has the best of a small sweep. `f64` is the one loop for which llvm-mca
prefers TensileLite's. A kernel of ours is timed only once the emulator has verified it. Exits with
1 if a goal is missed.
"""

import argparse
import functools
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from pathlib import Path

from benchmarks import triton_sweep
from benchmarks.loop_occupancy import LOOPS, cycles
from benchmarks.peers import add_cache_option, corpus, peers_in
from tensilegen.analysis import Estimate, Model
from tensilegen.analysis.solutions import refusal
from tensilegen.builder import build_solutions
from tensilegen.config import parameters_from, problem_from, read_input
from tensilegen.contract.manifest import read_solutions
from tensilegen.derive import derive
from tensilegen.errors import Error, Rejected
from tensilegen.isa.targets import GFX942, TARGETS
from tensilegen.runtime.backends import Emulator
from tensilegen.verify.cases import own_case
from tensilegen.verify.check import check_case

GOALS = {  # mean time, worst time, mean code
    "tensilelite": (0.95, 1.10, 0.5),
    "triton": (0.90, None, None),
    "f64": (None, 1.10, 0.5),
}
SMALLEST_SHOWN = 0.02


@dataclass(frozen=True)
class Side:
    model: Model
    estimate: Estimate

    @property
    def code_bytes(self):
        return self.model.resources().code_bytes

    @property
    def shape(self):
        solution, resources = self.model.solution, self.model.resources()
        tile = "x".join(map(str, (*solution.macro_tile, solution.launch.depth_u)))
        return f"{tile}, {resources.waves} waves"

    def mca_occupancy(self, mca):
        """Of one wave's iteration of the main loop."""
        trace, arch = self.estimate.typical.trace, self.model.solution.arch
        if not (trace.marks and trace.marks.iterations):
            return None
        texts = (op.instruction.text for op in trace.waves[0][slice(*trace.marks.iterations[:2])])
        code = [text for text in texts if not text.startswith(("s_branch", "s_cbranch"))]
        mfmas = [text for text in code if text.startswith("v_mfma")]
        try:
            return cycles(mca, arch, mfmas) / cycles(mca, arch, code)
        except subprocess.CalledProcessError as error:
            reason = error.stderr.partition("\n")[0]
            print(f"llvm-mca fails on {self.model.solution.name}: {reason}", file=sys.stderr)
            return None

    def explained(self):
        estimate, resources = self.estimate, self.model.resources()
        yield (
            f"{estimate.microseconds:.1f} us at {estimate.megahertz:.0f} MHz, {self.shape},"
            f" {resources.vgprs + resources.agprs} registers, {resources.lds_bytes} B of LDS,"
            f" {resources.workgroups_per_cu} on a CU, {estimate.workgroups} workgroups"
        )
        for phase, time in estimate.breakdown.items():
            idle = estimate.stalls.get(phase, {}).items()
            causes = (f"{share:.0%} {cause}" for cause, share in idle if share >= SMALLEST_SHOWN)
            if time and phase != "launch":
                yield f"  {phase} {time:.2f} us: {', '.join(causes)}"


def ours(planned, scratch):
    """A model of a derived solution, once it is built and verified."""
    folder = Path(tempfile.mkdtemp(dir=scratch), "library")
    build_solutions([planned], folder)
    (solution,), emulator = read_solutions(folder), Emulator()
    if fault := check_case(solution, own_case(solution), emulator):
        raise Error(f"{solution.name} is wrong: {fault}")
    return Model(solution, emulator)


def tuned_rows(peers, seed):
    """Every generated solution that has a tuned size, shuffled, from each logic file in turn."""
    draw, files = random.Random(seed), []
    for path in sorted((corpus() / "logic").glob("*.yaml")):
        label = path.stem.removeprefix("aquavanjaram_Cijk_").partition("_BH")[0]
        rows = [
            (f"{label.removesuffix('_UserArgs')} {position}", path, position)
            for position, stored in enumerate(peers.logic(path)[5])
            if not stored.get("CustomKernelName")
        ]
        files.append(draw.sample(rows, len(rows)))
    return [row for turn in zip_longest(*files) for row in turn if row]


def against_tensilelite(options, peers, scratch):
    read = functools.cache(read_input)
    for label, path, position in tuned_rows(peers, options.seed):
        if options.only not in f"{label} ":
            continue
        sweep = read(path).sweeps[position]
        if not sweep.tuned:
            continue
        size = tuple(random.Random(label).choice(sweep.tuned).size)
        peer = peers.tensilelite(peers.logic(path)[5][position])
        if reason := "TensileLite rejects it" if peer is None else refusal(peer, size, {}):
            print(f"{label} is left out: {reason}", file=sys.stderr)
            continue
        try:
            model = ours(derive(sweep.problem(GFX942), sweep.parameters(0), GFX942), scratch)
        except Rejected as rejection:
            print(f"{label} is left out: we reject it: {rejection}", file=sys.stderr)
            continue
        # TensileLite's helpers are HIP C++, so it is lent ours.
        helpers = model.solution.helpers if peer.launch.gsu > 1 else {}
        with peers.model(replace(peer, helpers=helpers)) as theirs:
            pair = Side(model, model.estimate(size)), Side(theirs, theirs.estimate(size))
        yield label, *pair


def against_its_f64_loop(_, peers, scratch):
    (loop,) = (loop for loop in LOOPS if loop.data == "f64")
    stated = loop.solution | {"WorkGroupMapping": 4, "WorkGroupMappingXCC": 8}
    planned = derive(problem_from(loop.problem, GFX942), parameters_from(stated), GFX942)
    model, size = ours(planned, scratch), (4096, 4864, 1, 4112)
    stated |= {"ProblemType": loop.problem, "KernelLanguage": "Assembly", "ScheduleIterAlg": 3}
    with peers.model(peers.tensilelite(stated)) as theirs:
        pair = Side(model, model.estimate(size)), Side(theirs, theirs.estimate(size))
    yield "f64 NN", *pair


def against_triton(options, peers, scratch):
    for case in (case for case in triton_sweep.CASES if options.only in str(case)):
        target, models = TARGETS[case.arch], []
        given = [each for path in options.ours for each in read_input(path).candidates(target)]
        for problem, parameters in [*triton_sweep.our_candidates(case), *given]:
            if problem != case.problem:
                continue
            try:
                models.append(ours(derive(problem, parameters, target), scratch))
            except Rejected as rejection:
                print(f"{case}: one of ours is left out: {rejection}", file=sys.stderr)
        rivals = list(triton_sweep.triton_solutions(case, peers))
        for size in case.sizes:
            theirs = []
            for rival in rivals:
                with peers.model(rival) as model:
                    theirs.append(Side(model, model.estimate(size)))
            mine = [Side(model, model.estimate(size)) for model in models]
            yield str(case), *(min(sides, key=time_of) for sides in (mine, theirs))


def time_of(side):
    return side.estimate.microseconds


@dataclass(frozen=True)
class Comparison:
    label: str
    time: float  # ours over the peer's, like the next two
    cycles: float
    code: float
    explanation: str


def compare(label, mine, theirs, mca):
    """Prints a row of the table."""
    sides, size = (mine, theirs), "x".join(map(str, mine.estimate.size))
    shares = [side.estimate.loop_busy for side in sides]
    shares += [side.mca_occupancy(mca) for side in sides] if mca else []
    lines = [f"{label} at {size}: {time_of(mine) / time_of(theirs):.3f}"]
    for name, side in ("ours", mine), ("peer", theirs):
        lines += [f"  {name} {line}" for line in side.explained()]
    found = Comparison(
        label,
        time_of(mine) / time_of(theirs),
        mine.estimate.cycles / theirs.estimate.cycles,
        mine.code_bytes / theirs.code_bytes,
        "\n".join(lines),
    )
    shape = " against ".join(dict.fromkeys(side.shape for side in sides))
    cells = [label, size, shape, *(f"{time_of(side):.1f}" for side in sides)]
    cells += [f"{found.time:.3f}", f"{found.code:.2f}"]
    cells += [f"{share:.1%}" if share else "" for share in shares]
    print(f"| {' | '.join(cells)} |", flush=True)
    return found


def by_file(found):
    """Prints a table with a row for each logic file."""
    files = defaultdict(list)
    for each in found:
        files[each.label.split()[0]].append(each)
    print("\n| Logic file | Solutions | Time | Faster in | Worst time | Code | Worst code |")
    print("|---" * 7 + "|")
    for name, rows in [*sorted(files.items()), ("all", found)]:
        times, codes = [each.time for each in rows], [each.code for each in rows]
        print(
            f"| {name} | {len(rows)} | {statistics.geometric_mean(times):.3f}"
            f" | {sum(time < 1 for time in times)} | {max(times):.3f}"
            f" | {statistics.geometric_mean(codes):.2f} | {max(codes):.2f} |"
        )


def summarise(found, goals):
    """Whether the goals are met."""
    time, cycle, code = (
        statistics.geometric_mean(getattr(each, name) for each in found)
        for name in ("time", "cycles", "code")
    )
    worst = max(each.time for each in found)
    print(
        f"\n{len(found)} comparisons. Geometric means of ours over the peer's: time {time:.3f},"
        f" cycles {cycle:.3f}, code {code:.2f}. Worst time {worst:.3f};"
        f" {sum(each.time > 1.1 for each in found)} over 1.10."
        f" Worst code {max(each.code for each in found):.2f}."
    )
    pairs = zip((time, worst, code), goals, strict=True)
    return all(goal is None or value <= goal for value, goal in pairs)


def arguments():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("peer", choices=GOALS)
    parser.add_argument("--sample", type=int, help="stop after so many comparisons")
    parser.add_argument("--seed", type=int, default=0, help="orders TensileLite's solutions")
    parser.add_argument("--only", default="", help="only the cases whose name has this")
    parser.add_argument("--ours", type=Path, action="append", default=[], metavar="CONFIG")
    parser.add_argument("--worst", type=int, default=0, metavar="N", help="explain so many")
    parser.add_argument("--mca", action="store_true", help="add llvm-mca's loop occupancy")
    add_cache_option(parser)
    options = parser.parse_args()
    if options.mca:
        options.mca = shutil.which("llvm-mca-22") or shutil.which("llvm-mca")
        if not options.mca:
            parser.error("found no llvm-mca")
    return options


def main():
    options = arguments()
    columns = ["Case", "M x N x batch x K", "Tile", "Ours, us", "Peer, us", "Time", "Code"]
    columns += ["Our loop", "Peer's loop", *(["Our mca", "Peer's mca"] if options.mca else [])]
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    against = {
        "tensilelite": against_tensilelite,
        "triton": against_triton,
        "f64": against_its_f64_loop,
    }[options.peer]
    with peers_in(options.cache) as peers, tempfile.TemporaryDirectory() as scratch:
        cases = islice(against(options, peers, scratch), options.sample)
        found = [compare(*case, options.mca) for case in cases]
    if not found:
        sys.exit(f"no case's name has {options.only!r}")
    for each in sorted(found, key=lambda each: -each.time)[: options.worst]:
        print(f"\n{each.explanation}")
    if options.peer == "tensilelite":
        by_file(found)
    return not summarise(found, GOALS[options.peer])


if __name__ == "__main__":
    sys.exit(main())
