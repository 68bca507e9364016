"""Damages how the templates handle values, and checks that `verify` catches each mutant.

    python -m benchmarks.value_mutation [--calls 1000] [-j N] [TEXT...]

With TEXT, only the mutants whose names contain it run. Whether a mutant changes a result is decided
without `verify`'s cases or reference: it and the undamaged kernel get the same calls, on random
bits. The exit status is 1 if `verify` passes a mutant that those calls tell apart.
"""

import tempfile
from pathlib import Path

import click

from tensilegen.verify import verify_solutions
from tensilegen.workers import Workers
from tests.mutation.value_mutants import MUTANTS
from tests.mutation.values import built, trial


@click.command(help=__doc__)
@click.argument("texts", nargs=-1)
@click.option("--calls", default=1000, show_default=True, help="Random calls for each mutant.")
@click.option("-j", "--jobs", type=int)
def main(texts, calls, jobs):
    chosen = [each for each in MUTANTS if any(text in each.name for text in texts or [""])]
    workers, caught, missed = Workers(jobs), 0, 0
    with tempfile.TemporaryDirectory() as folder:
        keys = dict.fromkeys(each.kernel for each in chosen)
        originals = {key: built(key, Path(folder, key)) for key in keys}
        # A kernel that fails undamaged would make every mutant of it look caught.
        if failed := verify_solutions(list(originals.values()), workers=workers).failed:
            raise SystemExit(f"{failed[0].solution} fails undamaged: {failed[0].message}")
        print("| Mutant | Random calls | `verify` |\n|---|---|---|")
        results = workers.run(trial, [(originals[each.kernel], each, calls) for each in chosen])
        for mutant, (message, changed) in zip(chosen, results, strict=True):
            caught += bool(message)
            missed += changed and not message
            found = message.partition(":")[0] if message else "MISSED" if changed else "passes"
            print(f"| {mutant.name} | {'differ' if changed else 'same'} | {found} |", flush=True)
    same = len(chosen) - caught - missed
    print(f"\n{len(chosen)} mutants: {caught} caught, {missed} missed, {same} changed no result")
    raise SystemExit(bool(missed))


if __name__ == "__main__":
    main()
