"""Damages one instruction of an assembled kernel, and finds out whether `verify` catches it."""

import random
import re
import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tensilegen.contract.manifest import Solution
from tensilegen.emulator import RULES, load_kernel
from tensilegen.isa.targets import WAVE_SIZE
from tensilegen.runtime.backends import Emulator, emulator_loader
from tensilegen.toolchain import ToolchainError, find_toolchain
from tensilegen.verify.cases import kernel_cases, own_case
from tensilegen.verify.check import check_case
from tests.mutation.timing_proof import has_same_timing

REQUIRED = 0.95
SURVIVED, EQUIVALENT, INVALID = "survived", "equivalent", "invalid"
LARGEST_COUNT = {"vmcnt": 63, "lgkmcnt": 15}
COUNT = re.compile(r"(vmcnt|lgkmcnt)\((\d+)\)")
OFFSET = re.compile(r"(offset[01]?:)(\d+)")
REGISTER = re.compile(r"\b([sva])(?:(\d+)\b|\[(\d+):(\d+)\])")


def replaced(text, match, new):
    return text[: match.start()] + new + text[match.end() :]


def dropping(mnemonic):
    return lambda text, _: [""] if text.startswith(mnemonic) else []


def loosened(text, _):
    return [
        replaced(text, count, f"{count[1]}({int(count[2]) + 1})")
        for count in COUNT.finditer(text)
        if int(count[2]) < LARGEST_COUNT[count[1]]
    ]


def shifted(text, _):
    """By 16 bytes, which keeps every alignment."""
    return [replaced(text, at, f"{at[1]}{int(at[2]) + 16}") for at in OFFSET.finditer(text)]


def swapped(text, registers):
    """One operand becomes the next of its kind and size that the kernel uses."""
    return [
        replaced(text, operand, other)
        for operand in REGISTER.finditer(text)
        if (other := registers.get(operand[0]))
    ]


KINDS = {
    "drop a wait": dropping("s_waitcnt"),
    "loosen a count": loosened,
    "drop a barrier": dropping("s_barrier"),
    "drop a nop": dropping("s_nop"),
    "shift an offset": shifted,
    "swap a register": swapped,
}


@dataclass(frozen=True, eq=False)
class Mutant:
    solution: Solution
    line: int
    old: str
    new: str

    def __str__(self):
        return (
            f"{self.solution.kernel.name}, line {self.line}: {self.old} -> {self.new or 'nothing'}"
        )


def instructions(solution):
    """The main kernel's, by line."""
    lines = solution.kernel.source.path.read_text().splitlines()
    code = (line.partition("//")[0].strip() for line in lines)
    pattern = re.compile(r"(s|v|ds|buffer|global)_\w+( |$)")
    return {number: text for number, text in enumerate(code, 1) if pattern.match(text)}


def successors(texts):
    """For each register operand, the next one of the same file and size."""
    alike = defaultdict(set)
    for text in texts:
        for operand in REGISTER.finditer(text):
            first = int(operand[2] or operand[3])
            alike[operand[1], int(operand[4] or first) - first].add((first, operand[0]))
    ordered = ([name for _, name in sorted(found)] for found in alike.values() if len(found) > 1)
    return {
        name: names[(place + 1) % len(names)]
        for names in ordered
        for place, name in enumerate(names)
    }


def mutants(solutions, kind, seed):
    """All of one kind, in a seeded order."""
    found = []
    for solution in {solution.kernel.name: solution for solution in solutions}.values():
        code = instructions(solution)
        registers = successors(code.values())
        found += [
            Mutant(solution, line, old, new)
            for line, old in code.items()
            for new in KINDS[kind](old, registers)
        ]
    random.Random(seed).shuffle(found)
    return found


def outcome(mutant, toolchain):
    """What caught a mutant (a rule, or "result"), or why nothing did."""
    solution, original = mutant.solution, emulator_loader()
    lines = solution.kernel.source.path.read_text().splitlines()
    lines[mutant.line - 1] = mutant.new
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "mutant.s")
        source.write_text("\n".join(lines) + "\n")
        try:
            damaged = load_kernel(source, toolchain=toolchain)
        except ToolchainError:
            return INVALID
    emulator = Emulator(lambda kernel: damaged if kernel == solution.kernel else original(kernel))
    for case in [*kernel_cases(solution), own_case(solution)]:
        if message := check_case(solution, case, emulator):
            rule = message.partition(":")[0]
            return rule if rule in RULES else "result"
    if mutant.old.startswith(("s_waitcnt", "s_nop")):
        return EQUIVALENT if has_same_timing(original(solution.kernel), damaged) else SURVIVED
    is_lone_wave = mutant.old.startswith("s_barrier") and solution.kernel.threads <= WAVE_SIZE
    return EQUIVALENT if is_lone_wave else SURVIVED


def trial(solutions, kind, count, seed, workers):
    """The outcomes of `count` valid mutants that are not equivalent, and of those skipped."""
    pool, outcomes, toolchain = iter(mutants(solutions, kind, seed)), {}, find_toolchain()
    while chosen := list(islice(pool, count - judged(Counter(outcomes.values())))):
        found = workers.run(outcome, [(each, toolchain) for each in chosen])
        outcomes |= zip(chosen, found, strict=True)
    return outcomes


def judged(counts):
    return counts.total() - counts[EQUIVALENT] - counts[INVALID]


def report(kind, outcomes):
    """Prints a kind's row and survivors, and says whether enough were caught."""
    counts = Counter(outcomes.values())
    total = judged(counts)
    caught = total - counts[SURVIVED]
    unseen = (SURVIVED, EQUIVALENT, INVALID)
    causes = ", ".join(f"{n} {cause}" for cause, n in counts.most_common() if cause not in unseen)
    share = f"{caught} ({caught / max(total, 1):.1%})"
    print(f"| {kind} | {total} | {share} | {counts[EQUIVALENT]} | {causes} |", flush=True)  # noqa: T201
    for mutant, found in outcomes.items():
        if found == SURVIVED:
            print(f"survived: {mutant}", file=sys.stderr)  # noqa: T201
    return total > 0 and caught >= REQUIRED * total
