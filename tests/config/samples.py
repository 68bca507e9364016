"""Small input files, and what they are read as."""

import yaml

from tensilegen.config import read_input
from tensilegen.isa.targets import TARGETS

CONFIG = """\
GlobalParameters:
  NumWarmups: 0
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: h
      DestDataType: h
      ComputeDataType: s
      HighPrecisionAccumulate: True
      TransposeA: True
      TransposeB: False
      Batched: True
    - ForkParameters:
        - MatrixInstruction:
            - [16, 16, 16, 1, 1, 1, 1, 2, 2]
        - DepthU: [32, 64]
        - SourceSwap: [True]
      BenchmarkFinalParameters:
        - ProblemSizes:
            - Exact: [128, 96, 2, 64]
"""

SOLUTION = {
    "MatrixInstruction": [16, 16, 16, 1],
    "MIBlock": [16, 16, 16, 1, 1, 1],
    "MIWaveTile": [2, 1],
    "MIWaveGroup": [1, 2],
    "WorkGroup": [16, 8, 1],
    "ThreadTile": [1, 1],
    "DepthU": 32,
    "SolutionIndex": 0,
    "LdsOffsetB": 4096,
    "ISA": [9, 4, 0],
    "CustomKernelName": "",
}
PROBLEM = {"DataType": 4, "ComputeDataType": 0, "TransposeA": 1, "TransposeB": 0, "Index0": 0}


def config(problem=None, **forks):
    """A config with one sweep."""
    problem = problem or {"DataType": "h", "TransposeA": True, "TransposeB": False}
    return {"BenchmarkProblems": [[problem, {"ForkParameters": forks}]]}


def logic(solutions, rows=(), problem=PROBLEM, device="gfx942", version="4.33.0"):
    """A logic file in list form."""
    header = [{"MinimumRequiredVersion": version}, "aquavanjaram", device, ["Device 0049"], problem]
    return [
        *header,
        solutions,
        [2, 3, 0, 1],
        list(rows),
        None,
        None,
        "DeviceEfficiency",
        "Equality",
    ]


def save(folder, content, name="input.yaml"):
    """Write bytes, text or a value as a file."""
    if not isinstance(content, str | bytes):
        content = yaml.safe_dump(content, sort_keys=False, default_flow_style=None)
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def candidates(path, arch="gfx942", overrides=None):
    return list(read_input(path, overrides).candidates(TARGETS[arch]))
