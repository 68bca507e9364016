"""Takes kernels to workers that cannot see the library's folder."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tensilegen.contract.manifest import File, Kernel, Solution


@dataclass(frozen=True)
class Tasks(Sequence[tuple[Any, ...]]):
    """For each group: the group, its files by checksum, and `more`. Files are read on demand."""

    groups: Sequence[Sequence[Solution]]
    more: tuple[Any, ...]
    send_files: bool

    def __len__(self) -> int:
        return len(self.groups)

    def __getitem__(self, index: Any) -> tuple[Any, ...]:
        group = self.groups[index]
        kernels = group[0].kernels if self.send_files else ()
        files = [file for kernel in kernels for file in (kernel.source, kernel.code_object)]
        # The worker reports a missing or damaged file, as it would a local one.
        found = {file.sha256: file.path.read_bytes() for file in files if file.path.is_file()}
        return group, found, *self.more


@contextmanager
def relocated(group: Sequence[Solution], files: Mapping[str, bytes]) -> Iterator[list[Solution]]:
    """The solutions of a group, with the files that were sent written into a temporary folder."""

    def file_here(file: File) -> File:
        if file.sha256 not in files:
            return file
        path = Path(folder, file.path.name)
        path.write_bytes(files[file.sha256])
        return replace(file, path=path)

    def kernel_here(kernel: Kernel) -> Kernel:
        source, code_object = file_here(kernel.source), file_here(kernel.code_object)
        return replace(kernel, source=source, code_object=code_object)

    with TemporaryDirectory() if files else nullcontext("") as folder:
        main = kernel_here(group[0].kernel)
        helpers = {role: kernel_here(kernel) for role, kernel in group[0].helpers.items()}
        yield [replace(solution, kernel=main, helpers=helpers) for solution in group]
