"""What a kernel computes: Tensile's ProblemType, resolved for one target."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from tensilegen.contract.addressing import ADDRESSING, addressing_of
from tensilegen.contract.epilogue import (
    ACTIVATIONS,
    CHOSEN_AT_LAUNCH,
    STAGE_HELPERS,
    STAGES,
    TENSORS,
    Axes,
    activations_of,
)
from tensilegen.isa.formats import (
    C64,
    C128,
    E8M0,
    F32,
    F64,
    FORMATS,
    FP4,
    I4,
    I8,
    I32,
    MX_BLOCK,
    U4,
    XF32,
    Format,
)
from tensilegen.isa.mfma import F8F6F4_STEMS, Mfma, mfma_table

Size = tuple[int, int, int, int]  # M, N, batch, K
FP8_BLOCK = 128  # K elements, or rows, that share a block scale
WEIGHT_GROUPS = (MX_BLOCK, 64, FP8_BLOCK)  # K elements that share a scale of quantised weights
WEIGHTS_TOGETHER = 8  # K elements that a lane dequantises at once
SPARSE_BLOCK = 8  # K elements that one byte of a sparse operand's metadata describes
_BY_LETTER = {each.letter: each for each in FORMATS.values()}

_WIDER_FLOATS = ("f32", "f16", "bf16")


class Input(NamedTuple):
    """A or B."""

    type: Format = F32  # in memory
    mac_type: Format = F32  # as the MFMA takes it
    k_contiguous: bool = False
    scale_block: int = 0  # K elements that share a scale; 0 without scales
    swizzled: bool = False
    scale_rows: int = 1  # rows that share a scale
    scale_type: Format = E8M0
    zero_points: bool = False  # an i8 beside each scale, which is subtracted from the elements
    sparse: bool = False  # two of every four elements along K are stored, with their places
    conjugate: bool = False

    @property
    def is_quantised(self) -> bool:
        """Whether it holds weights that the kernel scales and converts to a 16-bit MFMA type."""
        return self.type in (I4, U4, I8, FP4) and self.mac_type.bits == 16

    @property
    def shares_bytes(self) -> bool:
        """Whether neighbouring rows do."""
        return self.type.bits < 8 and not self.k_contiguous

    @property
    def has_strided_scales(self) -> bool:
        """Whether its scales may have any strides. MX scales have their operand's layout."""
        return bool(self.scale_block) and (self.is_quantised or self.scale_block == FP8_BLOCK)


class Use(NamedTuple):
    """How a kernel takes one of the epilogue's tensors."""

    name: str
    axes: Axes  # that it may lie along; none for one number
    types: tuple[Format, ...]


