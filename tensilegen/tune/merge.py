"""Adds a run's winners to the logic files that a folder already holds."""

import hashlib
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from tensilegen.config.document import MAX_BYTES, InputError, read_limited
from tensilegen.config.parameters import Parameters
from tensilegen.config.sizes import Size
from tensilegen.derive import SolutionPlan, derive
from tensilegen.errors import Error, Rejected
from tensilegen.isa.targets import TARGETS
from tensilegen.tune.logic import Logic, Row, Subject, logic_bytes, read_logic
from tensilegen.tune.trials import obstacle


@dataclass(frozen=True)
class Update:
    """What a run did to one logic file. The lists are of sizes."""

    file: Path
    added: list[Size]
    replaced: list[Size]  # the earlier winner gave way
    kept: list[Size]  # the earlier winner stands, whether or not this run had the size
    outranked: list[Size]  # those of `kept` that were measured, and now only modelled
    removed: list[Size]  # the earlier winner failed, and there is no other
    kernels: int
    backup: Path | None


class LogicFolder:
    """Use it under the folder's lock."""

    def __init__(self, out: Path) -> None:
        self._out = out

    def earlier(self, subject: Subject) -> tuple[Path, Logic]:
        """Raises Error if writing the subject's file would lose something."""
        path = subject.path(self._out)
        if not path.exists():
            return self._by_content.get(subject, (path, Logic(subject)))
        try:
            logic = read_logic(read_limited(path, MAX_BYTES), str(path))
            if logic.subject != subject:
                raise InputError("it is for another problem type, device or MXScaleFormat")
        except Error as error:
            raise Error(
                f"{path} would be lost, so move it or choose another folder: {error}"
            ) from error
        return path, logic

    def update(
        self, subject: Subject, rows: Mapping[Size, Row], failed: Collection[str]
    ) -> Update | None:
        """Each file is written whole or not at all. `failed` names solutions that were wrong."""
        path, before = self.earlier(subject)
        after = _merged(_without(before, failed), rows)
        if not (before.solutions or after.solutions):
            return None
        backup = None
        if after != before:
            backup = _back_up(path, before)
            if after.solutions:
                _write(path, logic_bytes(after))
            else:
                path.unlink()
        both = sorted(before.rows.keys() & after.rows.keys())
        same = {
            size for size in both if before.rows[size].parameters == after.rows[size].parameters
        }
        return Update(
            path,
            added=sorted(after.rows.keys() - before.rows.keys()),
            replaced=[size for size in both if size not in same],
            kept=sorted(same),
            outranked=[s for s in both if s in rows and after.rows[s].measured > rows[s].measured],
            removed=sorted(before.rows.keys() - after.rows.keys()),
            kernels=len({solution.kernel.name for _, solution in _derived(after)}),
            backup=backup,
        )

    @cached_property
    def _by_content(self) -> dict[Subject, tuple[Path, Logic]]:
        """A file may have been renamed, or named by another release."""
        found = {}
        for path in sorted(self._out.glob("gfx*/[!.]*.yaml")):
            with suppress(Error):
                if (
                    path.is_file()
                    and b"tensilegen" in (data := read_limited(path, MAX_BYTES)).lower()
                ):
                    logic = read_logic(data, str(path))
                    found[logic.subject] = path, logic
        return found


def _merged(earlier: Logic, rows: Mapping[Size, Row]) -> Logic:
    """The newer winner of a size stands, unless only the earlier one was measured."""
    merged, spares = dict(earlier.rows), list(earlier.spares)
    for size, new in rows.items():
        old = merged.get(size, new)
        winner, loser = (old, new) if old.measured > new.measured else (new, old)
        if loser != winner and not _launches(earlier.subject, winner.parameters, size, loser):
            spares.append(loser.parameters)  # its calls still need it
        merged[size] = replace(winner, strides=old.strides | new.strides)
    winners = {row.parameters for row in merged.values()}
    return Logic(
        earlier.subject, merged, tuple(p for p in dict.fromkeys(spares) if p not in winners)
    )


def _launches(subject: Subject, parameters: Parameters, size: Size, row: Row) -> bool:
    solution = _solution(subject, parameters)
    return solution is not None and not obstacle(
        replace(solution.interface, target=subject.target), size, row.strides
    )


def _without(logic: Logic, failed: Collection[str]) -> Logic:
    wrong = {each for each, solution in _derived(logic) if solution.name in failed}
    rows = {size: row for size, row in logic.rows.items() if row.parameters not in wrong}
    return Logic(logic.subject, rows, tuple(each for each in logic.spares if each not in wrong))


def _derived(logic: Logic) -> Iterator[tuple[Parameters, SolutionPlan]]:
    for parameters in logic.solutions:
        if solution := _solution(logic.subject, parameters):
            yield parameters, solution


def _solution(subject: Subject, parameters: Parameters) -> SolutionPlan | None:
    try:
        return derive(subject.problem, parameters, TARGETS[subject.target.name])
    except Rejected:
        return None


def _back_up(path: Path, logic: Logic) -> Path | None:
    """Writing a file again keeps its solutions and sizes, but not comments or other keys."""
    if not logic.solutions or (data := read_limited(path, MAX_BYTES)) == logic_bytes(logic):
        return None
    backup = path.with_name(f"{path.name}.{hashlib.sha256(data).hexdigest()[:8]}.bak")
    _write(backup, data)
    return backup


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    incoming = path.with_name(f".{path.name}")
    try:
        with incoming.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        incoming.replace(path)
    finally:
        incoming.unlink(missing_ok=True)
