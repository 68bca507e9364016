"""The kinds of value that a key takes, each able to read itself and to describe itself."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Protocol

from tensilegen.config.document import InputError, Node

_TRUTH = MappingProxyType({"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0})
_OFF = frozenset(("", "none", "disabled"))
_DECIMAL = re.compile(r"([-+]?[0-9]{1,18})(\.0*)?")
_HEXADECIMAL = re.compile(r"0x[0-9a-f]{1,15}")


class Kind(Protocol):
    def describe(self) -> str:
        """The values allowed, as they complete "must be ..."."""

    def read(self, node: Node, key: str) -> object:
        """The value, hashable and in its one canonical form."""


def wrong_value(kind: Kind, node: Node, key: str, hint: str = "") -> InputError:
    return node.error(f"{key} must be {kind.describe()}, not {node.describe()}{hint}")


def _whole(node: Node) -> int | None:
    if not isinstance(node.value, str):
        return None
    text = node.value.strip().lower().replace("_", "")
    if match := _DECIMAL.fullmatch(text):
        return int(match[1])
    return int(text, 16) if _HEXADECIMAL.fullmatch(text) else _TRUTH.get(text)


def is_on(node: Node) -> bool:
    """Whether a value of any kind is anything but empty, zero, false, none or disabled."""
    if isinstance(node.value, str):
        return _whole(node) != 0 and node.value.strip().lower() not in _OFF
    return bool(node.value)


def _alternatives(words: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))


@dataclass(frozen=True)
class Flag:
    def describe(self) -> str:
        return "true or false"

    def read(self, node: Node, key: str) -> bool:
        number = _whole(node)
        if number not in {0, 1}:
            raise wrong_value(self, node, key)
        return bool(number)


@dataclass(frozen=True)
class Whole:
    low: int
    high: int
    also: tuple[int, ...] = ()

    def describe(self) -> str:
        return _alternatives([*map(str, self.also), f"{self.low} to {self.high}"])

    def read(self, node: Node, key: str) -> int:
        number = _whole(node)
        if number is None or not (self.low <= number <= self.high or number in self.also):
            raise wrong_value(self, node, key)
        return number


@dataclass(frozen=True)
class Wholes:
    lengths: tuple[int, ...]
    item: Whole

    def describe(self) -> str:
        return f"a list of {_alternatives([*map(str, self.lengths)])} numbers"

    def read(self, node: Node, key: str) -> tuple[int, ...]:
        if not isinstance(node.value, list) or len(node.value) not in self.lengths:
            raise wrong_value(self, node, key)
        return tuple(self.item.read(item, f"each number of {key}") for item in node.value)


@dataclass(frozen=True)
class ScaleBlock:
    """Elements along K, or a list of the rows and those."""

    def describe(self) -> str:
        return "0 to 128, or a list of the rows and that"

    def read(self, node: Node, key: str) -> int | tuple[int, ...]:
        extent = Whole(0, 128)
        return (Wholes((2,), extent) if isinstance(node.value, list) else extent).read(node, key)


@dataclass(frozen=True)
class Word:
    """One of some words, in any letter case. Null is read as the empty word."""

    words: tuple[str, ...]
    aliases: Mapping[str, str] = field(default_factory=dict)  # from lower case

    def describe(self) -> str:
        return _alternatives([word or '""' for word in self.words])

    def read(self, node: Node, key: str) -> str:
        text = "" if node.value is None else node.text(key).lower()
        word = next((word for word in self.words if word.lower() == text), self.aliases.get(text))
        if word is None:
            raise wrong_value(self, node, key)
        return word


@dataclass(frozen=True)
class Present:
    """Whether a name or a list, whose content does not matter here, is anything but empty."""

    def describe(self) -> str:
        return "empty"

    def read(self, node: Node, key: str) -> bool:  # noqa: ARG002
        return is_on(node)


@dataclass(frozen=True)
class HandWritten:
    """Whether a CustomKernel mapping names a kernel that Tensile's generator did not write."""

    def describe(self) -> str:
        return "empty, or `generated: true`"

    def read(self, node: Node, key: str) -> bool:  # noqa: ARG002
        if not isinstance(node.value, dict):
            return is_on(node) and _whole(node) != -1  # Tensile's placeholder
        generated = node.value.get("generated")
        return is_on(node.value.get("name", node)) and not (generated and is_on(generated))
