"""Chooses and launches exported custom kernels as hipBLASLt's sources do, from the files alone."""

import struct

import numpy as np
import yaml

from tensilegen import emulator

_CODES = {"address": "Q", "uint32": "I", "uint64": "Q", "int32": "i"}
_CODES |= {"float32": "f", "float64": "d"}


def metadata_of(path):
    lines = path.read_text().splitlines()
    return yaml.safe_load("\n".join(lines[lines.index("---") + 1 : lines.index("...")]))


def logic_files(out, arch):
    return [yaml.safe_load(path.read_text()) for path in sorted(out.glob(f"logic/{arch}/*.yaml"))]


def loaded(out, logic, position):
    """The block overrides the logic file's solution, but the file's problem type stands."""
    solution = logic["Solutions"][position]
    (path,) = out.glob(f"*/{solution['CustomKernelName']}.s")
    block = metadata_of(path)["custom.config"]
    return solution | block | {"ProblemType": logic["ProblemType"], "path": path}


def all_solutions(out, arch):
    """By kernel name."""
    return {
        solution["CustomKernelName"]: loaded(out, logic, position)
        for logic in logic_files(out, arch)
        for position, solution in enumerate(logic["Solutions"])
    }


def chosen(out, arch, size, compute_units):
    """What the heuristic finds for a size, or None."""
    for logic in logic_files(out, arch):
        if logic["LibraryType"] == "Equality" and logic["CUCount"] == compute_units:
            for row, (position, _) in logic["ExactLogic"]:
                if tuple(row) == size:
                    return loaded(out, logic, position)
    return None


def argument_sizes(solution):
    return [struct.calcsize(_CODES[each["type"]]) for each in solution["CustomKernel"]["args"]]


class Call:
    """Arguments by semantic. One that a call does not set is 0, as a null pointer is."""

    def __init__(self, size, **values):
        self.size, self.memory = size, emulator.Memory()
        self.values = {"GemmInfo": 1, "Alpha": 1, **values}

    def tensor(self, name, array):
        """`array` is (batch, lines, elements of a line)."""
        stride, ld, _ = (each // array.itemsize for each in array.strides)
        self.values[f"Address{name}"] = self.memory.map(array, name, writable=name in ("D", "E"))
        self.values |= {f"Stride{name}0": ld, f"Stride{name}1": stride}
        return array

    def pointer_array(self, name, matrices, offset):
        """The array holds addresses `offset` bytes before the matrices."""
        addresses = [self.memory.map(each, name, writable=name == "D") for each in matrices]
        array = np.array([address - offset for address in addresses], np.uint64)
        self.values[f"Address{name}"] = self.memory.map(array, f"the array of {name}")
        self.values[f"Stride{name}0"] = matrices[0].strides[0] // matrices[0].itemsize
        self.values |= {f"BatchOffset{name}": offset, "GemmInfo": 3 << 30 | 1}

    def launch(self, solution, wgm=None):
        """Returns the addresses of the instructions that ran."""
        kernel, (m, n, batch, k), gsu = (
            solution["CustomKernel"],
            self.size,
            solution["GlobalSplitU"],
        )
        tile_m, tile_n, _ = kernel["macrotile"]
        tiles = -(-m // tile_m) * -(-n // tile_n) * batch
        grid = {"TilesXYBatch": tiles, "TilesXYBatchGSU": tiles * gsu}[kernel["grid"][0]]
        counters = np.zeros(tiles * kernel["threads"][0] // 64, np.uint32)
        values = self.values | _header(solution, wgm) | {"NumWorkGroups": grid}
        values |= {"SizeFree0": m, "SizeFree1": n, "SizeFree2": batch, "SizeSum": k}
        if gsu > 1:
            assert solution["GlobalSplitUAlgorithm"] == "MultipleBufferSingleKernel"
            size = grid * tile_m * tile_n * kernel["workspaceSizePerElemC"]
            workspace = np.zeros(size, np.uint8)
            values["AddressTD"] = values["AddressD"]
            values["AddressD"] = self.memory.map(workspace, "parts", writable=True, poisoned=True)
            values["Synchronizer"] = self.memory.map(counters, "counters", writable=True)
        packed = b"".join(
            struct.pack(
                "<" + _CODES[each["type"]],
                values.get(f"{each['semantic']}{each.get('index', '')}", 0),
            )
            for each in kernel["args"]
        )
        code = emulator.load_kernel(solution["path"], name=solution["CustomKernelName"])
        launch = emulator.Launch(code, packed, (grid, 1, 1), tuple(kernel["threads"]))
        result = emulator.run(self.memory, launch)
        assert not counters.any()
        return set(result.executed[solution["CustomKernelName"]])


def _header(solution, wgm):
    order = (
        solution["GlobalSplitUWorkGroupMappingRoundRobin"] | solution["GlobalSplitUCoalesced"] << 1
    )
    stagger = solution["StaggerU"] | solution["_staggerStrideShift"] << 8
    stagger |= solution["StaggerUMapping"] << 13
    group, xcc = solution["WorkGroupMappingXCCGroup"], solution["WorkGroupMappingXCC"]
    mapping = (wgm or solution["WorkGroupMapping"]) & 0xFFFF
    return {
        "InternalArgs": solution["GlobalSplitU"] | order << 14 | stagger << 16,
        "InternalArgs1": mapping | xcc << 16 | (304 if group == -1 else group) << 22,
    }
