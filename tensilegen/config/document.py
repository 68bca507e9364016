"""YAML to a tree that remembers its lines, within limits on size, nesting and aliases.

Scalars stay text, because only a key knows what its value means: `"64"`, `64`, `true` and `1` are
told apart, or not, by the table of keys. No tag is obeyed, so a file cannot construct an object.
"""

import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from tensilegen.errors import Error

MAX_BYTES = 256 * 2**20
MAX_DEPTH = 32
MAX_VALUES = 25_000_000  # each takes about 100 bytes of memory
MAX_ALIASED_VALUES = 10_000_000

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_QUOTED_LENGTH = 60
# What typing and pasting leave behind, and a syntax error does not show.
_CULPRITS = (
    (b"\t", "there is a tab here, and YAML is indented with spaces"),
    ("\N{NO-BREAK SPACE}".encode(), "there is a no-break space here, in place of a plain one"),
    (b"```", "remove the Markdown fence"),
)


class InputError(Error):
    """A file or an option that cannot be understood."""


def quote(text: str) -> str:
    """Someone's text, short and with its control characters spelt out, for use in a message."""
    return repr(text if len(text) <= _QUOTED_LENGTH else f"{text[:_QUOTED_LENGTH]}...")


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message that names the nearest known word, if any is near."""
    spellings = {name.lower(): name for name in known}
    nearest = get_close_matches(word[:_QUOTED_LENGTH].lower(), spellings, n=1)
    return f"; did you mean {spellings[nearest[0]]}?" if nearest else ""


@dataclass(slots=True, eq=False)
class Node:
    """A value and where it stands. A mapping's value stands on the line of its key."""

    value: "str | list[Node] | dict[str, Node] | None"
    source: str
    line: int  # 0 if the value came from no file

    @property
    def where(self) -> str:
        return f"{self.source}:{self.line}" if self.line else self.source

    def error(self, message: str) -> InputError:
        return InputError(f"{self.where}: {message}")

    def describe(self) -> str:
        if isinstance(self.value, str):
            return quote(self.value)
        if isinstance(self.value, list):
            return f"a list of {len(self.value)}"
        return "nothing" if self.value is None else "a mapping"

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{what} must be a single value, not {self.describe()}")
        return self.value.strip()

    def items(self) -> "list[Node]":
        """As a list. Anything else stands for a list of one, and null for an empty list."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value is None else [self]

    def mapping(self, what: str, known: Iterable[str] | None = None) -> "dict[str, Node]":
        """As a mapping, with no keys but the known ones if those are given. Null is empty."""
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            raise self.error(f"{what} must be a mapping of `Key: value`, not {self.describe()}")
        for key, node in self.value.items():
            if known is not None and key not in known:
                raise node.error(f"unknown key {quote(key)} in {what}{suggestion(key, known)}")
        return self.value

    def plain(self) -> object:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        return self.value


def node_of(value: object, source: str) -> Node:
    """A Python value as if it had been read from YAML."""
    if isinstance(value, Mapping):
        return Node({str(key): node_of(item, source) for key, item in value.items()}, source, 0)
    if isinstance(value, list | tuple):
        return Node([node_of(item, source) for item in value], source, 0)
    return Node(None if value is None else str(value), source, 0)


def assign(mapping: dict[str, Node], key: str, node: Node, warnings: list[str]) -> None:
    """Set a key. As in Tensile, the last of several values wins."""
    if key in mapping and mapping[key].plain() != node.plain():
        earlier = f"line {mapping[key].line}"
        warnings.append(f"{node.where}: {quote(key)} replaces the different value on {earlier}")
    mapping[key] = node


def read_limited(path: Path, limit: int) -> bytes:
    """The whole of a file, or of a pipe or a device, which may never end."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit // 2**20} MiB")
    return data


def parse(data: bytes, source: str, warnings: list[str]) -> Node:
    """The one document in some YAML."""
    try:
        return _Composer(data, source, warnings).document()
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_message(error, data, source)) from error
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise InputError(f"{source}:{line}: {error.reason}; save the file as UTF-8") from error


def _syntax_message(error: yaml.MarkedYAMLError, data: bytes, source: str) -> str:
    line = error.problem_mark.line if error.problem_mark else 0
    start = error.context_mark.line if error.context_mark else line
    message = f"{source}:{line + 1}: {error.problem}"
    if start != line:
        message += f" {error.context} that starts on line {start + 1}"
    text = b"".join(data.splitlines()[start : line + 1])
    return message + "".join(f"; {hint}" for culprit, hint in _CULPRITS if culprit in text)


class _Composer:
    """Builds nodes straight from libyaml's events, several times faster than PyYAML's composer."""

    def __init__(self, data: bytes, source: str, warnings: list[str]) -> None:
        self._next: Any = yaml.CSafeLoader(data).get_event
        self._source = source
        self._warnings = warnings
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its count of values and height
        self._values = 0
        self._aliased = 0
        self._deepest = 0

    def document(self) -> Node:
        found = []
        while (event := self._next()) is not None:
            if isinstance(event, yaml.DocumentStartEvent):
                root = self._node(self._next(), 0)
                if root.value is not None:
                    found.append(root)
            if len(found) > 1:
                raise found[1].error("a second YAML document starts here; give each its own file")
        return found[0] if found else Node(None, self._source, 1)

    def _node(self, event: Any, depth: int) -> Node:
        node = Node(None, self._source, event.start_mark.line + 1)
        if type(event) is yaml.AliasEvent:
            return self._alias(node, str(event.anchor), depth)
        if event.anchor is None:
            return self._fill(node, event, depth)
        values, deepest, self._deepest = self._values, self._deepest, depth
        self._fill(node, event, depth)
        self._anchors[event.anchor] = node, self._values - values, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return node

    def _fill(self, node: Node, event: Any, depth: int) -> Node:
        self._values += 1
        if self._values > MAX_VALUES:
            raise node.error(f"more values than the limit of {MAX_VALUES:,}")
        if type(event) is yaml.ScalarEvent:
            if event.style or event.value not in _NULLS:
                node.value = sys.intern(event.value)
            return node
        self._reach(node, depth + 1)
        is_list = type(event) is yaml.SequenceStartEvent
        node.value = self._list(depth + 1) if is_list else self._mapping(depth + 1)
        return node

    def _reach(self, node: Node, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise node.error(f"nested deeper than the limit of {MAX_DEPTH} levels")
        self._deepest = max(self._deepest, depth)

    def _alias(self, node: Node, anchor: str, depth: int) -> Node:
        if anchor not in self._anchors:
            raise node.error(f"the alias {quote(anchor)} follows no finished anchor of that name")
        original, values, height = self._anchors[anchor]
        self._reach(node, depth + height)
        self._values += values
        self._aliased += values
        if self._aliased > MAX_ALIASED_VALUES:
            raise node.error(f"aliases expand past the limit of {MAX_ALIASED_VALUES:,} values")
        node.value = original.value
        return node

    def _list(self, depth: int) -> list[Node]:
        items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._node(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._node(event, depth)
            name = key.text("a key")
            value = self._node(self._next(), depth)
            value.line = key.line
            if name != "<<":
                assign(own, name, value, self._warnings)
                continue
            for item in reversed(value.items()):
                merged |= item.mapping("what `<<` merges")
        return merged | own if merged else own
