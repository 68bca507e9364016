"""The walk-through in the manual, and the shipped libraries."""

import json
import shutil
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from tensilegen.builder.solutions import derive_solutions
from tensilegen.contract.manifest import read_solutions
from tensilegen.tune.workload import read_workload
from tests.manual import ROOT, blocks, run_examples

PAGE, LIBRARIES = "docs/tuning.md", ROOT / "configs" / "libraries"
UNALIGNED = 1001, 777, 1, 1023


def test_the_walk_through_leads_from_a_log_to_an_exported_library(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    monkeypatch.chdir(tmp_path)
    Path("gemms.log").write_text(blocks(PAGE, "text")[0], encoding="utf-8")
    assert run_examples(PAGE) == 7

    solutions = read_solutions(Path("library"))
    sizes = {row.size for solution in solutions for row in solution.tuned_sizes}
    assert sizes == {(4096, 16, 1, 4096), (1024, 16, 1, 4096)}
    report = json.loads(Path("exported", "tensilegen-export.json").read_bytes())
    assert report["exported"].keys() >= {solution.name for solution in solutions}
    assert Path("exported", "TensileLibrary_lazy_gfx942.dat").exists()


def as_built(job):
    swizzled = job.problem.has_mx_scales and job.scale_format == "HostPreSwizzle"
    return replace(job.problem, scales_swizzled=swizzled)


def test_the_shipped_libraries_serve_their_workload_and_any_other_size(arch):
    shipped = derive_solutions([LIBRARIES / arch])
    assert (shipped.rejections.records(), shipped.warnings) == ([], [])
    sizes, unconditional = defaultdict(set), set()
    for solution in shipped.solutions:
        sizes[solution.problem] |= {row.size for row in shipped.tuned.get(solution.name, ())}
        alignment = solution.interface.fast_alignment[0]
        narrow = solution.problem.a.type.bits < 8  # its rows are padded to whole blocks
        if narrow or alignment <= solution.problem.a.type.bytes:
            unconditional.add(solution.problem)
    jobs = read_workload(sorted(LIBRARIES.glob("*.tune")), [arch]).jobs
    tuned = {problem: listed for problem, listed in sizes.items() if listed}
    assert tuned == {as_built(job): {shape.size for shape in job.shapes} for job in jobs}
    # The rest are for models' layers, and serve unaligned tensors by their tail loop.
    general = {each for each, listed in sizes.items() if not listed or UNALIGNED in listed}
    assert general <= unconditional
    assert len(general) > 20
