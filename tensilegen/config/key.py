"""The classes of key, and reading a mapping against a table of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from tensilegen.config.document import Node, quote, suggestion
from tensilegen.config.values import Kind
from tensilegen.errors import Rule

Settings = Mapping[str, Any]  # by Tensile's names, each value as its key's Kind reads it


@dataclass(frozen=True)
class Honoured:
    name: str
    kind: Kind
    meaning: str
    field: str = ""  # of Parameters, if the value goes there as it is
    default: str = ""  # for the manual, if there is no field to take it from


@dataclass(frozen=True)
class Superseded:
    """Accepted with any value, and without effect."""

    name: str
    reason: str


@dataclass(frozen=True)
class Unsupported:
    """A rejection, unless the value is one of those that leave the feature off."""

    name: str
    kind: Kind
    off: tuple[object, ...]
    rule: Rule


Key = Honoured | Superseded | Unsupported


def superseded(names: str, reason: str) -> list[Superseded]:
    return [Superseded(name, reason) for name in names.split()]


@dataclass
class Findings:
    """What reading has noticed that is no error."""

    warnings: list[str] = field(default_factory=list)
    superseded: set[str] = field(default_factory=set)


class Table:
    """The keys of one kind of mapping. Any other key is unknown."""

    def __init__(self, title: str, keys: Iterable[Key]) -> None:
        self.title = title
        self.keys = MappingProxyType({key.name: key for key in keys})
        self.fields = MappingProxyType(
            {k.name: k.field for k in self.keys.values() if isinstance(k, Honoured) and k.field}
        )
        self._unsupported = {k.name: k for k in self.keys.values() if isinstance(k, Unsupported)}

    def unknown(self, name: str) -> str:
        return f"unknown key {quote(name)} among {self.title}{suggestion(name, self.keys)}"

    def read(self, nodes: Mapping[str, Node], findings: Findings) -> Settings:
        """The values that matter: superseded keys are noted and left out."""
        settings = {}
        for name, node in nodes.items():
            key = self.keys.get(name)
            if key is None:
                raise node.error(self.unknown(name))
            if isinstance(key, Superseded):
                findings.superseded.add(name)
            else:
                settings[name] = key.kind.read(node, name)
        return settings

    def known(self, nodes: Mapping[str, Node]) -> dict[str, Node]:
        return {name: node for name, node in nodes.items() if name in self.keys}

    def reject_unsupported(self, settings: Settings) -> None:
        for name in sorted(settings.keys() & self._unsupported.keys()):
            key = self._unsupported[name]
            if settings[name] not in key.off:
                raise key.rule.reject(f"{key.rule.meaning} Leave out {name}, or use TensileLite.")
