"""Describes a TensileLite kernel as a solution of ours, so that our launcher can run it."""

import hashlib
from dataclasses import dataclass, replace
from types import SimpleNamespace

import numpy as np

from tensilegen.config.parameters import Parameters
from tensilegen.contract.epilogue import MODES, TENSORS
from tensilegen.contract.hosts import LIBRARY
from tensilegen.contract.hosts.hipblaslt_7 import HIPBLASLT_7
from tensilegen.contract.hosts.library import EPILOGUE, GEMM
from tensilegen.contract.interface import MAX_STEP_SPAN, Conditions
from tensilegen.contract.manifest import File, Kernel, Solution
from tensilegen.contract.problem import Input, Problem, epilogue_of, problem_record
from tensilegen.contract.splits import SPLITS
from tensilegen.derive.interface import launch_values
from tensilegen.derive.splits import split_of
from tensilegen.isa.formats import FORMATS
from tensilegen.isa.targets import TARGETS
from tensilegen.runtime.backends import Emulator

ARCH = "gfx942"
BY_LETTER = {entry.letter: entry for entry in FORMATS.values()}
# The metadata follows B, where our own format has it last.
_SPARSE_ORDER = GEMM.replace(" mx_b ", " metadata ").replace("_mx_b", "_metadata")
_SPARSE = replace(LIBRARY, name="sparse", kernargs={"gemm": f"{_SPARSE_ORDER} {EPILOGUE}"})


def _format(data_type, side=0):
    """In October 2024 F8 and B8 were the FNUZ types, and F8B8 named a pair."""
    letter = data_type.toChar()
    if letter.startswith(("F8", "B8")):
        letter = (letter[:2], letter[-2:])[side] + "N"
    return BY_LETTER[letter]


def _problem(stated):
    mac = stated["F32XdlMathOp"] if stated["F32XdlMathOp"].isXFloat32() else stated["DataType"]
    compute_type = _format(stated["ComputeDataType"])
    types = {
        "BiasDataTypeList": tuple(map(_format, stated["BiasDataTypeList"])),
        **{key: (_format(stated[key]),) for key in ("DataTypeE", "DataTypeAmaxD")},
    }
    keys = *MODES, *(each.key for each in TENSORS.values())
    a = Input(_format(stated["DataTypeA"]), _format(mac), bool(stated["TransposeA"]))
    b = Input(_format(stated["DataTypeB"], 1), _format(mac, 1), not stated["TransposeB"])
    return Problem(
        a._replace(sparse=stated["Sparse"] == 1),
        b._replace(sparse=stated["Sparse"] == 2),
        _format(stated["DestDataType"]),
        compute_type,
        stated["UseBeta"],
        epilogue=epilogue_of({key: stated[key] for key in keys}, types, compute_type),
    ).with_activation(stated["ActivationType"].value)


def _parameters(state):
    return Parameters(
        depth_u=state["DepthU"],
        gsu=state["GlobalSplitU"],
        gsu_algorithm=state["GlobalSplitUAlgorithm"],
        gsu_coalesced=bool(state["GlobalSplitUCoalesced"]),
        gsu_round_robin=bool(state["GlobalSplitUWorkGroupMappingRoundRobin"]),
        stream_k=state["StreamK"],
        wgm=state["WorkGroupMapping"],
        wgm_xcc=state["WorkGroupMappingXCC"],
        wgm_xcc_group=state["WorkGroupMappingXCCGroup"],
        stagger_u=state["StaggerU"],
        stagger_u_stride=state["StaggerUStride"],
        stagger_u_mapping=state["StaggerUMapping"],
        assert_m_multiple=state["AssertFree0ElementMultiple"],
        assert_n_multiple=state["AssertFree1ElementMultiple"],
        assert_k_multiple=state["AssertSummationElementMultiple"],
    )


def assembled(text, folder, arch, toolchain):
    """The source and the code object."""
    paths = folder / "kernel.s", folder / "kernel.co"
    paths[0].write_text(text)
    toolchain.assemble(*paths, arch)
    return [File(path, hashlib.sha256(path.read_bytes()).hexdigest()) for path in paths]


def described(kernel, arch, problem, parameters):
    """It has no features, so it can be named in a call but not ranked. Helpers are not run."""
    launch = launch_values(problem, parameters)
    split = SPLITS[launch.split]
    multiples = (getattr(parameters, f"assert_{axis}_multiple") for axis in "mnk")
    return Solution(
        name=kernel.name,
        target=TARGETS[arch],
        host=LIBRARY,
        problem_type=problem,
        macro_tile=kernel.macro_tile,
        threads=kernel.threads,
        helper_roles=split.helper_roles(problem),
        conditions=Conditions(*multiples, 1, 1, MAX_STEP_SPAN, LIBRARY.counters),
        fast_alignment=(1, 1),
        launch=launch,
        workspace=split.workspace(problem, kernel.macro_tile, kernel.threads),
        features=SimpleNamespace(unroll=1),
        reproducible=split.partials != "atomic",
        position_independent=False,
        tuned_sizes=(),
        kernel=kernel,
        helpers={role: replace(kernel, name=role) for role in split.helper_roles(problem)},
        problem=problem_record(problem),
        parameters={},
        derived={},
        checks_codes=False,
    )


def as_solution(tensilelite, state, folder, toolchain):
    """Has the kernel of a TensileLite solution written and assembled in `folder`."""
    name, text = tensilelite.write(state)
    problem, parameters = _problem(state["ProblemType"]), _parameters(state)
    tile, threads = (state["MacroTile0"], state["MacroTile1"]), state["NumThreads"]
    options = problem.options | {
        split_of(parameters),
        *("stream_k", "two_tile")[: parameters.stream_k],
    }
    # Our own format puts a gradient's arguments last, and hipBLASLt where TensileLite does.
    host = HIPBLASLT_7 if problem.is_gradient else _SPARSE if problem.is_sparse else LIBRARY
    args = host.arguments("gemm", options, problem.compute_type.name)
    kernel = Kernel(name, *assembled(text, folder, ARCH, toolchain), threads, tile, args)
    solution = described(kernel, ARCH, problem, parameters)
    if state["ProblemType"]["GroupedGemm"]:
        problem = replace(problem, addressing=frozenset({"grouped"}))
        kernel = replace(kernel, args=HIPBLASLT_7.arguments("grouped", problem.options, "f32"))
        solution = replace(solution, host=HIPBLASLT_7, problem_type=problem, kernel=kernel)
    if solution.workspace.counters_per_tile:
        # It takes a counter for each batch of stores, of which there is at most one an element.
        counters = tile[0] * tile[1] // 64
        solution = replace(
            solution, workspace=replace(solution.workspace, counters_per_tile=counters)
        )
    return solution


@dataclass(frozen=True)
class HostReduce(Emulator):
    """TensileLite's reduction is HIP C++. NumPy stands in, for problems with no fused step."""

    def run(self, launches):
        super().run(launches[:1])
        for launch in launches[1:]:
            values, d = launch.values, launch.values["d"].array
            batch, m, n = d.shape
            dtype = np.float64 if d.dtype == np.float64 else np.float32
            copies = values["workspace"].array.view(dtype).reshape(values["gsu"], batch, n, m)
            total = values["alpha"] * copies.sum(axis=0, dtype=np.float64).swapaxes(1, 2)
            if values["beta"]:
                total += values["beta"] * values["c"].array.astype(np.float64)
            d[...] = total.astype(dtype)
