"""What is really in a kernel's assembled main loop."""

import re
from collections import Counter

from tensilegen.runtime.backends import Emulator


def loop_instructions(solution):
    """Each instruction from the loop's label to its end, as LLVM read it back."""
    lines = solution.kernel.source.path.read_text().splitlines()
    start, end = (
        next(number for number, line in enumerate(lines, 1) if re.match(rf"\.L{label}\w*:", line))
        for label in ("main_loop", "loop_done")
    )
    instructions = Emulator().load(solution.kernel).instructions
    return [each for each in instructions if start < each.line < end]


def per_step(solution, *patterns):
    """How many instructions of one K step match each pattern."""
    found = Counter(
        pattern
        for instruction in loop_instructions(solution)
        for pattern in patterns
        if re.match(pattern, instruction.text)
    )
    return [found[pattern] / solution.derived["LoopPeriod"] for pattern in patterns]
