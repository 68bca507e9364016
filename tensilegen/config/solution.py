"""Between Tensile's solution parameters and Parameters."""

from collections.abc import Iterator, Mapping
from typing import Any

from tensilegen.config.document import node_of
from tensilegen.config.key import Findings, Settings
from tensilegen.config.keys import OTHER_CHIP, SOLUTION_KEYS, STREAM_K_VARIANT
from tensilegen.config.parameters import Parameters
from tensilegen.config.spellings import STREAM_K_MODES
from tensilegen.errors import Rule
from tensilegen.isa.targets import WAVE_SIZE

SHORT_INSTRUCTION = Rule(
    "thread-tile",
    "With a four-item MatrixInstruction, WorkGroup and ThreadTile must come to whole waves and "
    "whole MFMAs.",
)

_WORK_GROUP = (16, 16, 1)
_THREAD_TILE = (4, 4)


def parameters_from(values: Mapping[str, object]) -> Parameters:
    """The parameters that a plain mapping in Tensile's names means: one value a key."""
    nodes = node_of(values, "parameters").mapping("parameters")
    return resolve_parameters(SOLUTION_KEYS.read(nodes, Findings()))


def resolve_parameters(settings: Settings) -> Parameters:
    """Fold Tensile's several spellings into one. Raises Rejected for what is not built."""
    SOLUTION_KEYS.reject_unsupported(settings)
    settings = {**settings, **dict(_from_rocblas(settings))}
    names = SOLUTION_KEYS.fields
    fields = {names[key]: value for key, value in settings.items() if key in names}
    fields["matrix_instruction"] = _nine_items(settings)
    fields.setdefault("local_split_u", settings.get("WorkGroup", _WORK_GROUP)[2])
    fields["stream_k"] = _stream_k(settings)
    if settings.get("TileProcessingStrategy") == "DataParallel":
        fields["data_parallel"] = True
    if "PersistentXCCMapping" in settings:
        fields["stream_k_xcc_mapping"] = settings["PersistentXCCMapping"]
    if settings.get("NonTemporal", -1) != -1:
        fields |= {f"non_temporal_{tensor}": settings["NonTemporal"] for tensor in "abcd"}
    for width in ("global_read_width_a", "global_read_width_b"):
        fields[width] = max(fields.get(width, -1), -1)  # -2 is another way for Tensile to choose
    if settings.get("MXScaleFormat") == "InMemorySwizzle":
        raise OTHER_CHIP.reject("InMemorySwizzle is not for these chips; use HostPreSwizzle")
    return Parameters(**fields)


def _from_rocblas(settings: Settings) -> Iterator[tuple[str, object]]:
    """TensileLite's keys for those of rocBLAS's Tensile, where they are not given themselves."""
    for side in "AB":
        for key, others in (
            (f"VectorWidth{side}", ("VectorWidth",)),
            (
                f"GlobalReadVectorWidth{side}",
                (f"GlobalLoadVectorWidth{side}", "GlobalReadVectorWidth"),
            ),
        ):
            if widths := [settings[name] for name in (key, *others) if settings.get(name, 0) > 0]:
                yield key, widths[0]
    if "DirectToLds" not in settings:
        direct = bool(settings.get("DirectToLdsA")), bool(settings.get("DirectToLdsB"))
        yield "DirectToLds", ((0, 3), (2, 1))[direct[0]][direct[1]]
    if "GlobalSplitUCoalesced" not in settings:
        interleaved = settings.get("GlobalSplitUSummationAssignmentRoundRobin", True)
        yield "GlobalSplitUCoalesced", not interleaved
    if "PreloadKernArgs" not in settings:
        yield "PreloadKernArgs", settings.get("PreloadKernelArguments") != 0


def _stream_k(settings: Settings) -> int:
    strategy = settings.get("TileProcessingStrategy")
    if strategy == "DataParallel":
        return 3
    mode: int = settings.get("StreamK", 0)
    assignment = settings.get("WorkAssignment", "StaticGrid")
    if strategy == "None":
        mode = 0
    elif strategy == "StreamK" and not (mode in (1, 2) and assignment == "StaticGrid"):
        mode = STREAM_K_MODES[assignment]
    if mode > 3 and settings.get("StreamKAtomic"):
        raise STREAM_K_VARIANT.reject(f"StreamK {mode} has no atomic form; use StreamK 3")
    return mode


def _nine_items(settings: Settings) -> tuple[int, ...]:
    instruction: tuple[int, ...] = settings.get("MatrixInstruction", ())
    if len(instruction) != 4:
        return instruction
    m, n, _, blocks = instruction
    threads_m, threads_n, _ = settings.get("WorkGroup", _WORK_GROUP)
    blocks_m = min(max(threads_m // m, 1), blocks)
    if "MIBlock" in settings:
        blocks_m = settings["MIBlock"][4]
    wave_tile = settings.get("MIWaveTile") or _wave_tile(settings, n)
    waves = settings.get("MIWaveGroup") or _wave_group(threads_m, threads_n, m * blocks_m)
    return (*instruction, blocks_m, *wave_tile, *waves)


def _wave_tile(settings: Settings, n: int) -> tuple[int, int]:
    along_m, columns = settings.get("ThreadTile", _THREAD_TILE)
    if columns % n:
        raise SHORT_INSTRUCTION.reject(
            f"ThreadTile [{along_m}, {columns}] must end in a multiple of the MFMA's {n} columns; "
            "or give MatrixInstruction all nine items"
        )
    return along_m, columns // n


def _wave_group(threads_m: int, threads_n: int, rows: int) -> tuple[int, int]:
    waves, spare = divmod(threads_m * threads_n, WAVE_SIZE)
    span = max(threads_m, rows)  # Tensile widens a narrower WorkGroup to one MFMA
    waves_m = min(span // rows, waves)
    if spare or span % rows or waves % waves_m:
        raise SHORT_INSTRUCTION.reject(
            f"WorkGroup {threads_m} x {threads_n} is no grid of whole waves of {rows} rows; "
            "change it, or give MatrixInstruction all nine items"
        )
    return waves_m, waves // waves_m


def parameters_record(parameters: Parameters) -> dict[str, Any]:
    """Parameters in Tensile's names. `parameters_from` reads them back."""
    record: dict[str, Any] = {"MatrixInstruction": list(parameters.matrix_instruction)}
    if parameters.matrix_instruction:
        m, _, _, _, blocks_m, _, _, waves_m, waves_n = parameters.matrix_instruction
        threads_m = m * blocks_m * waves_m
        threads_n = max(WAVE_SIZE * waves_m * waves_n // threads_m, 1)
        record["WorkGroup"] = [threads_m, threads_n, parameters.local_split_u]
    return record | {key: getattr(parameters, field) for key, field in SOLUTION_KEYS.fields.items()}
