"""Where Tensile has several spellings of one setting.

These run on each mapping as it is read, so a later mapping overrules an earlier one (a solution its
file's DefaultSolution, `--set` a config) whichever spelling each of them uses.
"""

from types import MappingProxyType
from typing import Any

from tensilegen.config.key import Settings

STREAM_K_MODES = MappingProxyType({"StaticGrid": 3, "DynamicWorkQueue": 4, "Hybrid": 5})

_ASSIGNMENTS = MappingProxyType({mode: name for name, mode in STREAM_K_MODES.items()})
_UNDER_8_BITS = frozenset(("fp4", "fp6", "bf6"))
_MIXED_BY_MFMA = _UNDER_8_BITS | {"fp8", "bf8", "own fp8", "own bf8"}


def respell_solution(settings: Settings) -> Settings:
    """Adds the newer spellings of Stream-K, which are the ones that count."""
    newer: dict[str, Any] = {}
    if "StreamK" in settings:
        newer["TileProcessingStrategy"] = "StreamK" if settings["StreamK"] else "None"
        newer["WorkAssignment"] = _ASSIGNMENTS.get(settings["StreamK"], "StaticGrid")
    if "StreamKXCCMapping" in settings:
        newer["PersistentXCCMapping"] = settings["StreamKXCCMapping"]
    return {**newer, **settings} if newer else settings


def respell_problem(settings: Settings) -> Settings:
    respelt = dict(settings)
    for place, side in enumerate("AB"):
        if isinstance(block := settings.get(f"MXBlock{side}"), tuple):
            respelt[f"MXBlockFree{side}"], respelt[f"MXBlock{side}"] = block
        # `DataType: F4, DataTypeA: F8` can only mean the MFMA that takes one of each.
        if {"DataType", f"DataType{side}"} <= settings.keys():
            types = {settings[key][place] for key in ("DataType", f"DataType{side}")}
            if types <= _MIXED_BY_MFMA and types & _UNDER_8_BITS:
                respelt.setdefault(f"MacDataType{side}", settings[f"DataType{side}"])
    return respelt
