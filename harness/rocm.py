"""Where a ROCm installation keeps what the harness needs, in AMD's layout or in Debian's."""

from dataclasses import dataclass
from pathlib import Path

from harness import debian
from tensilegen import Error

_LIBRARIES = ("lib", "lib/x86_64-linux-gnu", "lib/llvm/lib")
_LOADER = "ld-linux-x86-64.so.2"


@dataclass(frozen=True)
class Rocm:
    root: Path
    borrows_tests: bool = False  # Debian has no test data for 7.1, so that build is given 7.2's

    @classmethod
    def of_debian(cls, release: str = "7.2") -> "Rocm":
        """Debian's build of "7.2" or "7.1", which the first call downloads."""
        return cls(debian.unpacked(debian.RELEASES[release]), borrows_tests=release == "7.1")

    def find(self, name: str) -> Path | None:
        """A client program, or one of its data files."""
        places = ("bin", "libexec/rocm/*", "share/hipblaslt/*/test")
        return next((path for place in places for path in self.root.glob(f"{place}/{name}")), None)

    def require(self, name: str) -> Path:
        if path := self.find(name):
            return path
        raise Error(f"{self.root} has no {name}: install hipBLASLt's tests and benchmarks there")

    @property
    def headers(self) -> Path:
        return self.root / "include"

    @property
    def libraries(self) -> list[Path]:
        return [self.root.absolute() / folder for folder in _LIBRARIES]

    @property
    def loader(self) -> Path:
        """The dynamic loader: that of the installation's own C library, if it has one."""
        own = (folder / _LOADER for folder in self.libraries)
        return next(filter(Path.exists, own), Path("/lib64", _LOADER))

    @property
    def stock_kernels(self) -> Path:
        """The folder that `export hipblaslt --onto` takes."""
        for folder in self.libraries:
            if (folder / "hipblaslt/library").is_dir():
                return folder / "hipblaslt/library"
        raise Error(f"{self.root} has no hipblaslt/library folder")
