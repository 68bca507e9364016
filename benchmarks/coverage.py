"""How much of AMD's own configs and logic files builds and verifies, by file and by rule.

    python benchmarks/coverage.py [--sample 50] [--arch gfx950] [--no-verify] [FILE...]

The files default to all of $TENSILEGEN_CORPUS. The exit status is 1 if any kernel failed.
"""

import os
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import click

from tensilegen.builder import BuildError
from tensilegen.builder.library import NothingValid, build_set
from tensilegen.builder.solutions import SolutionSet, derive_solutions
from tensilegen.config.inputs import input_files
from tensilegen.config.target_names import read_targets
from tensilegen.verify import verify_library
from tensilegen.workers import Tools, Workers


def attempt(solutions, verify):
    """Build solutions that share a kernel, apart from all others so that a failure is theirs.

    Returns how many passed, the counts of those rejected by rule, and the failures by name.
    """
    selection = SolutionSet(solutions=list(solutions))
    with tempfile.TemporaryDirectory() as out:
        try:
            build_set(selection, Path(out), Tools(Workers(1)))
        except NothingValid:
            return 0, by_rule(selection), {}
        except BuildError as error:
            return 0, Counter(), {solution.name: str(error) for solution in solutions}
        failed = verify_library(out, workers=Workers(1)).failed if verify else ()
    failures = {failure.solution: failure.message for failure in failed}
    return len(selection.solutions) - len(failures), by_rule(selection), failures


def by_rule(selection):
    return Counter({entry.rule: entry.count for entry in selection.rejections.by_rule()})


def cover(selection, verify, workers):
    """The totals of `attempt` over a selection."""
    groups = defaultdict(list)
    for solution in selection.solutions:
        groups[solution.kernel.name].append(solution)
    passed, rejected, failures = 0, by_rule(selection), {}
    for count, rules, failed in workers.run(
        attempt, [(group, verify) for group in groups.values()]
    ):
        passed += count
        rejected += rules
        failures |= failed
    return passed, rejected, failures


@click.command(help=__doc__)
@click.argument("files", nargs=-1)
@click.option("--arch", default="gfx942", show_default=True, help="Targets, or `all`.")
@click.option("--sample", default=50, show_default=True, help="Solutions from each config.")
@click.option("--logic-sample", type=int, help="Solutions from each logic file. Default: all.")
@click.option("--seed", default=0)
@click.option("--verify/--no-verify", default=True)
@click.option("-j", "--jobs", type=int)
def main(*, files, arch, sample, logic_sample, seed, verify, jobs):
    if not files and "TENSILEGEN_CORPUS" not in os.environ:
        raise click.UsageError("name some files, or set TENSILEGEN_CORPUS")
    print(f"| File | Target | Tried | Duplicates | {'Verified' if verify else 'Built'} ", end="")
    print("| Failed | Rejected, by rule |\n" + "|---" * 7 + "|")
    totals, rules, failures = Counter(), Counter(), {}
    for path in input_files(files or [os.environ["TENSILEGEN_CORPUS"]]):
        limit = logic_sample if path.parent.name == "logic" else sample
        for target in read_targets(arch):
            selection = derive_solutions([path], arch=target, limit=limit, seed=seed)
            passed, rejected, failed = cover(selection, verify, Workers(jobs))
            counts = (selection.candidates, selection.duplicates, passed, len(failed))
            print(row(path.stem, target, counts, rejected), flush=True)
            totals.update(dict(enumerate(counts)))
            rules += rejected
            failures |= {f"{path.name}: {name}": message for name, message in failed.items()}
    print(row("all", arch, totals.values(), rules))
    for name, message in failures.items():
        print(f"\nFAILED {name}\n{message}")
    raise SystemExit(bool(failures))


def row(name, target, counts, rejected):
    rules = ", ".join(f"{count} {rule}" for rule, count in rejected.most_common())
    return f"| {' | '.join(map(str, (name, target, *counts, rules)))} |"


if __name__ == "__main__":
    main()
