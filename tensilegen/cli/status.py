"""How a command ends: every failure becomes one message and an exit status."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

import click

from tensilegen.errors import Error
from tensilegen.workers import WorkerError

_FAILED, _BAD_INPUT, _INTERRUPTED = 1, 2, 130
_FAILED_WRITES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EPIPE)


@contextmanager
def errors_as_exit_status() -> Iterator[None]:
    if sys.stdout is None:  # it was closed, and a file that is open for reading fails alike
        sys.stdout = open(os.devnull, encoding="utf-8")  # noqa: SIM115, PTH123
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except Error as error:
        _exit(f"error: {error}", _status_of(error))
    except OSError as error:
        subject = error.filename or "cannot write"
        _exit(f"error: {subject}: {error.strerror or error}", _FAILED)
    except MemoryError:
        _exit("error: out of memory; use smaller sizes or fewer jobs", _FAILED)
    except KeyboardInterrupt:
        _exit("interrupted", _INTERRUPTED)


def _status_of(error: Error) -> int:
    from tensilegen.builder import BuildError

    write_failed = getattr(error.__cause__, "errno", None) in _FAILED_WRITES
    return _FAILED if write_failed or isinstance(error, BuildError | WorkerError) else _BAD_INPUT


def _exit(message: str, status: int) -> NoReturn:
    with suppress(OSError):
        click.echo(message, err=True)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # noqa: PERF203
            # Python flushes once more as it exits, and would turn the status into 120.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    raise SystemExit(status)
