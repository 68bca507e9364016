"""A host is a program that launches kernels. Its table says what it sends them."""

import struct
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from types import MappingProxyType
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from tensilegen.contract.addressing import ADDRESSING
from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.problem import Problem
from tensilegen.errors import Rule

HOST_ARGUMENT = Rule(
    "host-argument", "An export's host must send every tensor that a kernel takes."
)
HELPER_THREADS = 256
STRUCT_CODES = MappingProxyType(
    {"u32": "I", "i32": "i", "u64": "Q", "f32": "f", "f64": "d", "ptr": "Q"}
    | {"c64": "ff", "c128": "dd"}
)


@dataclass(frozen=True)
class Argument:
    name: str
    offset: Annotated[int, Meta(ge=0, lt=4096)]
    kind: Literal["u32", "i32", "u64", "f32", "f64", "c64", "c128", "ptr"]

    @property
    def size(self) -> int:
        return struct.calcsize("<" + STRUCT_CODES[self.kind])


class BitField(NamedTuple):
    word: str  # the argument that holds it
    first: int
    width: int


def stride_names(tensor: str) -> tuple[str, str]:
    """The arguments that hold a matrix's leading dimension and batch stride."""
    return f"ld{tensor}" if len(tensor) == 1 else f"ld_{tensor}", f"stride_{tensor}"


def _special_arguments() -> Iterator[tuple[str, tuple[str, str]]]:
    """Each one's kind, and the option without which it is left out. All others are u32."""
    for name in ("a", "b", "c", "d", "workspace", "flags", "final_d", "counters"):
        yield name, ("ptr", "always")
        yield f"batch_offset_{name}", ("u64", "always")
    for name in ("mx_a", "mx_b", "zero_a", "zero_b", "metadata", *TENSORS):
        yield from (
            (each, ("ptr", name)) for each in (name, f"{name}_workspace", f"{name}_counter")
        )
        yield from ((each, ("u32", name)) for each in (*stride_names(name), f"{name}_type"))
    yield from ((name, ("ptr", "grouped")) for name in ("problems", "group_ends"))
    yield from ((name, ("ptr", "scatters")) for name in ("scatter", "weights"))
    yield "gather", ("ptr", "gathers")
    yield "alpha", ("compute", "always")
    yield from ((name, ("compute", name)) for name in ("beta", "activation_0", "activation_1"))
    yield from ((name, ("u32", name)) for name in ("activation_type", "factor_dim"))


_SPECIAL = MappingProxyType(dict(_special_arguments()))


class ProblemList(NamedTuple):
    """How a grouped kernel's problems lie in memory. A record holds the arguments of "gemm"."""

    header_bytes: int = 0  # of those arguments, which a record leaves out
    index_bytes: int = 0  # for each problem, before the first record
    # Records of a second kind, which the caller fills: each field's offset, and their size.
    user_offsets: Mapping[str, int] = MappingProxyType({})
    user_bytes: int = 0

    def fields(self, arguments: Iterable[Argument], user: bool = False) -> tuple[Argument, ...]:
        moved = (replace(each, offset=each.offset - self.header_bytes) for each in arguments)
        if user:
            offsets = self.user_offsets
            return tuple(replace(x, offset=offsets[x.name]) for x in moved if x.name in offsets)
        return tuple(each for each in moved if each.offset >= 0)

    def record_bytes(self, arguments: Iterable[Argument]) -> int:
        return max(each.offset + each.size for each in self.fields(arguments))


class Helper(NamedTuple):
    """One of the kernels that a host wants for a helper's role."""

    key: str  # the role, or `role/type` if it is only for that type of bias
    problem: Problem
    symbols: tuple[str, ...] = ()  # further names, under which the host looks it up
    elements_per_thread: int = 1  # on the smallest grid that the host launches
    threads: int = HELPER_THREADS  # the most that it launches


