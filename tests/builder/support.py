"""Small libraries, and looking into them."""

import hashlib
import json

import tensilegen
from tests.config.samples import config, save

TILE = [16, 16, 16, 1, 1, 1, 1, 1, 1]


def small_config(folder, name="input.yaml", problem=None, **forks):
    """The quickest kernels there are: one wave and one MFMA."""
    forks = {"MatrixInstruction": TILE, "DepthU": 32} | forks
    return save(folder, config(problem, **forks), name)


def build(path, out, **options):
    return tensilegen.build(path, out, **{"arch": "gfx942", "jobs": 1} | options)


def manifest(out):
    return json.loads((out / "manifest.json").read_bytes())


def rewrite_kernel(out, toolchain, change, name=None):
    """Changes the assembly of one kernel, by default the first, with checksums to match."""
    found = manifest(out)
    kernel = next(each for each in found["kernels"] if name in (None, each["name"]))
    source = out / kernel["source"]
    source.write_text(change(source.read_text()))
    toolchain.assemble(source, out / kernel["code_object"], found["solutions"][0]["arch"])
    for role in kernel["sha256"]:
        kernel["sha256"][role] = hashlib.sha256((out / kernel[role]).read_bytes()).hexdigest()
    (out / "manifest.json").write_text(json.dumps(found))


def contents(folder):
    """The bytes of every file, hidden ones too."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def visible(folder):
    return {name: data for name, data in contents(folder).items() if not name.startswith(".")}
