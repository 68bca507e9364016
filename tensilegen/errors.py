"""The errors that a user can cause."""

import os
import reprlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any


class Error(Exception):
    """Base of every error that a user can cause."""


class Rejected(Error):
    """A candidate solution that cannot be built. The message holds the numbers and a remedy."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message

    def __str__(self) -> str:
        return f"{self.rule}: {self.message}"


@dataclass(frozen=True)
class Rule:
    """A named reason to reject. Declared at module level, where the manual's list finds it."""

    name: str
    meaning: str

    def reject(self, message: str) -> Rejected:
        return Rejected(self.name, message)


def require_type(value: object, name: str, kind: Any, wanted: str) -> None:
    """For the arguments of public functions. `wanted` says in words what `kind` is."""
    if not isinstance(value, kind):
        raise Error(f"{name} must be {wanted}, not {reprlib.repr(value)}")


def path_of(value: Any, name: str) -> Path:
    require_type(value, name, str | bytes | os.PathLike, "a path")
    if "\0" in (text := os.fsdecode(value)):
        raise Error(f"{name} holds a NUL character, which no path may")
    return Path(text)