class SumGrid(NamedTuple):
    """From some N on, a host launches at least one workgroup for so many of D's sums."""

    from_n: int
    outputs: int
    threads: int


def _one_helper(role: str, problem: Problem) -> Iterator[Helper]:
    yield Helper(role, problem)


@dataclass(frozen=True, eq=False, repr=False)
class Host:
    """`kernargs` gives, for "gemm" and each helper, the arguments in order, with no padding.

    An argument that belongs to a tensor or an option is there only if the problem has it.
    `name?x|y` says otherwise: it is there if the kernel has option x or y. A kernel's options are
    its problem's, the name of its split, `stream_k`, which every `sk_` word needs, and `two_tile`
    for StreamK 2 and 3. With a role "grouped", that is all that a grouped kernel is sent.
    """

    name: str
    kernargs: Mapping[str, str]
    bit_fields: Mapping[str, BitField]  # by launch value
    activation_codes: Mapping[str, int]
    type_codes: Mapping[str, int]  # by format name
    counters: int = 16 * 40960  # zeroed 32-bit words that it keeps for flags and counters
    helpers: Callable[[str, Problem], Iterator[Helper]] = _one_helper
    sum_grids: tuple[SumGrid, ...] = ()  # if it does not send the `sum` helper its grid
    addressing: frozenset[str] = frozenset()  # the words of ADDRESSING that it serves
    sends_complex: bool = False
    problem_list: ProblemList = ProblemList()  # noqa: RUF009

    def __repr__(self) -> str:
        return f"<host {self.name}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Host) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    @cache  # noqa: B019 - hosts last as long as the process
    def arguments(self, role: str, options: frozenset[str], compute: str) -> tuple[Argument, ...]:
        laid_out: list[Argument] = []
        for word in self.kernargs[role].split():
            name, _, conditions = word.partition("?")
            kind, option = _SPECIAL.get(
                name, ("u32", "stream_k" if name[:3] == "sk_" else "always")
            )
            if options.intersection((conditions or option).split("|")):
                offset = laid_out[-1].offset + laid_out[-1].size if laid_out else 0
                kind = compute if kind == "compute" else kind
                laid_out.append(Argument(name, offset, kind))  # type: ignore[arg-type]
        return tuple(laid_out)

    def words(self, values: Mapping[str, int]) -> dict[str, int]:
        """Launch values, packed into the arguments that hold them."""
        words = dict.fromkeys((each.word for each in self.bit_fields.values()), 0)
        for name, (word, first, width) in self.bit_fields.items():
            words[word] |= (values[name] & (1 << width) - 1) << first
        return words

    def served(self, problem: Problem) -> Problem:
        """The problem less the activations and the types that this host has no code for."""
        if problem.stochastic and "seed" not in self.kernargs["gemm"]:
            raise HOST_ARGUMENT.reject(f"{self.name} sends no seed for StochasticRounding")
        for word in sorted(problem.addressing - self.addressing):
            key, on, _ = ADDRESSING[word]
            raise HOST_ARGUMENT.reject(f"{self.name} launches no kernel with `{key}: {on}`")
        if problem.is_complex and not self.sends_complex:
            raise HOST_ARGUMENT.reject(f"{self.name} launches no complex kernel")
        if problem.is_sparse and "metadata" not in self.kernargs["gemm"].split():
            raise HOST_ARGUMENT.reject(f"{self.name} launches no sparse kernel")
        for use in problem.epilogue:
            if not {use.name, f"{use.name}_workspace"} & set(self.kernargs["gemm"].split()):
                raise HOST_ARGUMENT.reject(f"{self.name} does not send `{use.name}`")
            if TENSORS[use.name].is_typed_at_launch:
                types = tuple(each for each in use.types if each.name in self.type_codes)
                problem = problem.with_use(use._replace(types=types))
        known = tuple(name for name in problem.activations if name in self.activation_codes)
        return replace(problem, activations=known)