@dataclass(frozen=True)
class Problem:
    """Pairs are for A and B."""

    a: Input = Input()  # noqa: RUF009
    b: Input = Input()  # noqa: RUF009
    dest_type: Format = F32  # of C and D
    compute_type: Format = F32  # of alpha, beta and the epilogue
    use_beta: bool = True
    activation: str = "none"  # Tensile's ActivationType
    activations: tuple[str, ...] = ("none",)  # those that the kernel holds
    epilogue: tuple[Use, ...] = ()  # in the order of the table
    scales_swizzled: bool = False  # MXScaleFormat, which Tensile counts as a solution parameter
    stochastic: bool = field(default=False, repr=False)  # how it rounds to 8-bit floats
    addressing: frozenset[str] = field(default=frozenset(), repr=False)  # words of ADDRESSING

    @property
    def inputs(self) -> tuple[Input, Input]:
        return self.a, self.b

    @property
    def types(self) -> tuple[Format, Format]:
        return self.a.type, self.b.type

    @property
    def mac_types(self) -> tuple[Format, Format]:
        return self.a.mac_type, self.b.mac_type

    @property
    def is_gated(self) -> bool:
        return "gated" in self.addressing

    def output_rows(self, m: int) -> int:
        """Of D, where A has `m`."""
        return m // 2 if self.is_gated else m

    @property
    def is_grouped(self) -> bool:
        return "grouped" in self.addressing

    @property
    def group_axes(self) -> tuple[int, ...]:
        """Those along which a group of rows may start anywhere."""

        def is_free(rows: Input) -> bool:
            shuffled = rows.swizzled or (rows.scale_block and self.scales_swizzled)
            return self.is_grouped and rows.scale_rows == 1 and not (shuffled or rows.shares_bytes)

        return tuple(axis for axis in range(self.is_gated, 2) if is_free(self.inputs[axis]))

    @property
    def is_sparse(self) -> bool:
        return self.a.sparse or self.b.sparse

    @property
    def is_complex(self) -> bool:
        return self.a.mac_type.is_complex

    def mfmas_per_product(self, arch: str) -> int:
        """See derive/complex_products.py and derive/xf32.py."""
        return 4 if self.is_complex else 3 if (self.a.mac_type, arch) == (XF32, "gfx950") else 1

    @property
    def flops_per_product(self) -> int:
        return 8 if self.is_complex else 2

    @property
    def has_mx_scales(self) -> bool:
        """Whether it needs the scaled MFMA, with a scale for each 32 elements."""
        return any(each.scale_block and not each.has_strided_scales for each in self.inputs)

    @property
    def has_block_scales(self) -> bool:
        return any(each.has_strided_scales and not each.is_quantised for each in self.inputs)

    @property
    def is_weight_only(self) -> bool:
        return self.a.is_quantised or self.b.is_quantised

    def scales_sums(self, mfma: Mfma) -> bool:
        """Whether block scales multiply partial sums, because this MFMA cannot apply them."""
        exponents = all(each.scale_type == E8M0 for each in self.inputs)
        return self.has_block_scales and not (exponents and mfma.inputs == "f8f6f4")

    @property
    def layout(self) -> str:
        return "NT"[self.a.k_contiguous] + "TN"[self.b.k_contiguous]

    @property
    def accumulator_type(self) -> Format:
        """Also that of the partial sums of every split. It is as wide as the compute type."""
        return {F64: F64, I8: I32, C64: C64, C128: C128}.get(self.a.mac_type, F32)

    def mfmas(self, arch: str, swapped: bool = False) -> dict[tuple[int, ...], Mfma]:
        """The instructions that multiply its inputs, by (m, n, k, blocks)."""
        a, b = (each.real.stem for each in self.mac_types[:: -1 if swapped else 1])
        suffixes = set() if self.has_mx_scales else {f"{a}_{b}", a if a == b else ""}
        if {a, b} <= set(F8F6F4_STEMS):
            suffixes.add("f8f6f4")
        if "xf32" in suffixes and arch == "gfx950":  # see derive/xf32.py
            suffixes = {"bf16"}
        table = mfma_table(arch, self.is_sparse)
        fitting = (each for each in table.values() if each.inputs in suffixes)
        return {(each.m, each.m, each.k, each.blocks): each for each in fitting}

    @cached_property
    def uses(self) -> Mapping[str, Use]:
        return {use.name: use for use in self.epilogue}

    def axes_of(self, name: str) -> Axes:
        return self.uses[name].axes if name in self.uses else frozenset()

    def types_of(self, name: str) -> tuple[Format, ...]:
        return self.uses[name].types if name in self.uses else ()

    def type_of(self, name: str) -> Format | None:
        return next(iter(self.types_of(name)), None)

    def shaped(self, shape: str) -> list[Use]:
        return [use for use in self.epilogue if TENSORS[use.name].shape == shape]

    @property
    def launch_types(self) -> tuple[Format, ...]:
        """Those of the bias, or of its gradient."""
        return next((x.types for x in self.epilogue if TENSORS[x.name].is_typed_at_launch), ())

    @property
    def is_gradient(self) -> bool:
        return any(TENSORS[name].when.get("Gradient") for name in self.uses)

    @property
    def stage_helpers(self) -> tuple[str, ...]:
        return tuple(role for role, name in STAGE_HELPERS.items() if name in self.uses)

    def with_use(self, use: Use) -> "Problem":
        uses = {**self.uses, use.name: use}
        return replace(self, epilogue=tuple(uses[name] for name in TENSORS if name in uses))

    def with_activation(self, activation_type: str) -> "Problem":
        held = activations_of(activation_type, self.compute_type.name, "e_in" in self.uses)
        return replace(self, activation=activation_type, activations=held)

    def with_stochastic_rounding(self) -> "Problem":
        """Unchanged if it converts neither an input nor D to an 8-bit float."""
        asked = replace(self, stochastic=True)
        return asked if asked.rounded_stochastically else self

    @property
    def rounded_stochastically(self) -> list[str]:
        """Of a, b and d."""
        inputs = zip("ab", self.inputs, strict=True)
        made = {x: each.mac_type for x, each in inputs if each.type.stem in _WIDER_FLOATS}
        narrow = (
            x for x, to in (made | {"d": self.dest_type}).items() if to.stem in ("fp8", "bf8")
        )
        return list(narrow) if self.stochastic else []

    def scales_before_mfma(self, side: int) -> bool:
        """Whether an input's one scale applies before its conversion to a narrower MFMA type."""
        name, operand = f"scale_{'ab'[side]}", self.inputs[side]
        is_scalar = name in self.uses and not self.axes_of(name)
        return is_scalar and operand.type.bits > operand.mac_type.bits

    @cached_property
    def options(self) -> frozenset[str]:
        """The words by which stages and kernel arguments say when they exist."""
        at_launch = self.activation in CHOSEN_AT_LAUNCH
        arguments = 2 if at_launch else ACTIVATIONS[self.activation].arguments
        present = {
            "always": True,
            **dict.fromkeys(self.addressing, True),
            "beta": self.use_beta,
            "stochastic": self.stochastic,
            "mx_a": self.a.scale_block,
            "mx_b": self.b.scale_block,
            "strided_a": self.a.has_strided_scales,
            "strided_b": self.b.has_strided_scales,
            "zero_a": self.a.zero_points,
            "zero_b": self.b.zero_points,
            "metadata": self.is_sparse,
            "activation": self.activation != "none" and "e_in" not in self.uses,
            "activation_type": at_launch,
            "activation_0": arguments > 0,
            "activation_1": arguments > 1,
            "factor_dim": any(len(use.axes) > 1 for use in self.epilogue),
            **{f"vector:{use.name}": use.axes for use in self.epilogue},
        }
        return frozenset((*self.uses, *(option for option, on in present.items() if on)))

    @property
    def stages(self) -> tuple[str, ...]:
        return tuple(
            stage.template
            for stage in STAGES
            if self.options.intersection(stage.when or (each.name for each in stage.tensors))
        )


