"""The library that a build finds in its folder: what stays of it, and what is replaced."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from tensilegen.contract.manifest import MANIFEST, read_manifest
from tensilegen.contract.records import Manifest
from tensilegen.errors import Error


def read_earlier(root: Path) -> Manifest:
    """Refuses a manifest that it cannot carry over, since writing a new one would lose it."""
    try:
        return read_manifest(root) if (root / MANIFEST).exists() else Manifest()
    except Error as error:
        raise Error(
            f"{error}. It would be lost: build into another folder, or delete it first"
        ) from error


def solution_counts(manifest: Manifest) -> dict[str, int]:
    return dict(Counter(solution.arch for solution in manifest.solutions))


def without(manifest: Manifest, targets: Collection[str]) -> Manifest:
    kept = solution_counts(manifest).keys() - targets
    # A rejection that names no target may be any's, so it goes with one that stays.
    rejected = (replace(x, arch=x.arch or min(kept, default="")) for x in manifest.rejected)
    return Manifest(
        tuple(each for each in manifest.kernels if each.arch in kept),
        tuple(each for each in manifest.solutions if each.arch in kept),
        tuple(each for each in rejected if each.arch in kept),
    )


def replacements(
    manifest: Manifest, targets: Collection[str], names: Collection[str]
) -> list[dict[str, Any]]:
    """For each of those targets that was here: its solutions, and how many are not in `names`."""
    gone = Counter(each.arch for each in manifest.solutions if each.name not in names)
    return [
        {"arch": arch, "solutions": count, "removed": gone[arch]}
        for arch, count in solution_counts(manifest).items()
        if arch in targets
    ]
