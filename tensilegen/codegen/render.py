"""The Jinja environment. Only plans reach a template, never text that a user wrote."""

import struct
from functools import cache
from typing import NamedTuple

import jinja2

from tensilegen.derive.repack import registers
from tensilegen.isa.arithmetic import ceil_div, is_power_of_two, power_of_two_in, round_up
from tensilegen.isa.mfma import F8F6F4_STEMS

_SUFFIX = ".s.j2"


class Reciprocal(NamedTuple):
    """x // divisor is (x >> before) * magic >> 32 >> after, for any 32-bit x and even divisor."""

    before: int
    magic: int
    after: int


def render(template: str, **values: object) -> str:
    return _environment().get_template(template + _SUFFIX).render(values)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("tensilegen.templates", ""),
        bytecode_cache=jinja2.FileSystemBytecodeCache(),
        line_statement_prefix="%",
        line_comment_prefix="##",
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.globals.update(
        # The member of a family of templates, such as part("route", "via_registers").
        part=lambda family, name: environment.get_template(f"{family}/{name}{_SUFFIX}").module,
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


def _reciprocal(divisor: int) -> Reciprocal:
    # Shifting out the factors of two first leaves 31 bits, for which a 32-bit magic is exact.
    before = (divisor & -divisor).bit_length() - 1
    odd = divisor >> before
    after = odd.bit_length() - 1
    return Reciprocal(before, ceil_div(1 << 32 + after, odd), after)