def epilogue_of(
    settings: Mapping[str, Any], types: Mapping[str, tuple[Format, ...]], compute_type: Format
) -> tuple[Use, ...]:
    """From the values of Tensile's keys, and the formats that each `type_key` names."""
    return tuple(
        Use(name, each.settings[value], types[each.type_key] if each.type_key else (compute_type,))
        for name, each in TENSORS.items()
        if (value := settings.get(each.key)) and each.is_meant_by(settings)
    )


def problem_record(problem: Problem) -> dict[str, Any]:
    """A problem in Tensile's names, with every key that applies. It is also a valid config."""
    record: dict[str, Any] = {
        "OperationType": "GEMM",
        "DataType": _pair_letters(*map(in_memory, problem.mac_types)),
        "DestDataType": problem.dest_type.letter,
        "ComputeDataType": problem.compute_type.letter,
        "TransposeA": problem.a.k_contiguous,
        "TransposeB": not problem.b.k_contiguous,
        "UseBeta": problem.use_beta,
        **({"Sparse": 1 + problem.b.sparse} if problem.is_sparse else {}),
        **({"StochasticRounding": True} if problem.stochastic else {}),
        "Activation": problem.activation != "none",
        "ActivationType": problem.activation,
        **{key: (word in problem.addressing) == on for word, (key, on, _) in ADDRESSING.items()},
    }
    for letter, operand in zip("AB", problem.inputs, strict=True):
        record[f"DataType{letter}"] = operand.type.letter
        record[f"MacDataType{letter}"] = operand.mac_type.letter
        record[f"MXBlock{letter}"] = operand.scale_block
        record[f"SwizzleTensor{letter}"] = operand.swizzled
        if operand.conjugate:
            record[f"ComplexConjugate{letter}"] = True
        if operand.has_strided_scales:
            record[f"MXBlockFree{letter}"] = operand.scale_rows
            record[f"DataTypeMXS{letter}"] = operand.scale_type.letter
            record[f"ScaleZeroPoint{letter}"] = operand.zero_points
    return record | dict(_epilogue_entries(problem))


