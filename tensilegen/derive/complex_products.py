"""A complex product as four real ones. A tile's accumulators are its real parts, then the others.

Only the f64 MFMAs can negate an input. For the f32 ones, A's parts get negated copies.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from tensilegen.contract.problem import Problem
from tensilegen.derive.repack import registers


class RealProduct(NamedTuple):
    """Each part is 0 for the real one, or 1 for the imaginary one."""

    of_a: int
    of_b: int
    of_sum: int
    negated: bool


def real_products(problem: Problem) -> tuple[RealProduct, ...]:
    """Empty for a real problem. Neighbours add to different accumulators."""

    def term(a: int, b: int) -> RealProduct:
        minus_signs = a * b + a * problem.a.conjugate + b * problem.b.conjugate
        return RealProduct(a, b, a ^ b, minus_signs % 2 == 1)

    order = ((a, a ^ of_sum) for a, of_sum in product(range(2), repeat=2))
    return tuple(term(*parts) for parts in order) if problem.is_complex else ()


def negated_parts(products: Sequence[RealProduct]) -> list[int]:
    return sorted({each.of_a for each in products if each.negated})


def parts_of(element: str, count: int) -> tuple[str, str]:
    """Of a complex number in `count` registers, which are a whole array or a range of one."""
    name, _, within = element.partition("[")
    first, half = int(within.partition(":")[0] or 0), count // 2
    return registers(name, first, half), registers(name, first + half, half)
