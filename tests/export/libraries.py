"""Libraries with tuned sizes, built once in a test run from logic files."""

import atexit
import functools
import json
import shutil
import tempfile
from pathlib import Path

import tensilegen
from tensilegen.contract.manifest import read_solutions
from tensilegen.export import export_hipblaslt


def logic_file(arch, problem_type, rows, compute_units=None):
    """`rows` pairs each solution's parameters with its sizes."""
    return {
        "ArchitectureName": arch,
        "CUCount": compute_units,
        "ProblemType": problem_type,
        "Solutions": [parameters for parameters, _ in rows],
        "ExactLogic": [
            [list(size), [i, 0.0]] for i, (_, sizes) in enumerate(rows) for size in sizes
        ],
        "LibraryType": "Equality",
    }


def built(*logic_files):
    """The library's folder. Do not change its files."""
    return _built(*map(json.dumps, logic_files))


@functools.cache
def _built(*texts):
    folder = Path(tempfile.mkdtemp(prefix="tensilegen-test-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    inputs = [folder / f"{number}.yaml" for number in range(len(texts))]
    for path, text in zip(inputs, texts, strict=True):
        path.write_text(text)
    tensilegen.build(inputs, folder / "library", jobs=1)
    return folder / "library"


@functools.cache
def _exported(library, release):
    out = library.with_name(f"for-{release}")
    export_hipblaslt(library, out, host=release, verify=False)
    return out


def exported(*logic_files, release="7.2"):
    """The folder of their `export hipblaslt`, unverified. Do not change its files."""
    return _exported(built(*logic_files), release)


def tuned_for(size, *logic_files):
    """The name of the solution."""
    solutions = read_solutions(built(*logic_files))
    return next(each.name for each in solutions for row in each.tuned_sizes if row.size == size)
