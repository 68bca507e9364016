"""Every single edit to a manifest's records is harmless or refused, and never a traceback."""

import json
import shutil
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import getitem

import ml_dtypes
import numpy as np
import pytest

from tensilegen import load
from tensilegen.errors import Error
from tensilegen.select.dense_call import dense_call
from tensilegen.select.report import selection_report
from tensilegen.select.selector import Selector
from tests.builder.support import manifest
from tests.stored.library_archive import unpacked_library
from tests.support import derived, folder_of

REMOVED = object()
EDITS = (REMOVED, None, 0, -1, 2**32, 10**30, "x", [], [1])
A, B = (np.ones(shape, ml_dtypes.bfloat16, order="F") for shape in [(3, 64), (64, 3)])
BIAS = np.ones((3, 1), np.float32)
RESULT = [[65] * 3] * 3


@pytest.fixture(scope="module", params=[1, 2], ids="format {}".format)
def library(request, tmp_path_factory):
    """A folder, and a manifest for it. Its one solution has a whole epilogue and a helper."""
    folder = unpacked_library(tmp_path_factory.mktemp("damaged"))
    records = manifest(folder)
    fused = next(
        each
        for each in records["solutions"]
        if each["arch"] == "gfx942" and each["problem"]["Activation"]
    )
    if request.param == 2:
        built = folder_of(derived("gfx942", fused["problem"], fused["parameters"]))
        folder = shutil.copytree(built, folder.with_name("again"))
        records = manifest(folder)
        (fused,) = records["solutions"]
    fused["tuned_sizes"] = [{"size": [3, 3, 1, 64], "compute_units": None}]
    names = fused["kernel"], *fused["helpers"].values()
    kernels = [each for each in records["kernels"] if each["name"] in names]
    assert (records["format"], len(kernels)) == (request.param, 2)
    return folder, records | {"kernels": kernels, "solutions": [fused]}


def places(value, path=()):
    """The path to every value. One of a kernel's arguments stands for the others."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            if path[-1:] != ("args",) or value[key]["name"] == "d":
                yield (*path, key)
                yield from places(value[key], (*path, key))


def save_edited(folder, records, path, value):
    edited = json.loads(json.dumps(records))
    parent = reduce(getitem, path[:-1], edited)
    if value is REMOVED:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    (folder / "manifest.json").write_text(json.dumps(edited))


def multiply(library):
    return library.gemm(A, B, bias=BIAS, activation="relu").tolist()


def select(library):
    call = dense_call(library.solutions[0].problem_type, (640, 64, 1, 8192))
    return selection_report(Selector(library.solutions), call)


def test_no_single_edit_gives_a_traceback(library):
    folder, records = library
    (folder / "manifest.json").write_text(json.dumps(records))
    whole = load(folder)
    assert multiply(whole) == RESULT
    assert select(whole)["ranking"]
    seen, faults = [], []

    def use():
        try:
            loaded = load(folder)
        except Error as error:
            if str(folder) in str(error):
                return
            raise
        # Runs take time, and most edits that load change nothing that a run reads.
        solution = replace(loaded.solutions[0], problem={}, parameters={}, derived={})
        if solution not in seen:
            seen.append(solution)
            select(loaded)
            with suppress(Error):
                assert multiply(loaded) == RESULT

    for path in places(records):
        for value in EDITS:
            save_edited(folder, records, path, value)
            try:
                use()
            except Exception as error:  # noqa: BLE001
                faults.append(f"{path} = {value!r}: {error!r}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("solutions", 0, "launch", "depth_u"), 0),
        (("solutions", 0, "launch", "split"), "x"),
        (("solutions", 0, "conditions", "m_multiple"), 0),
        (("solutions", 0, "derived"), None),
        (("solutions", 0, "arch"), "x"),
        (("solutions", 0, "kernel"), "x"),
        (("solutions", 0, "helpers"), REMOVED),
        (("solutions", 0, "problem", "DataTypeA"), "x"),
        (("solutions", 0, "problem", "UseBias"), -1),
        (("solutions", 0, "workspace", "bytes_per_element_and_split"), REMOVED),
        (("kernels", 0, "threads"), 0),
        (("kernels", 0, "macro_tile"), [1]),
        (("kernels", 0, "args"), None),
    ],
    ids=lambda each: each[-1] if isinstance(each, tuple) else "",
)
def test_a_refusal_names_the_file_and_the_key(library, path, value):
    save_edited(*library, path, value)
    with pytest.raises(Error, match=rf"manifest\.json is damaged: .*\b{path[-1]}\b"):
        load(library[0])
