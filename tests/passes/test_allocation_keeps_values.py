"""Random programs give the same values on their names as on the registers they are given."""

import random
from itertools import count

import pytest

from tests.passes.loops import code_lines, lowered

LANES = (0, 1)


class Writer:
    """Writes a program of scopes, masks, skips, loops and calls, in which no name is shadowed."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers = count()
        self.lines = [".sgpr link0[2], link1[2]", "s_cmp_eq_u32 0, 0"]

    def program(self):
        shared = self.declare([])
        self.block(shared, depth=0, callable_from=0)
        self.lines += ["s_call_b64 link0, routine0", "s_call_b64 link1, routine1", "s_endpgm"]
        for routine in range(2):
            self.lines.append(f"routine{routine}:")
            self.scope(shared, depth=2, callable_from=routine + 1)
            self.lines.append(f"s_setpc_b64 link{routine}")
        return "\n".join(self.lines)

    def declare(self, visible):
        name, size = f"x{next(self.numbers)}", self.random.randint(1, 3)
        elements = [f"{name}[{index}]" for index in range(size)]
        self.lines.append(f".vgpr {name}[{size}]")
        self.lines += [f"v_mov_b32 {element}, {next(self.numbers)}" for element in elements]
        return visible + elements

    def scope(self, visible, depth, callable_from):
        self.lines.append(".scope")
        self.block(self.declare(visible), depth + 1, callable_from)
        self.lines.append(".end")

    def block(self, visible, depth, callable_from):
        for _ in range(self.random.randint(2, 7)):
            x, y, z = self.random.choices(visible, k=3)
            plain = [
                f"v_add_u32 {x}, {y}, {z}",
                f"v_mov_b32 {x}, {next(self.numbers)}",
                f"v_cmp_eq_u32 vcc, 0, {x}",
                f"v_cmp_eq_u32 vcc, 0, {y}",
                f"s_mov_b64 exec, {self.random.choice((-1, -1, 1, 2))}",
                *(f"s_call_b64 link{n}, routine{n}" for n in range(callable_from, 2)),
            ]
            if depth > 3 or self.random.random() < 0.6:
                self.lines.append(self.random.choice(plain))
                continue
            label = f"l{next(self.numbers)}"
            jump = [f"{label}:", f"s_cbranch_scc1 {label}"]
            before, after = self.random.choice([("", ""), jump, jump[::-1]])
            self.lines.append(before)
            self.scope(visible, depth, callable_from)
            self.lines.append(after)


def observed(text, seed):
    """What each lane of each compare sees, with branches taken at random. None is undefined."""
    lines = code_lines(text)
    labels = {line[:-1]: index for index, line in enumerate(lines) if line.endswith(":")}
    branches, values, returns, seen = random.Random(seed), {}, [], []
    mask, at = -1, 0
    while lines[at] != "s_endpgm" and len(seen) < 400:
        word, *operands = lines[at].replace(",", "").split()
        at += 1
        active = [lane for lane in LANES if mask >> lane & 1]
        if word == "s_mov_b64":
            mask = int(operands[1])
        elif word == "s_setpc_b64":
            at = returns.pop()
        elif word == "s_call_b64" or (word == "s_cbranch_scc1" and branches.random() < 0.4):
            returns += [at] * (word == "s_call_b64")
            at = labels[operands[-1]]
        elif word == "v_cmp_eq_u32":
            seen += [values.get((operands[2], lane)) for lane in active]
        elif word.startswith("v_"):
            for lane in active:
                terms = [int(x) if x.isdigit() else values.get((x, lane)) for x in operands[1:]]
                values[operands[0], lane] = None if None in terms else hash((lane, *terms))
        elif word == ".vgpr":  # a scope's names start afresh each time
            name = operands[0].partition("[")[0]
            values = {key: v for key, v in values.items() if not key[0].startswith(f"{name}[")}
    return seen


@pytest.mark.parametrize("seed", range(60))
def test_values_survive_allocation(seed):
    source = Writer(seed).program()
    output = lowered(source).text
    for path in range(3):
        for expected, actual in zip(observed(source, path), observed(output, path), strict=True):
            assert expected in (None, actual)
