"""Problem sizes: a config's Exact and Range entries, and the keys of a logic file's table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tensilegen.config.document import Node
from tensilegen.config.values import Whole, Wholes

_EXTENT = Whole(0, 2**32 - 1)
_STRIDE = Whole(0, 2**63 - 1, also=(-1,))
_EXACT = Wholes((3, 4, 7, 8), _STRIDE)
_SPAN = Wholes((1, 2, 3, 4), _EXTENT)
_EXACT_KEYS = ("sizes", "stridesA", "stridesB", "stridesC", "stridesD", "count")


class Size(NamedTuple):
    m: int
    n: int
    batch: int
    k: int


class Strides(NamedTuple):
    """Of A, B, C and D, in elements. -1 stands for that of a packed tensor."""

    leading: tuple[int, ...]
    batch: tuple[int, ...]


PACKED = Strides((-1,) * 4, (-1,) * 4)


@dataclass(frozen=True)
class ExactSize:
    size: Size
    strides: Strides

    def __iter__(self) -> Iterator[Size]:
        yield self.size


class _Span(NamedTuple):
    low: int
    step: int
    growth: int  # of the step
    high: int

    def values(self) -> Iterator[int]:
        value, step = self.low, self.step
        while value <= self.high:
            yield value
            value, step = value + step, step + self.growth


@dataclass(frozen=True)
class SizeRange:
    """Sizes with the first index varying fastest, made as they are asked for."""

    indices: tuple[_Span | int, ...]  # a number copies that index

    def __iter__(self) -> Iterator[Size]:
        for values in self._choices(len(self.indices)):
            copied = zip(self.indices, values, strict=True)
            yield _size([values[at] if isinstance(at, int) else own for at, own in copied])

    def _choices(self, count: int) -> Iterator[tuple[int, ...]]:
        if count == 0:
            yield ()
            return
        last = self.indices[count - 1]
        for value in last.values() if isinstance(last, _Span) else (0,):
            yield from ((*faster, value) for faster in self._choices(count - 1))


def _size(numbers: list[int]) -> Size:
    return Size(*numbers) if len(numbers) == 4 else Size(numbers[0], numbers[1], 1, numbers[2])


def read_size(node: Node, what: str) -> Size:
    """`[M, N, batch, K]` or `[M, N, K]`, perhaps followed by four leading dimensions."""
    count = 4 if len(_EXACT.read(node, what)) % 4 == 0 else 3
    return _size([_EXTENT.read(item, f"each size of {what}") for item in node.items()[:count]])


def read_problem_sizes(node: Node, batched: bool | None) -> tuple[ExactSize | SizeRange, ...]:
    found: list[ExactSize | SizeRange] = []
    for item in node.items():
        entries = item.mapping("an item of ProblemSizes", ("Exact", "Range", "MinStride"))
        if exact := entries.get("Exact"):
            found.append(_read_exact(exact))
        if "Range" in entries:
            found.append(_read_range(entries["Range"], batched))
    return tuple(found)


def _read_exact(node: Node) -> ExactSize:
    if not isinstance(node.value, dict):
        numbers = _EXACT.read(node, "Exact")
        ldd, ldc, lda, ldb = numbers[-4:] if len(numbers) > 4 else PACKED.leading
        return ExactSize(read_size(node, "Exact"), Strides((lda, ldb, ldc, ldd), PACKED.batch))
    keys = node.mapping("Exact", _EXACT_KEYS)
    listed = (keys[name].items() if (name := f"strides{t}") in keys else [] for t in "ABCD")
    # Each list starts with the stride between adjacent elements.
    strides = [[*(_STRIDE.read(item, "a stride") for item in each[1:]), -1, -1] for each in listed]
    leading, batch = (tuple(each[place] for each in strides) for place in (0, 1))
    return ExactSize(read_size(keys.get("sizes", node), "Exact"), Strides(leading, batch))


def _read_range(node: Node, batched: bool | None) -> SizeRange:
    items = node.items()
    count = 4 if batched or (batched is None and len(items) % 4 == 0) else 3
    if not 1 <= len(items) <= count + 4:
        raise node.error(f"Range must have one entry for each of {count} indices")
    indices = [_read_index(item) for item in items[:count]]
    indices += [0] * (count - len(indices))
    for index in indices:
        if isinstance(index, int) and not (index < count and isinstance(indices[index], _Span)):
            raise node.error(f"Range copies index {index}, which has no list of its own")
    return SizeRange(tuple(indices))


def _read_index(node: Node) -> _Span | int:
    if not isinstance(node.value, list):
        return _EXTENT.read(node, "an index that Range copies")
    low, *middle = _SPAN.read(node, "an entry of Range")
    if not middle:
        return _Span(low, 1, 0, low)
    high = middle.pop()
    step, growth = (*(middle or [low]), 0)[:2]
    if low > high or step + growth == 0:
        raise node.error(f"Range never gets from {low} to {high} in steps of {step}")
    return _Span(low, step, growth, high)
