"""The epilogue as one table: its stages in hipBLASLt's order, and the tensors that each takes."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from tensilegen.isa.formats import Format

M, N = 0, 1  # the axes of D
Axes = frozenset[int]
_SCALAR, _ALONG_M, _ALONG_N, _EITHER = (frozenset(axes) for axes in ((), (M,), (N,), (M, N)))
_FLAG: Mapping[object, Axes] = {True: _SCALAR}
_AXIS_CODES: Mapping[object, Axes] = {1: _ALONG_M, 2: _ALONG_N, 3: _EITHER}
# The keys that decide which tensor another key means, with their defaults.
MODES: Mapping[str, object] = MappingProxyType({"Gradient": False, "BiasSrc": "D"})
_FORWARD, _BACKWARD = {"Gradient": False}, {"Gradient": True}
_AXIS_HELP = "0 none, 1 along M, 2 along N, 3 chosen at launch."


class EpilogueTensor(NamedTuple):
    """An optional input or output. Its name is `gemm`'s keyword and the kernel's argument.

    A null pointer skips it. A `scale` is one number, or with axes one for each row or column; a
    `vector` always lies along an axis; a `matrix` is shaped like D; a `reduction` is one number
    that all of D goes into; a `sum` is a vector that receives the sums over a matrix's other axis.
    """

    name: str
    shape: Literal["scale", "vector", "matrix", "reduction", "sum"]
    key: str  # of Tensile's ProblemType
    settings: Mapping[object, Axes]  # the key's values that turn it on
    meaning: str
    type_key: str = ""  # without one it has the compute type
    is_output: bool = False
    is_added: bool = False  # rather than multiplied
    is_typed_at_launch: bool = False  # type_key holds a list
    is_batched: bool = False  # a vector with a batch stride
    swaps_with: str = ""  # when A and B change places
    when: Mapping[str, object] = MappingProxyType({})  # what the MODES must be for `key` to mean it

    def is_meant_by(self, settings: Mapping[str, object]) -> bool:
        return all(settings.get(key, MODES[key]) == value for key, value in self.when.items())

    @property
    def off(self) -> object:
        """The key's value without the tensor: False, 0 or an empty string."""
        return type(next(iter(self.settings)))()

    def setting_for(self, axes: Axes) -> object:
        return next(value for value, offered in self.settings.items() if offered == axes)

    def usual_type(self, dest_type: Format, compute_type: Format) -> Format:
        return dest_type if self.shape == "matrix" else compute_type


class Stage(NamedTuple):
    template: str  # in templates/stage
    tensors: tuple[EpilogueTensor, ...] = ()
    # The stage runs if the problem has one of these options, and by default one of its tensors.
    when: tuple[str, ...] = ()
    helper: str = ""  # the role of a kernel that finishes its work, after all others
    halves_rows: bool = False  # for the stages that follow


_SCALE_AB = "Scales for A and B: one each, or one a row."
_SCALE_CD = "Scales for C and D."
_BIAS = f"A bias vector: {_AXIS_HELP} With Gradient, it receives the bias gradient."
_E = "Also stores the value before the activation. With Gradient, reads it."


def _bias_gradient(source: str, settings: Mapping[object, Axes], twin: str = "") -> EpilogueTensor:
    return EpilogueTensor(
        f"bgrad_{source.lower()}",
        "sum",
        "UseBias",
        settings,
        _BIAS,
        "BiasDataTypeList",
        is_output=True,
        is_typed_at_launch=True,
        is_batched=True,
        swaps_with=twin,
        when={**_BACKWARD, "BiasSrc": source},
    )


