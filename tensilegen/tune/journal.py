"""What a tuning run has found out so far, so that the next one need not find it out again."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from tensilegen.runtime.manifest import Solution


def key_of(solution: Solution, *circumstances: object) -> str:
    """A finding holds only for the very same code."""
    code = [kernel.code_object.sha256 for kernel in solution.kernels]
    return hashlib.sha256(repr((solution.name, code, circumstances)).encode()).hexdigest()[:32]


class Journal:
    """Numbers by key. A damaged line costs only the finding of that number again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._found: dict[str, float] = {}
        for line in path.read_bytes().splitlines() if path.exists() else ():
            with suppress(ValueError, TypeError):
                key, value = json.loads(line)
                self._found[key] = float(value)

    def get(self, key: str) -> float | None:
        return self._found.get(key)

    def note(self, key: str, value: float) -> None:
        self._found[key] = value
        with self._path.open("a", encoding="ascii") as file:
            # The newline comes first, to close a line that a kill or a full disk left unfinished.
            file.write("\n" + json.dumps([key, value]))
