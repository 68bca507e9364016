"""The library that a build finds in its folder: what stays of it, and what is replaced."""

import json
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tensilegen.errors import Error

MANIFEST = "manifest.json"
FORMAT = 1
Record = dict[str, Any]


@dataclass(frozen=True)
class Earlier:
    """The records of a manifest, as they were written."""

    kernels: list[Record] = field(default_factory=list)
    solutions: list[Record] = field(default_factory=list)
    rejected: list[Record] = field(default_factory=list)

    def targets(self) -> dict[str, int]:
        """The number of solutions of each."""
        return dict(Counter(solution["arch"] for solution in self.solutions))

    def without(self, targets: Collection[str]) -> "Earlier":
        kept = [arch for arch in self.targets() if arch not in targets]
        # A rejection that names no target may be any's, so it goes with one that stays.
        rejected = [each | {"arch": each.get("arch", kept[0])} for each in self.rejected if kept]
        lists = self.kernels, self.solutions, rejected
        return Earlier(*([each for each in records if each["arch"] in kept] for records in lists))

    def replacements(self, targets: Collection[str], names: Collection[str]) -> list[Record]:
        """For each of those targets that was here: its solutions, and how many are not in names."""
        gone = Counter(each["arch"] for each in self.solutions if each["name"] not in names)
        return [
            {"arch": arch, "solutions": count, "removed": gone[arch]}
            for arch, count in self.targets().items()
            if arch in targets
        ]


def read_earlier(root: Path) -> Earlier:
    """Refuses a manifest that it cannot carry over, since writing a new one would lose it."""
    path = root / MANIFEST
    if not path.exists():
        return Earlier()
    try:
        manifest = json.loads(path.read_bytes())
        lists = [list(manifest[key]) for key in ("kernels", "solutions", "rejected")]
    except (ValueError, TypeError, KeyError, RecursionError):
        lists = []
    if lists and manifest.get("format") == FORMAT and _are_records(*lists):
        return Earlier(*lists)
    raise Error(
        f"{path} is no intact manifest of format {FORMAT}: it is another program's, damaged, or"
        " from a newer tensilegen, and would be lost. Build into another folder, or delete it first"
    )


def _are_records(kernels: list[Any], solutions: list[Any], rejected: list[Any]) -> bool:
    return all(isinstance(each, dict) for each in (*kernels, *solutions, *rejected)) and all(
        isinstance(each.get(key), str)
        for each in (*kernels, *solutions)
        for key in ("name", "arch")
    )