# fmt: off
STAGES = (
    Stage("alpha", when=("always",), tensors=(
        EpilogueTensor("scale_a", "scale", "UseScaleAB", {"Scalar": _SCALAR, "Vector": _ALONG_M},
                       _SCALE_AB, swaps_with="scale_b"),
        EpilogueTensor("scale_b", "scale", "UseScaleAB", {"Scalar": _SCALAR, "Vector": _ALONG_N},
                       _SCALE_AB, swaps_with="scale_a"),
    )),
    Stage("scale_vectors", when=("vector:scale_a", "alpha_vector"), tensors=(
        EpilogueTensor("alpha_vector", "vector", "UseScaleAlphaVec", _AXIS_CODES,
                       f"A vector that multiplies alpha: {_AXIS_HELP}"),
    )),
    Stage("beta", when=("beta",), tensors=(
        EpilogueTensor("scale_c", "scale", "UseScaleCD", _FLAG, _SCALE_CD),
    )),
    Stage("bias", (
        EpilogueTensor("bias", "vector", "UseBias", _AXIS_CODES, _BIAS, "BiasDataTypeList",
                       is_added=True, is_typed_at_launch=True, is_batched=True, when=_FORWARD),
    )),
    Stage("store_e", (
        EpilogueTensor("e", "matrix", "UseE", _FLAG, _E, "DataTypeE", is_output=True,
                       when=_FORWARD),
    )),
    Stage("split_gate", when=("gated",), halves_rows=True),
    Stage("activation", when=("activation",)),
    Stage("gate", when=("gated",)),
    Stage("derivative", (
        EpilogueTensor("e_in", "matrix", "UseE", _FLAG, _E, "DataTypeE", when=_BACKWARD),
    )),
    Stage("amax", (
        EpilogueTensor("amax", "reduction", "OutputAmaxD", _FLAG,
                       "Also stores the largest magnitude in D.", "DataTypeAmaxD", is_output=True),
    )),
    Stage("scale_d", (
        EpilogueTensor("scale_d", "scale", "UseScaleCD", _FLAG, _SCALE_CD),
    )),
    Stage("scatter", when=("scatters",)),
    Stage("sum_d", (_bias_gradient("D", {1: _ALONG_M, 2: _ALONG_N}),), helper="sum"),
    Stage("sum_inputs", (
        _bias_gradient("A", {1: _ALONG_M}, "bgrad_b"),
        _bias_gradient("B", {1: _ALONG_N}, "bgrad_a"),
    )),
    Stage("store_d", when=("always",)),
)
# fmt: on

TENSORS = MappingProxyType({tensor.name: tensor for stage in STAGES for tensor in stage.tensors})
# Each helper's role, and the tensor without which a call does not launch it.
STAGE_HELPERS = MappingProxyType({s.helper: s.tensors[0].name for s in STAGES if s.helper})
# Those that scale the product or C. An atomic sum cannot start from beta times C if one is given.
SUM_FACTORS = ("scale_a", "scale_b", "alpha_vector", "scale_c")


class Activation(NamedTuple):
    arguments: int = 0
    piecewise_linear: bool = True  # the others are built on v_exp_f32, and exist in f32 only
    is_derivative: bool = False  # it is taken at `e_in`, and multiplies the value


ACTIVATIONS = MappingProxyType(
    {
        "none": Activation(),
        "abs": Activation(),
        "clippedrelu": Activation(arguments=2),
        "gelu": Activation(piecewise_linear=False),
        "leakyrelu": Activation(arguments=1),
        "relu": Activation(),
        "sigmoid": Activation(piecewise_linear=False),
        "tanh": Activation(arguments=2, piecewise_linear=False),
        "geluscaling": Activation(arguments=1, piecewise_linear=False),
        "silu": Activation(piecewise_linear=False),
        "swish": Activation(arguments=1, piecewise_linear=False),
        "clamp": Activation(arguments=2),
        "dgelu": Activation(piecewise_linear=False, is_derivative=True),
        "drelu": Activation(is_derivative=True),
    }
)
CHOSEN_AT_LAUNCH = ("all", "hipblaslt_all")


def activations_of(activation_type: str, compute_type: str, backward: bool) -> tuple[str, ...]:
    """The activations in a kernel, from its ActivationType and the name of its compute format."""
    if activation_type not in CHOSEN_AT_LAUNCH:
        return (activation_type,)
    return tuple(
        name
        for name, kind in ACTIVATIONS.items()
        if (kind.piecewise_linear or compute_type == "f32")
        and (name == "none" or kind.is_derivative == backward)
    )
