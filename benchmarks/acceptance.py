"""Of the candidates that TensileLite accepts with the operand route left on, how many do we?

    TENSILEGEN_CORPUS=... TENSILEGEN_TENSILELITE=... python -m benchmarks.acceptance

Both sides only derive, for gfx942, from one seeded sample of each config's candidates.
"""

import argparse
import os
import random
import sys
from collections import Counter
from pathlib import Path

from tensilegen.config import parameters_from, problem_from
from tensilegen.derive import derive
from tensilegen.errors import Rejected
from tensilegen.isa.targets import GFX942
from tests.oracles.tensilelite import TensileLite, Unavailable

CONFIGS = ("dtv", "dtl", "f64", "xfp32")


def keeps_route(candidate, solution):
    """TensileLite turns a route off without a word where it cannot build it."""
    if candidate["DirectToLds"] and not (solution["DirectToLdsA"] or solution["DirectToLdsB"]):
        return False
    return all(solution[key] for key in ("DirectToVgprA", "DirectToVgprB") if candidate[key])


def our_rejection(candidate):
    parameters = {key: value for key, value in candidate.items() if key != "ProblemType"}
    try:
        derive(problem_from(candidate["ProblemType"], GFX942), parameters_from(parameters), GFX942)
    except Rejected as rejection:
        return rejection
    return None


def compare(tensilelite, config, count, seed):
    candidates = [each for group in tensilelite.candidates(config) for each in group]
    sample = random.Random(seed).sample(candidates, min(count, len(candidates)))
    theirs, only_ours, rules, examples = 0, 0, Counter(), {}
    for candidate in sample:
        solution, rejection = tensilelite.derive(candidate), our_rejection(candidate)
        if not (solution and keeps_route(candidate, solution)):
            only_ours += rejection is None
            continue
        theirs += 1
        if rejection:
            rules[rejection.rule] += 1
            examples.setdefault(rejection.rule, rejection.message)
    both = theirs - rules.total()
    print(
        f"{config.name}: {len(sample)} of {len(candidates)} candidates; TensileLite accepts"
        f" {theirs}, and we {both} of those ({both / max(theirs, 1):.1%}) and {only_ours} others"
    )
    for rule, times in rules.most_common():
        print(f"  {times:5} {rule}: {examples[rule]}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("configs", nargs="*", default=CONFIGS, help="names in the corpus")
    parser.add_argument("--sample", type=int, default=2000, help="candidates from each config")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not (corpus := os.environ.get("TENSILEGEN_CORPUS")):
        sys.exit("TENSILEGEN_CORPUS does not name a folder of hipBLASLt's configs and logic")
    try:
        tensilelite = TensileLite()
    except Unavailable as reason:
        sys.exit(str(reason))
    for name in options.configs:
        compare(tensilelite, Path(corpus, "configs", f"{name}.yaml"), options.sample, options.seed)


if __name__ == "__main__":
    main()
