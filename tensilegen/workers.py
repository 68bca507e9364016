"""Running many independent calls: in this process, in local ones, or on a Dask cluster."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from tensilegen.errors import Error

T = TypeVar("T")

_CONNECT_SECONDS = 10


class WorkerError(Error):
    """A worker process died, or the cluster could not be reached."""


@dataclass(frozen=True)
class Workers:
    """Where calls run. With a scheduler they share no files with us, so pass them content."""

    jobs: int | None = None  # local processes; None for one on each core
    scheduler: str | None = None  # the address of a Dask scheduler

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise Error(f"the number of jobs must be at least 1, not {self.jobs}")

    def run(self, function: Callable[..., T], calls: Sequence[tuple[Any, ...]]) -> Iterator[T]:
        """The result of each call, in order, as it comes."""
        if not calls or (self.scheduler is None and 1 in {self.jobs, len(calls)}):
            yield from (function(*arguments) for arguments in calls)
            return
        import joblib
        from joblib.externals.loky import BrokenProcessPool

        tasks = (joblib.delayed(function)(*arguments) for arguments in calls)
        if self.scheduler:
            with self._client(), joblib.parallel_config(backend="dask"):
                yield from joblib.Parallel(-1, return_as="generator")(tasks)
            return
        try:
            jobs = min(self.jobs or joblib.cpu_count(), len(calls))
            yield from joblib.Parallel(jobs, return_as="generator")(tasks)
        except BrokenProcessPool as error:
            raise WorkerError("a worker was killed, perhaps for memory; try fewer jobs") from error

    def run_one(self, function: Callable[..., T], *arguments: object) -> T:
        """One call, in the same surroundings as those of `run`."""
        if self.scheduler is None:
            return function(*arguments)
        with self._client() as client:
            result: T = client.submit(function, *arguments, pure=False).result()
            return result

    @contextmanager
    def _client(self) -> Iterator[Any]:
        try:
            import distributed
        except ImportError as error:
            raise Error("a scheduler needs Dask: install tensilegen's `dask` extra") from error
        dask: Any = distributed
        try:
            client = dask.Client(self.scheduler, timeout=_CONNECT_SECONDS)
        except (OSError, ValueError) as error:
            raise Error(f"cannot reach a Dask scheduler at {self.scheduler}: {error}") from error
        with client:
            try:
                client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
                yield client
            except (dask.KilledWorker, dask.TimeoutError, dask.CancelledError) as error:
                raise WorkerError(f"the cluster at {self.scheduler} failed: {error}") from error


Progress = Callable[[str], AbstractContextManager[Callable[[int, int], None]]]  # takes a title


@dataclass(frozen=True)
class Tools:
    """What a long command works with, and how it reports."""

    workers: Workers = field(default_factory=Workers)
    llvm: Path | None = None
    progress: Progress = lambda _title: nullcontext(lambda _done, _total: None)
    waiting: Callable[[], None] = lambda: None  # for another run to leave the folder

    def each(
        self, title: str, function: Callable[..., T], calls: Sequence[tuple[Any, ...]]
    ) -> Iterator[T]:
        """As `Workers.run`, with a progress bar."""
        with self.progress(title) as progress:
            progress(0, len(calls))
            for done, result in enumerate(self.workers.run(function, calls), 1):
                yield result
                progress(done, len(calls))
