"""Unpacking, from a small signed archive in a folder."""

import hashlib
import subprocess

import pytest

from harness import debian
from tensilegen import Error

RELEASE = debian.DebianBuild("7.2.4", "unstable", ("libhipblaslt1",))
PACKAGES = ("libhipblaslt1", "libamdhip64-dev", "libc6", "libstdc++6", "libgcc-s1", "libomp5")

pytestmark = pytest.mark.hipblaslt  # they need Debian's apt


def run(*command):
    return subprocess.run(command, check=True, capture_output=True).stdout


def digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


@pytest.fixture
def archive(tmp_path, monkeypatch):
    """Gives a function that publishes the packages at a version."""
    root, gpg = tmp_path / "archive", ("gpg", "--batch", "--homedir", tmp_path / "gpg")
    index = root / "dists/unstable/main/binary-amd64/Packages"
    index.parent.mkdir(parents=True)
    (tmp_path / "gpg").mkdir(mode=0o700)
    run(*gpg, "--passphrase", "", "--quick-generate-key", "Test archive", "ed25519")
    (tmp_path / "keyring.gpg").write_bytes(run(*gpg, "--export"))
    monkeypatch.setattr(debian, "KEYRING", tmp_path / "keyring.gpg")
    monkeypatch.setattr(debian, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(debian, "mirror", lambda: f"copy:{root}")

    def publish(version):
        stanzas = []
        for name in PACKAGES:
            tree, package = tmp_path / name, root / f"{name}.deb"
            control = f"Package: {name}\nVersion: {version}\nArchitecture: amd64\n"
            for path, text in (("DEBIAN/control", control), (f"usr/{name}", version)):
                (tree / path).parent.mkdir(parents=True)
                (tree / path).write_text(text)
            run("dpkg-deb", "--nocheck", "--build", tree, package)
            place = f"Filename: {package.name}\nSize: {package.stat().st_size}\n"
            stanzas.append(f"{control}{place}SHA256: {digest(package)}\n")
        index.write_text("\n".join(stanzas))
        release = root / "dists/unstable/Release"
        release.write_text(
            "Suite: unstable\nDate: Mon, 01 Jan 2024 00:00:00 UTC\nSHA256:\n"
            f" {digest(index)} {index.stat().st_size} main/binary-amd64/Packages\n"
        )
        run(*gpg, "--output", release.with_name("InRelease"), "--clearsign", release)
        return root

    yield publish
    run("gpgconf", "--homedir", tmp_path / "gpg", "--kill", "gpg-agent")


def test_the_packages_are_unpacked_once(archive, tmp_path):
    root = archive("7.2.4+dfsg-1")
    folder = debian.unpacked(RELEASE)
    assert sorted(path.name for path in folder.iterdir()) == sorted(PACKAGES)
    root.rename(tmp_path / "gone")
    assert debian.unpacked(RELEASE) == folder


def test_another_version_is_refused_by_name(archive):
    archive("7.3.0+dfsg-1")
    with pytest.raises(Error, match=r"unstable now has libhipblaslt1 7\.3\.0\S+, not 7\.2\.4"):
        debian.unpacked(RELEASE)
    assert not (debian.CACHE / RELEASE.version).exists()


def test_an_unsigned_archive_is_refused(archive):
    (archive("7.2.4+dfsg-1") / "dists/unstable/InRelease").unlink()
    with pytest.raises(Error, match="is not signed"):
        debian.unpacked(RELEASE)
