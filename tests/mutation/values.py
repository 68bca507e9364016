"""Damages how a kernel handles values, and tries it on `verify` and on random calls."""

import hashlib
import re
import tempfile
from dataclasses import replace
from pathlib import Path
from unittest import mock

import numpy as np

from tensilegen import Error, codegen, mx
from tensilegen.builder import build_solutions
from tensilegen.config import parameters_from, problem_from
from tensilegen.contract.epilogue import ACTIVATIONS
from tensilegen.contract.manifest import File, read_solutions
from tensilegen.derive import derive
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.targets import TARGETS
from tensilegen.runtime.backends import Emulator
from tensilegen.runtime.library import Library
from tensilegen.toolchain import shared_toolchain
from tensilegen.verify import verify_solutions
from tests.mutation.value_mutants import KERNELS

OPERAND = r"([^,\s|]+)"
FULL_NAN = float(np.array(2**31 - 1, np.uint32).view(np.float32))
SCALARS = (1, 1, 1, 1.5, -0.75, 2, 0, 2.0**-130, 2.0**100, np.inf, FULL_NAN)


def derived(key):
    arch, problem, parameters = KERNELS[key]
    target = TARGETS[arch]
    return derive(problem_from(problem, target), parameters_from(parameters), target)


def built(key, folder):
    build_solutions([derived(key)], folder)
    (solution,) = read_solutions(folder)
    return solution


def plan_of(mutant):
    solution = derived(mutant.kernel)
    return solution.helpers[mutant.helper] if mutant.helper else solution.kernel


def mutated_text(mutant, text):
    pattern = mutant.pattern.replace("X", OPERAND).replace(" ", r"[ \t]+")
    text, count = re.subn(pattern, mutant.replacement, text)
    if not count:
        raise LookupError(f"the pattern of {mutant.name!r} matches nothing: {mutant.pattern}")
    return text


def damaged_source(mutant):
    """The passes run after the damage, so every wait and nop is still right."""
    lower = codegen.lower

    def damage_and_lower(text, *arguments, **options):
        return lower(mutated_text(mutant, text), *arguments, **options)

    with mock.patch.object(codegen, "lower", damage_and_lower):
        return codegen.generate(plan_of(mutant), 4).text


def damaged(solution, mutant, folder):
    paths = folder / "mutant.s", folder / "mutant.co"
    paths[0].write_text(damaged_source(mutant))
    shared_toolchain(None).assemble(*paths, solution.arch)
    source, code = (File(path, hashlib.sha256(path.read_bytes()).hexdigest()) for path in paths)
    if not mutant.helper:
        return replace(solution, kernel=replace(solution.kernel, source=source, code_object=code))
    helper = replace(solution.helpers[mutant.helper], source=source, code_object=code)
    return replace(solution, helpers={**solution.helpers, mutant.helper: helper})


def random_bits(rng, shape, dtype):
    """Any codes, or small whole numbers, or zeros, in proportions that differ from call to call."""
    size = np.dtype(dtype).itemsize
    codes = rng.integers(0, 256, (*shape[:-1], shape[-1] * size), np.uint8).view(dtype)
    tame = (rng.integers(-4, 5, shape) * (rng.random(shape) < rng.random())).astype(dtype)
    return np.where(rng.random(shape) < rng.choice([0, 0.02, 0.5, 1]), codes, tame)


def random_operand(rng, solution, index, rows, depth):
    """As (rows, K), in memory whose padding is random too."""
    problem = solution.problem_type
    element, swizzled = problem.types[index], problem.inputs[index].swizzled
    if swizzled or element.bits < 8:
        shape = round_up(rows, 16), round_up(ceil_div(depth * element.bits, 8), 64)
        data = random_bits(rng, shape, np.uint8)
    else:
        spare = rng.integers(3)
        whole = random_bits(rng, (rows + spare, depth + spare), element.dtype)
        if element.is_integer and depth > 1000:
            whole = whole | 0x70 & 0x7F if index else np.full_like(whole, 127)
        whole = whole if problem.inputs[index].k_contiguous else np.asfortranarray(whole)
        data = whole[spare:, spare:]
    packed = mx.Packed(element, (rows, depth), -1, data, swizzled=swizzled)
    if not problem.inputs[index].scale_block:
        return packed
    scales = rng.choice(
        np.array([126, 127, 128] * 6 + [0, 254, 255], np.uint8),
        (round_up(rows, 32), round_up(ceil_div(depth, 32), 8)),
    )
    if solution.launch.mx_scale_format == "HostPreSwizzle":
        return replace(packed, scales=scales, scales_swizzled=True)
    return replace(packed, scales=scales[:rows, : ceil_div(depth, 32)])


@np.errstate(all="ignore")
def random_call(solution, seed):
    rng, problem = np.random.default_rng(seed), solution.problem_type
    long = [5000] if problem.types[0].is_integer else []
    m, n, k = *map(int, rng.integers(8, 40, 2)), int(rng.choice([1, 1, 2, 7, 32, 70, *long]))

    def scalar():
        whole = problem.compute_type.is_integer
        return float(rng.integers(-2, 3) if whole else rng.choice(SCALARS))

    activation = str(rng.choice(problem.activations))
    call = {
        "a": random_operand(rng, solution, 0, m, k),
        "b": random_operand(rng, solution, 1, n, k).T,
        "c": random_bits(rng, (n, m), problem.dest_type.dtype).T,
        "out": np.zeros((n, m), problem.dest_type.dtype).T,
        "alpha": scalar(),
        "beta": scalar(),
        "activation": activation,
        "activation_args": [scalar() for _ in range(ACTIVATIONS[activation].arguments)],
        "launch": {"gsu": int(rng.integers(1, 4))} if solution.launch.gsu else {},
    }
    if problem.axes_of("scale_a"):
        call["scale_a"] = [[scalar()] for _ in range(m)]
    elif "scale_a" in problem.uses:
        call |= {"scale_a": scalar(), "scale_b": scalar()}
    if "scale_c" in problem.uses:
        call |= {"scale_c": scalar(), "scale_d": scalar()}
    if problem.axes_of("bias"):
        call["bias"] = random_bits(rng, (m, 1), problem.types_of("bias")[0].dtype)
    if problem.type_of("e"):
        call["e"] = np.zeros((n, m), problem.type_of("e").dtype).T
    if problem.type_of("amax"):
        call["amax"] = np.zeros(1, problem.type_of("amax").dtype)
    return call


@np.errstate(all="ignore")
def outputs(library, seed):
    (solution,) = library.solutions
    call = random_call(solution, seed)
    library.gemm(**call, solution=solution)
    arrays = (call[name] for name in ("out", "e", "amax") if name in call)
    return np.concatenate([array.astype(np.float64).ravel() for array in arrays])


def differs(original, mutated, calls):
    """As numbers: the manual promises neither the sign of a zero nor the payload of a NaN."""
    good, bad = Library([original], Emulator()), Library([mutated], Emulator())
    for seed in range(calls):
        wanted = outputs(good, seed)
        try:
            if not np.array_equal(wanted, outputs(bad, seed), equal_nan=True):
                return True
        except Error:  # the emulator's checks
            return True
    return False


def trial(original, mutant, calls):
    """The message with which `verify` fails a mutant, if any, and whether random calls differ."""
    with tempfile.TemporaryDirectory() as folder:
        mutated = damaged(original, mutant, Path(folder))
        failed = verify_solutions([mutated]).failed
        return failed[0].message if failed else None, differs(original, mutated, calls)
