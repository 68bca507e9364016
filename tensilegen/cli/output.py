"""What the commands say on standard error, and the files that they write.

Nothing from a file is ever read as markup.
"""

import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import click

if TYPE_CHECKING:
    from tensilegen.builder.solutions import SolutionSet

_WARNINGS_SHOWN = 20
_NOTES_SHOWN = 10


def say(text: str) -> None:
    click.echo(text, file=sys.stderr)  # looked up now, since a progress bar redirects it


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def warn(warnings: Sequence[str]) -> None:
    for warning in warnings[:_WARNINGS_SHOWN]:
        say(f"{click.style('warning:', fg='yellow')} {warning}")
    if len(warnings) > _WARNINGS_SHOWN:
        say(f"and {counted(len(warnings) - _WARNINGS_SHOWN, 'more warning')}")


@contextmanager
def output_file(path: Path) -> Iterator[TextIO]:
    """An earlier file stays until the block ends well. Until then the text is in FILE.partial."""
    replaces = path.is_file() and not str(path).startswith("/dev/")
    final = path.resolve() if replaces else path
    written = final.with_name(f"{final.name}.partial") if replaces else path
    try:
        with written.open("w", encoding="utf-8") as file:
            yield file
    except OSError as error:
        raise OSError(error.errno, error.strerror, f"cannot write {path}") from error
    if replaces:
        shutil.copymode(final, written)
        written.replace(final)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """A function of the counts done and in all. It draws a bar if a terminal is watching."""
    if not sys.stderr.isatty():
        yield _progress_lines(title)
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _progress_lines(title: str) -> Callable[[int, int], None]:
    """For logs: a line for each tenth of a long run."""
    tenths = 0

    def report(done: int, total: int) -> None:
        nonlocal tenths
        if total >= 50 and 10 * done // total > tenths:
            tenths = 10 * done // total
            say(f"{title} {done:,}/{total:,}")

    return report


def summarise(chosen: "SolutionSet", examples: int = 1) -> None:
    """What became of the candidates: ignored keys, overruled values and rejections by rule."""
    if chosen.superseded:
        names = ", ".join(sorted(chosen.superseded))
        say(click.wrap_text(f"Accepted without effect: {names}.", 100, subsequent_indent="  "))
    notes = Counter(note for solution in chosen.solutions for note in solution.notes)
    for note, count in notes.most_common(_NOTES_SHOWN):
        say(f"note ({counted(count, 'solution')}): {note}")
    rules = chosen.rejections.by_rule()
    for entry in rules:
        say(f"{entry.count:,} rejected by {click.style(entry.rule, bold=True)}")
        for message, where in list(entry.examples.items())[:examples]:
            say(f"    {where}: {message}")
    targets = Counter(solution.target.name for solution in chosen.solutions)
    shares = ", ".join(f"{count:,} for {name}" for name, count in targets.items())
    say(
        f"{counted(chosen.candidates, 'candidate')}: {len(chosen.solutions):,} accepted"
        f"{f' ({shares})' if shares else ''}, {sum(entry.count for entry in rules):,} rejected, "
        f"{counted(chosen.duplicates, 'duplicate')}"
    )
