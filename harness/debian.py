"""Unpacking Debian's packages of hipBLASLt, without installing them and without root."""

import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from tensilegen import Error

CACHE = Path(os.environ.get("TENSILEGEN_ROCM_CACHE") or user_cache_path("tensilegen") / "rocm")
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
_HIPBLASLT = ("libhipblaslt1", "libhipblaslt1-bench", "libhipblaslt1-tests")
# The programs need a newer C library than a stable Debian has, and run through this one's loader.
_SYSTEM = ("libc6", "libstdc++6", "libgcc-s1", "libomp5")
_SYSTEM_SUITE = "unstable"


@dataclass(frozen=True)
class DebianBuild:
    version: str
    suite: str
    packages: tuple[str, ...]  # those that carry hipBLASLt's version


RELEASES = {
    "7.2": DebianBuild("7.2.4", "experimental", (*_HIPBLASLT, "libhipblaslt1-tests-data")),
    "7.1": DebianBuild("7.1.1", "unstable", _HIPBLASLT),
}


def unpacked(release: DebianBuild) -> Path:
    """The release's `usr` folder in the cache. The first call downloads it."""
    folder = CACHE.absolute() / release.version
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / f"{release.version}.lock"):
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                tree = Path(scratch, "tree")
                for package in _download(release, Path(scratch)):
                    _run("dpkg-deb", "--extract", package, tree)
                tree.rename(folder)
    return folder / "usr"


def mirror() -> str:
    """The Debian archive that this machine's apt uses."""
    where = ("Origin: Debian", "Label: Debian")
    found = _run("apt-get", "indextargets", "--format", "$(REPO_URI)", *where).split()
    if not found:
        raise Error("apt knows no Debian mirror: run `apt-get update`, or pass --rocm")
    return found[0]


def _download(release: DebianBuild, scratch: Path) -> list[Path]:
    archive, suites = mirror(), sorted({release.suite, _SYSTEM_SUITE})
    lines = (f"deb [signed-by={KEYRING}] {archive} {suite} main\n" for suite in suites)
    (scratch / "sources.list").write_text("".join(lines))
    (scratch / "status").touch()
    (scratch / "lists/partial").mkdir(parents=True)
    # Read after the machine's own settings, so its proxy applies and its update hooks do not.
    (scratch / "apt.conf").write_text(f"""
        Dir::Etc::SourceList "{scratch}/sources.list";
        Dir::Etc::SourceParts "-";
        Dir::State::Lists "{scratch}/lists";
        Dir::State::Status "{scratch}/status";
        Dir::Cache "{scratch}";
        Acquire::Languages "none";
        Acquire::AllowInsecureRepositories "false";
        APT::Get::AllowUnauthenticated "false";
        #clear APT::Update;
    """)
    apt = ("apt-get", "--quiet", "--config-file", scratch / "apt.conf")
    _run(*apt, "update", "--error-on=any")
    wanted = [f"{name}/{release.suite}" for name in (*release.packages, "libamdhip64-dev")]
    wanted += [f"{name}/{_SYSTEM_SUITE}" for name in _SYSTEM]
    offered = _run(*apt, "download", "--print-uris", *wanted, cwd=scratch)
    files = [line.split()[1] for line in offered.splitlines() if line.startswith("'")]
    for name, version, _ in (file.split("_") for file in files):
        if name in release.packages and not version.startswith(f"{release.version}+"):
            raise Error(
                f"Debian {release.suite} now has {name} {version}, not {release.version}:"
                " pass --rocm with an installation of that release"
            )
    _run(*apt, "download", *wanted, cwd=scratch)
    return [scratch / file for file in files]


def _run(*command: str | Path, cwd: Path | None = None) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=False, cwd=cwd)
    except FileNotFoundError as error:
        raise Error(f"Debian's packages need {command[0]}; elsewhere, pass --rocm") from error
    if done.returncode:
        raise Error(f"{' '.join(map(str, command))} failed:\n{done.stderr.strip()}")
    return done.stdout
