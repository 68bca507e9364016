"""The classes of key, and reading a mapping against a table of them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from tensilegen.config.document import InputError, Node, quote, suggestion
from tensilegen.config.values import Kind
from tensilegen.errors import Rule

Settings = Mapping[str, Any]  # by Tensile's names, each value as its key's Kind reads it

MAX_UNKNOWN_KEYS = 100  # that one run reports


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
    _unknown: dict[tuple[str, str], InputError] | None = None

    @contextmanager
    def gathering_unknown_keys(self) -> Iterator[None]:
        """Reading goes on past unknown keys, and they are raised together at the end."""
        self._unknown = {}
        errors = []
        try:
            yield
        except InputError as error:
            if not self._unknown:
                raise
            errors.append(error)
        if errors := [*self._unknown.values(), *errors]:
            raise InputError("\n".join(map(str, errors)))

    def without_unknown(
        self, nodes: Mapping[str, Node], known: Collection[str], where: str
    ) -> dict[str, Node]:
        for name, node in nodes.items():
            if name in known or (where, name) in (self._unknown or ()):
                continue
            error = node.error(unknown_key(name, where, known))
            if self._unknown is None or len(self._unknown) + 1 >= MAX_UNKNOWN_KEYS:
                raise error
            self._unknown[where, name] = error
        return {name: node for name, node in nodes.items() if name in known}


def unknown_key(name: str, where: str, known: Iterable[str]) -> str:
    return f"unknown key {quote(name)} {where}{suggestion(name, known)}"


class Table:
    """The keys of one kind of mapping. Any other key is unknown."""

    def __init__(
        self, title: str, keys: Iterable[Key], respell: Callable[[Settings], Settings] = dict
    ) -> None:
        self.where = f"among {title}"
        self._respell = respell
        self.keys = MappingProxyType({key.name: key for key in keys})
        self.fields = MappingProxyType(
            {k.name: k.field for k in self.keys.values() if isinstance(k, Honoured) and k.field}
        )
        self._unsupported = {k.name: k for k in self.keys.values() if isinstance(k, Unsupported)}

    def read(self, nodes: Mapping[str, Node], findings: Findings) -> Settings:
        """The values that matter: superseded keys are noted and left out."""
        settings = {}
        for name, node in findings.without_unknown(nodes, self.keys, self.where).items():
            key = self.keys[name]
            if isinstance(key, Superseded):
                findings.superseded.add(name)
            else:
                settings[name] = key.kind.read(node, name)
        return self._respell(settings)

    def known(self, nodes: Mapping[str, Node]) -> dict[str, Node]:
        return {name: node for name, node in nodes.items() if name in self.keys}

    def reject_unsupported(self, settings: Settings) -> None:
        for name in sorted(settings.keys() & self._unsupported.keys()):
            key = self._unsupported[name]
            if settings[name] not in key.off:
                raise key.rule.reject(f"{key.rule.meaning} Leave out {name}, or use TensileLite.")
