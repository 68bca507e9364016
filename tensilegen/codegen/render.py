"""The Jinja environment. Only plans reach a template, never text that a user wrote."""

import hashlib
import re
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from traceback import extract_tb

import jinja2
from jinja2.bccache import Bucket
from jinja2.ext import Extension

from tensilegen.codegen.passes import CodegenError
from tensilegen.derive.repack import registers
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import ceil_div, is_power_of_two, power_of_two_in, round_up
from tensilegen.isa.mfma import F8F6F4_STEMS

_SUFFIX = ".s.j2"


class _CheckedCache(jinja2.FileSystemBytecodeCache):
    """Each file starts with its checksum, so that a damaged one is compiled again and never run."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            checksum, _, bytecode = self._path(bucket).read_bytes().partition(b"\n")
            if checksum == _checksum(bytecode):
                bucket.bytecode_from_string(bytecode)

    def dump_bytecode(self, bucket: Bucket) -> None:
        bytecode = bucket.bytecode_to_string()
        with suppress(OSError):
            self._path(bucket).write_bytes(_checksum(bytecode) + b"\n" + bytecode)

    def _path(self, bucket: Bucket) -> Path:
        return Path(self.directory, f"tensilegen-{bucket.key}.cache")


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()


def _bytecode_cache() -> _CheckedCache | None:
    try:
        return _CheckedCache()
    except (OSError, RuntimeError):  # there is no private temporary folder
        return None


def render(template: str, origins: bool = False, **values: object) -> str:
    """With `origins`, each line ends in a comment that names its template's file and line."""
    try:
        text = _environment(origins).get_template(template + _SUFFIX).render(values)
    except Error:
        raise
    except Exception as error:
        # Jinja gives a template's frames the template's own file and line.
        frames = [f for f in extract_tb(error.__traceback__) if f.filename.endswith(_SUFFIX)]
        if not frames:
            raise
        name = Path(frames[-1].filename).as_posix().rpartition("/templates/")[2]
        line = f"{frames[-1].line} // @{name}:{frames[-1].lineno}"
        raise CodegenError(f"{type(error).__name__}: {error}", line) from error
    return "\n".join(map(_origin_as_comment, text.split("\n"))) if origins else text


class _MarkOrigins(Extension):
    """Puts its origin, between NULs, before each line of a template that writes whole lines."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:  # noqa: ARG002
        return "\n".join(
            re.sub(r"^ *(?=[^ ])(?!%|##|\{\{-)", f"\\g<0>\0{name}:{number}\0", line)
            for number, line in enumerate(source.split("\n"), 1)
        )


def _origin_as_comment(line: str) -> str:
    """The last origin is that of the innermost macro."""
    pieces = line.split("\0")
    code, origins = "".join(pieces[::2]), pieces[1::2]
    return f"{code} // @{origins[-1]}" if origins and code.partition("//")[0].strip() else code


class _Route:
    """`route.fetch(k, op, ...)` calls that macro in the file of the operand's route."""

    def __init__(self, part: Callable[[str, str], object]) -> None:
        self._part = part

    def __getattr__(self, macro: str) -> Callable[..., str]:
        return lambda k, op, *rest: getattr(self._part("route", op.spec.route), macro)(k, op, *rest)


@cache
def _environment(origins: bool) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("tensilegen.templates", ""),
        bytecode_cache=None if origins else _bytecode_cache(),
        extensions=[_MarkOrigins] if origins else [],
        line_statement_prefix="%",
        line_comment_prefix="##",
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        auto_reload=False,
    )

    def part(family: str, name: str) -> object:
        """The member of a family of templates, such as part("stage", "bias")."""
        return environment.get_template(f"{family}/{name}{_SUFFIX}").module

    environment.globals.update(
        part=part,
        route=_Route(part),
        registers=registers,
        reciprocal=_reciprocal,
        ceil_div=ceil_div,
        round_up=round_up,
        power_of_two_in=power_of_two_in,
        f32=_f32_bits,
        f8f6f4_stems=F8F6F4_STEMS,
    )
    environment.filters.update(log2=lambda value: value.bit_length() - 1, hex=hex)
    environment.tests.update(power_of_two=is_power_of_two)
    return environment


def _f32_bits(value: float) -> str:
    return "0x" + struct.pack(">f", value).hex()


def _reciprocal(divisor: int) -> tuple[int, int, int]:
    """x // divisor is (x >> before) * magic >> 32 >> after, for any 32-bit x and even divisor."""
    # Shifting out the factors of two first leaves 31 bits, for which a 32-bit magic is exact.
    before = (divisor & -divisor).bit_length() - 1
    odd = divisor >> before
    after = odd.bit_length() - 1
    return before, ceil_div(1 << 32 + after, odd), after