def _epilogue_entries(problem: Problem) -> Iterator[tuple[str, object]]:
    modes = {key: value for name in problem.uses for key, value in TENSORS[name].when.items()}
    yield from modes.items() if problem.is_gradient else ()
    for name, tensor in TENSORS.items():
        if not tensor.is_meant_by(modes):
            continue
        use = problem.uses.get(name)
        yield tensor.key, tensor.setting_for(use.axes) if use else tensor.off
        if tensor.is_typed_at_launch:
            yield tensor.type_key, [each.letter for each in problem.types_of(name)]
        elif tensor.type_key:
            usual = tensor.usual_type(problem.dest_type, problem.compute_type)
            yield tensor.type_key, (problem.type_of(name) or usual).letter


def problem_of_record(record: Mapping[str, Any]) -> Problem:
    """The reverse of `problem_record`. Raises ValueError, with the key, for anything else."""

    def one_of(key: str, allowed: Any, value: Any = None) -> Any:
        value = record.get(key) if value is None else value
        if value not in list(allowed):
            raise ValueError(f"the problem's {key} is {value!r}")
        return value

    def formats(key: str) -> tuple[Format, ...]:
        letters = record[key] if isinstance(record.get(key), list) else [record.get(key)]
        if not letters:
            raise ValueError(f"the problem's {key} is empty")
        return tuple(_BY_LETTER[one_of(key, _BY_LETTER, letter)] for letter in letters)

    def operand(letter: str) -> Input:
        return Input(
            formats(f"DataType{letter}")[0],
            formats(f"MacDataType{letter}")[0],
            bool(one_of(f"Transpose{letter}", (0, 1))) == (letter == "A"),
            one_of(f"MXBlock{letter}", (0, *WEIGHT_GROUPS)),
            bool(one_of(f"SwizzleTensor{letter}", (0, 1))),
            one_of(f"MXBlockFree{letter}", (None, 1, FP8_BLOCK)) or 1,
            formats(f"DataTypeMXS{letter}")[0] if f"DataTypeMXS{letter}" in record else E8M0,
            bool(one_of(f"ScaleZeroPoint{letter}", (None, 0, 1))),
            one_of("Sparse", (None, 0, 1, 2)) == 1 + (letter == "B"),
            bool(one_of(f"ComplexConjugate{letter}", (None, 0, 1))),
        )

    record = {**{each.key: each.off for each in TENSORS.values()}, **record}
    meant = (each for each in TENSORS.values() if each.is_meant_by(record))
    used = [each for each in meant if one_of(each.key, (each.off, *each.settings))]
    types = {each.type_key: formats(each.type_key) for each in used if each.type_key}
    compute_type = formats("ComputeDataType")[0]
    problem = Problem(
        operand("A"),
        operand("B"),
        formats("DestDataType")[0],
        compute_type,
        bool(one_of("UseBeta", (0, 1))),
        epilogue=epilogue_of(record, types, compute_type),
        addressing=addressing_of(record),
        stochastic=record.get("StochasticRounding") is True,
    )
    return problem.with_activation(one_of("ActivationType", (*ACTIVATIONS, *CHOSEN_AT_LAUNCH)))


def in_memory(mac_type: Format) -> Format:
    """xf32 is a way to multiply; in memory it is f32."""
    return F32 if mac_type == XF32 else mac_type


def _pair_letters(a: Format, b: Format) -> str:
    """Tensile's DataType for the MFMA's two inputs: `H`, or `F8B8N` where they differ."""
    pairs = a != b and a.targets == b.targets and max(a.bits, b.bits) <= 8
    return a.letter.removesuffix("N") + b.letter if pairs else a.letter
