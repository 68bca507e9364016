"""A loaded library, and its `gemm`."""

import difflib
import inspect
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.hosts import LIBRARY
from tensilegen.contract.manifest import Solution
from tensilegen.errors import Error, require_type
from tensilegen.mx import Packed
from tensilegen.mx.packed import Array
from tensilegen.runtime.backends import Backend
from tensilegen.runtime.bind import bind
from tensilegen.runtime.bind_groups import bind_groups, bind_list
from tensilegen.runtime.launches import launches_for
from tensilegen.runtime.problem_list import is_listed, listed_launch
from tensilegen.runtime.tensors import output_of
from tensilegen.select.call import Call
from tensilegen.select.predicates import Match
from tensilegen.select.selector import Selector, forced


class Stream:
    """A queue of GEMMs. It owns the flags of split kernels, so two streams never share any."""

    def __init__(self) -> None:
        self.counters = np.zeros(LIBRARY.counters, np.uint32)
        self.lock = threading.Lock()


class Library:
    """The solutions of one target, ready to run."""

    def __init__(self, solutions: Sequence[Solution], backend: Backend) -> None:
        self.solutions = tuple(solutions)
        self.arch = self.solutions[0].arch
        self._by_name = {solution.name: solution for solution in self.solutions}
        self._backend = backend
        self._stream = Stream()

    def gemm(  # noqa: PLR0913 (the keywords are the contract)
        self,
        a: Array | Packed,
        b: Array | Packed,
        c: Array | None = None,
        alpha: complex = 1.0,
        beta: complex = 0.0,
        out: Array | None = None,
        solution: str | Solution | None = None,
        *,
        conjugate: str = "",
        bias: Array | None = None,
        activation: str | None = None,
        activation_args: Sequence[float] = (),
        gated: bool | str = False,
        alpha_vector: ArrayLike | None = None,
        scale_a: ArrayLike | None = None,
        scale_b: ArrayLike | None = None,
        scale_c: ArrayLike | None = None,
        scale_d: ArrayLike | None = None,
        e: Array | None = None,
        amax: Array | None = None,
        e_in: Array | None = None,
        bgrad_a: Array | None = None,
        bgrad_b: Array | None = None,
        bgrad_d: Array | None = None,
        seed: int | None = None,
        workspace: Array | None = None,
        deterministic: bool = False,
        launch: Mapping[str, int] | None = None,
        stream: Stream | None = None,
    ) -> Array:
        """D = epilogue(alpha * a @ b + beta * c). docs/python-api.md describes each argument."""
        given = locals()
        match = self._match(solution, bind(given))
        if out is None:
            match, out = _with_result(match)
        self._run(match, stream)
        return out

    def grouped_gemm(self, a: Any, b: Any, offsets: Array | None = None, **keywords: Any) -> Any:
        """Lists of matrices give a list of results. With `offsets`, the rows of `a` up to
        offsets[g] meet b[g]. It takes `gemm`'s keywords; docs/grouped.md describes the others.
        """
        given, call = _bind_grouped(a, b, offsets, **keywords)
        match, out = self._match(given["solution"], call), given["out"]
        if call.problems:
            outs = out if isinstance(out, list | tuple) else [out] * len(call.problems)
            problems, out = list(match.call.problems), list(outs)
            for index in (index for index, each in enumerate(outs) if each is None):
                own, out[index] = _with_result(replace(match, call=problems[index]))
                problems[index] = own.call
            match = replace(match, call=replace(match.call, problems=tuple(problems)))
        elif out is None:
            one, out = _with_result(replace(match, call=replace(match.call, batch=1)))
            match = replace(one, call=replace(one.call, batch=call.batch))
            out[...] = 0  # for rows that no group has
        self._run(match, given["stream"])
        return out

    def workspace_size(self, *arguments: Any, **keywords: Any) -> int:
        """The bytes of workspace that `gemm` uses, given the same arguments."""
        given = gemm_arguments(arguments, keywords)
        return self._match(given["solution"], bind(given)).plan.workspace_bytes

    def grouped_workspace_size(self, *arguments: Any, **keywords: Any) -> int:
        given, call = _bind_grouped(*arguments, **keywords)
        return self._match(given["solution"], call).plan.workspace_bytes

    def _match(self, solution: str | Solution | None, call: Call) -> Match[Solution]:
        require_type(solution, "solution", str | Solution | None, "a name or one of lib.solutions")
        return (
            self._selector.choose(call) if solution is None else forced(self._named(solution), call)
        )

    @cached_property
    def _selector(self) -> Selector:
        return Selector(self.solutions)

    def _named(self, solution: str | Solution) -> Solution:
        name = solution.name if isinstance(solution, Solution) else solution
        if name not in self._by_name:
            (nearest,) = difflib.get_close_matches(name, self._by_name, n=1, cutoff=0)
            raise Error(f"no {self.arch} solution is named {name!r}; the nearest is {nearest}")
        return self._by_name[name]

    def _run(self, match: Match[Solution], stream: Stream | None) -> None:
        if not isinstance(stream, Stream | None):
            raise Error(f"stream must be a tensilegen.Stream, not {type(stream).__name__}")
        for call in match.call.problems or (match.call,):
            for name, binding in call.epilogue.items():
                if TENSORS[name].shape in ("reduction", "sum") and 0 in call.size[:3]:
                    binding.values[...] = 0
        if not match.plan.tiles:
            return
        stream, workspace = stream or self._stream, match.call.workspace
        launches = listed_launch if is_listed(match) else launches_for
        if workspace is None:
            workspace = np.empty(match.plan.workspace_bytes, np.uint8)
        with stream.lock:
            try:
                self._backend.run(launches(match, workspace, stream.counters))
            except BaseException:
                stream.counters[:] = 0  # a launch cut short must not hang the next one
                raise


_GEMM = inspect.signature(Library.gemm)


def gemm_arguments(arguments: Sequence[Any], keywords: Mapping[str, Any]) -> dict[str, Any]:
    """All of `gemm`'s by name, with their defaults."""
    bound = _GEMM.bind(None, *arguments, **keywords)
    bound.apply_defaults()
    return {name: value for name, value in bound.arguments.items() if name != "self"}


def _bind_grouped(
    a: Any, b: Any, offsets: Array | None = None, **keywords: Any
) -> tuple[dict[str, Any], Call]:
    indexed = {name: keywords.pop(name, None) for name in ("gather", "scatter", "weights")}
    given = gemm_arguments((a, b), keywords)
    if offsets is not None:
        return given, bind_groups(given, offsets, **indexed)
    for name in (name for name, value in indexed.items() if value is not None):
        raise Error(f"{name} needs offsets")
    return given, bind_list(given)


def _with_result(match: Match[Solution]) -> tuple[Match[Solution], Array]:
    """Allocates D, column-major as the kernel sees it, and gives the caller's view of it."""
    call = match.call
    problem = match.solution.problem_type
    stored = np.empty((call.batch, call.n, problem.output_rows(call.m)), problem.dest_type.dtype)
    d = stored.swapaxes(1, 2)
    result = stored if match.swapped else d
    match = replace(match, call=replace(call, d=output_of(d, "the result")))
    return match, result if call.batched else result[0]
