"""Tells the kinds of workload apart by their content, and reads the GEMMs of each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from tensilegen.config.document import InputError
from tensilegen.config.sizes import Size
from tensilegen.tune.gemm import PLAIN_SCALES, SWIZZLED_SCALES, Gemm, Hints
from tensilegen.tune.log import RECORD_START, lines_of, records_in
from tensilegen.tune.logged_call import logged_call
from tensilegen.tune.model_config import model_gemms
from tensilegen.tune.operands import DEST_TYPES, TYPES, named_operands, problem_type
from tensilegen.tune.table import header_in, table_gemms

_HEAD_CHARACTERS = 2**16
_CONFIG = re.compile(r"BenchmarkProblems|MinimumRequiredVersion")
_MODEL = re.compile(
    r'(?:\s*(?:```|//|#).*\n)*\s*\{(?s:.*)"(model_type|architectures|hidden_size|quant_method)"'
)


@dataclass
class Sources:
    gemms: list[Gemm] = field(default_factory=list)
    configs: list[Path] = field(default_factory=list)  # of Tensile, with candidates of their own
    warnings: list[str] = field(default_factory=list)


def read_sources(paths: Iterable[Path], sizes: Sequence[Size], hints: Hints) -> Sources:
    found = Sources(list(_listed(sizes, hints)))
    kinds = {"sizes"} if sizes else set()
    for named in paths:
        path = named / "config.json" if named.is_dir() else named
        try:
            kinds.add(_read(path, hints, found))
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error
    if (hints.tensor_parallel or hints.tokens) and "model" not in kinds:
        raise InputError("--tp and --tokens are for a model's config.json, and no input is one")
    if (hints.type or hints.dest_type or hints.layout) and kinds <= {"log", "config"}:
        raise InputError(
            "--type, --dest-type and --layout are for --size, a table or a model; a log or a "
            "config has its own"
        )
    doubts = {doubt: gemm.where for gemm in reversed(found.gemms) for doubt in gemm.doubts}
    found.warnings += (f"{where}: {doubt}" for doubt, where in doubts.items())
    return found


def _read(path: Path, hints: Hints, found: Sources) -> str:
    """Gives its kind. A pipe can be read only once, so the lines that tell the kind are kept."""
    rest, first, characters = lines_of(path), [], 0
    for line in rest:
        first.append(line)
        if (characters := characters + len(line)) >= _HEAD_CHARACTERS:
            break
    head, lines = "".join(first)[:_HEAD_CHARACTERS], chain(first, rest)
    if _CONFIG.search(head) and path.is_file():
        found.configs.append(path)
        return "config"
    if not RECORD_START.search(head):
        if _MODEL.match(head):
            found.gemms += model_gemms(lines, str(path), hints)
            return "model"
        if any(map(header_in, head.splitlines())):
            found.gemms += table_gemms(lines, str(path), hints)
            return "table"
    found.gemms += _logged(lines, str(path), found.warnings)
    return "log"


def _logged(lines: Iterable[str], source: str, warnings: list[str]) -> Iterator[Gemm]:
    """Processes write over each other's lines, so a damaged call costs only itself."""
    records = list(records_in(lines, source))
    if not records:
        raise InputError(
            f"{source}: found no BenchmarkProblems and no GEMM call; tune reads UTF-8 text: a log "
            "from HIPBLASLT_LOG_MASK=64 or ROCBLAS_LAYER=4, a TunableOp file, a table with the "
            "columns M, N and K or those of AITER's experts, or a model's config.json"
        )
    for record in records:
        try:
            yield logged_call(record, source)
        except InputError as error:  # noqa: PERF203
            warnings.append(f"{error}; left out")


def _listed(sizes: Sequence[Size], hints: Hints) -> Iterator[Gemm]:
    if not sizes:
        return
    if not hints.type:
        raise InputError(f"--size needs --type, with one of {', '.join(TYPES)}")
    dest = hints.dest_type and DEST_TYPES[hints.dest_type]
    problem = problem_type(*named_operands(hints.type), dest, hints.layout)
    scales = PLAIN_SCALES + SWIZZLED_SCALES * (problem.get("MXBlockA") == 32)
    for size in sizes:
        if max(size) >= 2**32:
            raise InputError(f"--size takes numbers below {2**32:,}")
        yield Gemm("--size", problem, size, scale_formats=scales)
