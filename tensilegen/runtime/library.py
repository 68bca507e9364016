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
from tensilegen.mx import Array, Packed
from tensilegen.runtime.backends import Backend
from tensilegen.runtime.bind import bind
from tensilegen.runtime.launches import launches_for
from tensilegen.runtime.tensors import output_of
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
        alpha: float = 1.0,
        beta: float = 0.0,
        out: Array | None = None,
        solution: str | Solution | None = None,
        *,
        bias: Array | None = None,
        activation: str | None = None,
        activation_args: Sequence[float] = (),
        alpha_vector: ArrayLike | None = None,
        scale_a: ArrayLike | None = None,
        scale_b: ArrayLike | None = None,
        scale_c: ArrayLike | None = None,
        scale_d: ArrayLike | None = None,
        e: Array | None = None,
        amax: Array | None = None,
        workspace: Array | None = None,
        deterministic: bool = False,
        launch: Mapping[str, int] | None = None,
        stream: Stream | None = None,
    ) -> Array:
        """D = epilogue(alpha * a @ b + beta * c). docs/python-api.md describes each argument."""
        given = locals()
        if not isinstance(stream, Stream | None):
            raise Error(f"stream must be a tensilegen.Stream, not {type(stream).__name__}")
        match = self._match(given)
        if out is None:
            match, out = _with_result(match)
        if match.plan.tiles:
            self._run(match, stream or self._stream)
        else:
            for name, binding in match.call.epilogue.items():
                if TENSORS[name].shape == "reduction":
                    binding.values[...] = 0
        return out

    def workspace_size(self, *arguments: Any, **keywords: Any) -> int:
        """The bytes of workspace that `gemm` uses, given the same arguments."""
        return self._match(gemm_arguments(arguments, keywords)).plan.workspace_bytes

    def _match(self, given: Mapping[str, Any]) -> Match[Solution]:
        solution, call = given["solution"], bind(given)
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

    def _run(self, match: Match[Solution], stream: Stream) -> None:
        workspace = match.call.workspace
        if workspace is None:
            workspace = np.empty(match.plan.workspace_bytes, np.uint8)
        with stream.lock:
            try:
                self._backend.run(launches_for(match, workspace, stream.counters))
            except BaseException:
                stream.counters[:] = 0  # a launch cut short must not hang the next one
                raise


_GEMM = inspect.signature(Library.gemm)


def gemm_arguments(arguments: Sequence[Any], keywords: Mapping[str, Any]) -> dict[str, Any]:
    """All of `gemm`'s by name, with their defaults."""
    bound = _GEMM.bind(None, *arguments, **keywords)
    bound.apply_defaults()
    return {name: value for name, value in bound.arguments.items() if name != "self"}


def _with_result(match: Match[Solution]) -> tuple[Match[Solution], Array]:
    """Allocates D, column-major as the kernel sees it, and gives the caller's view of it."""
    call = match.call
    stored = np.empty((call.batch, call.n, call.m), match.solution.problem_type.dest_type.dtype)
    d = stored.swapaxes(1, 2)
    result = stored if match.swapped else d
    match = replace(match, call=replace(call, d=output_of(d, "the result")))
    return match, result if call.batched else result[0]
