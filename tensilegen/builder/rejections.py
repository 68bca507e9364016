"""Counting rejections by rule."""

from dataclasses import dataclass, field, replace
from typing import Any

from tensilegen.contract.records import RejectionRecord
from tensilegen.errors import Rejected

_EXAMPLES = 20


@dataclass
class RuleCount:
    rule: str
    count: int = 0
    examples: dict[str, str] = field(default_factory=dict)  # the first messages, each with a place


class Rejections:
    def __init__(self) -> None:
        self._by_rule: dict[str, RuleCount] = {}
        self._by_target: dict[tuple[str, str], RejectionRecord] = {}

    def add(self, rejected: Rejected, where: str, count: int = 1, arch: str = "") -> None:
        first = RejectionRecord(rejected.rule, rejected.message, 0, arch)
        so_far = self._by_target.get((arch, rejected.rule), first)
        self._by_target[arch, rejected.rule] = replace(so_far, count=so_far.count + count)
        entry = self._by_rule.setdefault(rejected.rule, RuleCount(rejected.rule))
        entry.count += count
        if len(entry.examples) < _EXAMPLES:
            entry.examples.setdefault(rejected.message, where)

    def by_rule(self) -> list[RuleCount]:
        """The commonest first."""
        return sorted(self._by_rule.values(), key=lambda entry: (-entry.count, entry.rule))

    def target_records(self) -> list[RejectionRecord]:
        """For the manifest, which must not depend on where the inputs were."""
        return [self._by_target[key] for key in sorted(self._by_target)]

    def records(self) -> list[dict[str, Any]]:
        return [
            {"rule": entry.rule, "message": next(iter(entry.examples)), "count": entry.count}
            for entry in self.by_rule()
        ]
