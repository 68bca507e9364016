"""Describes a TensileLite kernel as a solution of ours, so that our launcher can run it."""

import hashlib
from dataclasses import asdict, dataclass, replace

import numpy as np

from tensilegen.config.parameters import Parameters
from tensilegen.contract.manifest import solutions_of
from tensilegen.contract.problem import Problem, problem_record
from tensilegen.derive.arguments import main_arguments
from tensilegen.derive.launch import launch_record
from tensilegen.isa.formats import FORMATS
from tensilegen.runtime.backends import Emulator

ARCH = "gfx942"
BY_LETTER = {entry.letter: entry for entry in FORMATS.values()}


def _format(data_type, side=0):
    """In October 2024 F8 and B8 were the FNUZ types, and F8B8 named a pair."""
    letter = data_type.toChar()
    if letter.startswith(("F8", "B8")):
        letter = (letter[:2], letter[-2:])[side] + "N"
    return BY_LETTER[letter]


def _problem(stated):
    mac = stated["F32XdlMathOp"] if stated["F32XdlMathOp"].isXFloat32() else stated["DataType"]
    return Problem(
        type_a=_format(stated["DataTypeA"]),
        type_b=_format(stated["DataTypeB"], 1),
        mac_type_a=_format(mac),
        mac_type_b=_format(mac, 1),
        dest_type=_format(stated["DestDataType"]),
        compute_type=_format(stated["ComputeDataType"]),
        transpose_a=bool(stated["TransposeA"]),
        transpose_b=bool(stated["TransposeB"]),
        use_beta=stated["UseBeta"],
        scale_ab=stated["UseScaleAB"],
        scale_cd=stated["UseScaleCD"],
        alpha_vector=int(stated["UseScaleAlphaVec"]),
        bias=int(stated["UseBias"]),
        bias_types=tuple(map(_format, stated["BiasDataTypeList"])),
        e_type=_format(stated["DataTypeE"]) if stated["UseE"] else None,
        activation=stated["ActivationType"].value,
        amax_type=_format(stated["DataTypeAmaxD"]) if stated["OutputAmaxD"] else None,
    )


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


def as_solution(tensilelite, state, folder, toolchain):
    """Has the kernel of a TensileLite solution written and assembled in `folder`."""
    name, text = tensilelite.write(state)
    files = {"source": folder / "kernel.s", "code_object": folder / "kernel.co"}
    files["source"].write_text(text)
    toolchain.assemble(*files.values(), ARCH)
    problem, parameters = _problem(state["ProblemType"]), _parameters(state)
    tile, threads = (state["MacroTile0"], state["MacroTile1"]), state["NumThreads"]
    kernel = {
        "name": name,
        **{key: path.name for key, path in files.items()},
        "sha256": {
            key: hashlib.sha256(path.read_bytes()).hexdigest() for key, path in files.items()
        },
        "threads": threads,
        "macro_tile": tile,
        "args": [asdict(argument) for argument in main_arguments(problem, parameters)],
    }
    has_reduce = parameters.gsu and parameters.gsu_algorithm == "MultipleBuffer"
    record = {
        "name": name,
        "kernel": name,
        "arch": ARCH,
        "problem": problem_record(problem),
        "parameters": {},
        "derived": {},
        "helpers": {"reduce": "reduce"} if has_reduce else {},
        **launch_record(problem, parameters, tile, threads, {}),
    }
    manifest = {"kernels": [kernel, kernel | {"name": "reduce"}], "solutions": [record]}
    (solution,) = solutions_of(manifest, folder)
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
