"""A loaded library, and its `gemm`."""

import difflib
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from tensilegen.errors import Error, require_type
from tensilegen.isa.abi import COUNTER_CAPACITY
from tensilegen.mx import Array, Packed
from tensilegen.runtime.backends import Backend
from tensilegen.runtime.call import Request, describe
from tensilegen.runtime.choice import Selector, forced
from tensilegen.runtime.fit import Fit
from tensilegen.runtime.launches import launches_for
from tensilegen.runtime.manifest import Solution
from tensilegen.runtime.schedule import checked_overrides
from tensilegen.runtime.tensors import output_of


class Stream:
    """A queue of GEMMs. It owns the flags of split kernels, so two streams never share any."""

    def __init__(self) -> None:
        self.counters = np.zeros(COUNTER_CAPACITY, np.uint32)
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
        epilogue = (bias, activation, activation_args, alpha_vector)
        scales = (scale_a, scale_b, scale_c, scale_d)
        request = Request(a, b, c, alpha, beta, out, *epilogue, *scales, e, amax, workspace)
        if not isinstance(stream, Stream | None):
            raise Error(f"stream must be a tensilegen.Stream, not {type(stream).__name__}")
        fit = self._fit(request, solution, launch, deterministic)
        if out is None:
            fit, out = _with_result(fit)
        if fit.schedule.tiles:
            self._run(fit, stream or self._stream)
        elif amax is not None:
            amax[...] = 0
        return out

    def workspace_size(  # noqa: PLR0913
        self,
        a: Array | Packed,
        b: Array | Packed,
        c: Array | None = None,
        alpha: float = 1.0,
        beta: float = 0.0,
        out: Array | None = None,
        solution: str | Solution | None = None,
        *,
        deterministic: bool = False,
        launch: Mapping[str, int] | None = None,
        **keywords: Any,
    ) -> int:
        """The bytes of workspace that `gemm` uses, given the same arguments."""
        keywords.pop("stream", None)
        request = Request(a, b, c, alpha, beta, out, **keywords)
        return self._fit(request, solution, launch, deterministic).schedule.workspace_bytes

    def _fit(
        self,
        request: Request,
        solution: str | Solution | None,
        launch: Mapping[str, int] | None,
        deterministic: bool,
    ) -> Fit:
        require_type(solution, "solution", str | Solution | None, "a name or one of lib.solutions")
        require_type(deterministic, "deterministic", int | np.bool_, "True or False")
        call, overrides = describe(request), checked_overrides(launch)
        if solution is None:
            return self._selector.choose(call, overrides, deterministic)
        return forced(self._named(solution), call, overrides, deterministic)

    @cached_property
    def _selector(self) -> Selector:
        return Selector(self.solutions)

    def _named(self, solution: str | Solution) -> Solution:
        name = solution.name if isinstance(solution, Solution) else solution
        if name not in self._by_name:
            (nearest,) = difflib.get_close_matches(name, self._by_name, n=1, cutoff=0)
            raise Error(f"no {self.arch} solution is named {name!r}; the nearest is {nearest}")
        return self._by_name[name]

    def _run(self, fit: Fit, stream: Stream) -> None:
        workspace = fit.call.workspace
        if workspace is None:
            workspace = np.empty(fit.schedule.workspace_bytes, np.uint8)
        with stream.lock:
            try:
                self._backend.run(launches_for(fit, workspace, stream.counters))
            except BaseException:
                stream.counters[:] = 0  # a launch cut short must not hang the next one
                raise


def _with_result(fit: Fit) -> tuple[Fit, Array]:
    """Allocates D, column-major as the kernel sees it, and gives the caller's view of it."""
    call = fit.call
    stored = np.empty((call.batch, call.n, call.m), fit.solution.signature.dest_type.dtype)
    d = stored.swapaxes(1, 2)
    result = stored if fit.swapped else d
    fit = replace(fit, call=replace(call, d=output_of(d, "the result")))
    return fit, result if call.batched else result[0]
