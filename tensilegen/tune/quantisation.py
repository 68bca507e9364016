"""Reads a Hugging Face model's `quantization_config`: how each linear layer is stored."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import translate
from types import MappingProxyType

from tensilegen.config.document import Node
from tensilegen.config.values import Flag, Whole, Wholes, Word, is_on
from tensilegen.tune.operands import PER_ROW, PER_TENSOR, Encoding, mx

MAX_PATTERNS = 1000  # with wildcards, in one list
MAX_REPEATS = 5  # in a regular expression; more could take hours to fail

Keys = Mapping[str, Node]

_BLOCK = Wholes((2,), Whole(1, 2**16))
_GROUP = Whole(1, 2**16, also=(-1,))
_INTEGERS = MappingProxyType({"4": "I4", "8": "I8"})
_FLOATS = MappingProxyType({"4": "F4", "8": "F8"})
_QUARK_TYPES = MappingProxyType(
    {"fp8_e4m3": "F8", "fp8_e5m2": "B8", "fp6_e2m3": "F6", "fp6_e3m2": "B6", "fp4": "F4"}
    | {"int8": "I8", "int4": "I4", "uint4": "I4"}
)


@dataclass(frozen=True)
class Scheme:
    weights: Encoding
    activations: Encoding | None = None  # None if they stay as they are


class Modules:
    """The layers that a list names: by whole parts of their names, with `*`, or by `re:`."""

    def __init__(self, names: Iterable[Node | str]) -> None:
        self._plain: set[str] = set()
        self._patterns: list[re.Pattern[str]] = []
        for name in names:
            text = name if isinstance(name, str) else name.text("a module's name")
            if isinstance(name, Node) and len(self._patterns) == MAX_PATTERNS:
                raise name.error(f"more patterns than the limit of {MAX_PATTERNS:,}")
            if isinstance(name, Node) and text.startswith("re:"):
                self._patterns.append(_regular_expression(name, text.removeprefix("re:")))
            elif "*" in text:
                forms = (text, f"*.{text}", f"{text}.*", f"*.{text}.*")
                self._patterns += [re.compile("|".join(map(translate, forms)))]
            else:
                self._plain.add(text.strip("."))

    def __contains__(self, name: str) -> bool:
        parts = name.split(".")
        runs = (parts[start:end] for end in range(len(parts) + 1) for start in range(end))
        return any(".".join(run) in self._plain for run in runs) or any(
            pattern.match(name) for pattern in self._patterns
        )


def _regular_expression(node: Node, text: str) -> re.Pattern[str]:
    if re.search(r"\)[*+{]", text) or len(re.findall(r"[*+{]", text)) > MAX_REPEATS:
        raise node.error(
            f"{node.describe()} repeats a group, or has over {MAX_REPEATS} repeats, the limit"
        )
    try:
        return re.compile(text)
    except (re.error, RecursionError) as error:
        raise node.error(f"{node.describe()} is no regular expression: {error}") from error


Rules = Sequence[tuple[Modules, Scheme | None]]  # the first that names a layer counts
_ALL = Modules(["*"])
_HEAD = Modules(["lm_head"])


def read_quantisation(node: Node) -> Rules:
    keys = _keys(node, "quantization_config")
    if not keys:
        return ()
    if "quant_method" not in keys:
        raise node.error("quantization_config has no quant_method")
    return _METHODS[Word(tuple(_METHODS)).read(keys["quant_method"], "quant_method")](keys)


def scheme_of(rules: Rules, names: Sequence[str]) -> Scheme | None:
    """Of the layer that goes by any of these names."""
    return next((scheme for modules, scheme in rules if any(n in modules for n in names)), None)


def _keys(node: Node, what: str) -> Keys:
    return {name: each for name, each in node.mapping(what).items() if each.value is not None}


def _listed(keys: Keys, *names: str) -> Modules:
    return Modules(item for name in names if name in keys for item in keys[name].items())


def _flag(keys: Keys, name: str, default: bool) -> bool:
    return Flag().read(keys[name], name) if name in keys else default


def _needed(keys: Keys, name: str, within: Node) -> Node:
    if name not in keys:
        raise within.error(f"this quantisation has no {name}")
    return keys[name]


def _choice(node: Node, name: str, choices: Mapping[str, str]) -> str:
    return choices[Word(tuple(choices)).read(node, name)]


def _group(keys: Keys) -> str | tuple[int, int]:
    size = _GROUP.read(keys["group_size"], "group_size") if "group_size" in keys else 128
    return PER_ROW if size == -1 else (1, size)


def _block(node: Node) -> tuple[int, int]:
    rows, depth = _BLOCK.read(node, "the size of a block")
    return rows, depth


def _all_but_head(keys: Keys, scheme: Scheme, modules: Modules = _ALL) -> Rules:
    skipped = _listed(keys, "modules_to_not_convert", "ignored_layers")
    head = scheme if _flag(keys, "lm_head", False) else None
    return (skipped, None), (_HEAD, head), (modules, scheme)


def _fp8(keys: Keys) -> Rules:
    weights = activations = Encoding("F8", PER_TENSOR)
    if "weight_block_size" in keys:
        rows, depth = _block(keys["weight_block_size"])
        powers_of_two = "scale_fmt" in keys and keys["scale_fmt"].text("scale_fmt") == "ue8m0"
        weights = Encoding("F8", (rows, depth), "E8" if powers_of_two else "S")
        activations = replace(weights, scales=(1, depth))
    return _all_but_head(keys, Scheme(weights, activations))


def _fbgemm_fp8(keys: Keys) -> Rules:
    return _all_but_head(keys, Scheme(Encoding("F8", PER_ROW), Encoding("F8", PER_ROW)))


def _packed_integers(keys: Keys, zero_points: bool) -> Rules:
    letters = _choice(keys["bits"], "bits", _INTEGERS) if "bits" in keys else "I4"
    weights = Encoding(letters, _group(keys), unsigned=True, zero_points=zero_points)
    return _all_but_head(keys, Scheme(weights))


def _gptq(keys: Keys) -> Rules:
    """A key of `dynamic` that starts with `-:` is a regular expression for layers to leave out."""
    dynamic = keys["dynamic"].mapping("dynamic") if "dynamic" in keys else {}
    skipped = (replace(n, value=f"re:{key[2:]}") for key, n in dynamic.items() if key[:2] == "-:")
    return (Modules(skipped), None), *_packed_integers(keys, not _flag(keys, "sym", True))


def _awq(keys: Keys) -> Rules:
    return _packed_integers(keys, _flag(keys, "zero_point", True))


def _mxfp4(keys: Keys) -> Rules:
    return _all_but_head(keys, Scheme(mx("F4")), Modules(["experts"]))


def _scheme(
    node: Node, weights: str, inputs: str, operand: Callable[[Node], Encoding]
) -> Scheme | None:
    keys = _keys(node, "a quantisation")
    stored, fed = (
        operand(keys[n]) if n in keys and is_on(keys[n]) else None for n in (weights, inputs)
    )
    return Scheme(stored, fed) if stored else None


def _compressed_tensors(keys: Keys) -> Rules:
    groups = keys["config_groups"].mapping("config_groups") if "config_groups" in keys else {}
    named, general = [], []
    for name, group in groups.items():
        targets = _needed(_keys(group, name), "targets", group).items()
        scheme = _scheme(group, "weights", "input_activations", _compressed_operand)
        named.append((Modules(targets), scheme))
        if any(target.value == "Linear" for target in targets):
            general.append((_ALL, scheme))
    return (_listed(keys, "ignore"), None), *named, *general


def _compressed_operand(node: Node) -> Encoding:
    keys = _keys(node, "a quantisation")
    is_float = "type" in keys and Word(("int", "float")).read(keys["type"], "type") == "float"
    bits = keys.get("num_bits", replace(node, value="8"))
    letters = _choice(bits, "num_bits", _FLOATS if is_float else _INTEGERS)
    strategies = Word(("tensor", "channel", "token", "group", "tensor_group", "block"))
    implied = replace(node, value="group" if "group_size" in keys else "tensor")
    strategy = strategies.read(keys.get("strategy", implied), "strategy")
    scales: str | tuple[int, int] = PER_TENSOR if strategy == "tensor" else PER_ROW
    if strategy == "block":
        scales = _block(_needed(keys, "block_structure", node))
    elif strategy.endswith("group"):
        scales = _group(keys)
    is_mx = is_float and scales == (1, 32)
    scale_type = "F8" if strategy == "tensor_group" else "E8" if is_mx else "S"
    return Encoding(letters, scales, scale_type, not is_float, not _flag(keys, "symmetric", True))


def _quark(keys: Keys) -> Rules:
    if "quant_config" in keys:
        keys = {**keys, **_keys(keys["quant_config"], "quant_config")}
    layers = keys["layer_quant_config"].mapping("a list") if "layer_quant_config" in keys else {}
    general = _needed(keys, "global_quant_config", keys["quant_method"])
    return (_listed(keys, "exclude"), None), *(
        (Modules([name]), _scheme(node, "weight", "input_tensors", _quark_operand))
        for name, node in (*layers.items(), ("*", general))
    )


def _quark_operand(node: Node) -> Encoding:
    keys = _keys(node, "a quantisation")
    dtype = _needed(keys, "dtype", node)
    schemes = Word(("per_tensor", "per_channel", "per_group", "per_block"))
    scheme = schemes.read(_needed(keys, "qscheme", node), "qscheme")
    scales: str | tuple[int, int] = PER_TENSOR if scheme == "per_tensor" else PER_ROW
    if scheme == "per_block":
        scales = _block(_needed(keys, "block_size", node))
    elif scheme == "per_group":
        scales = _group(keys)
    is_e8m0 = "scale_format" in keys and keys["scale_format"].value == "e8m0"
    return Encoding(
        _choice(dtype, "dtype", _QUARK_TYPES),
        scales,
        "E8" if is_e8m0 else "S",
        unsigned=dtype.value == "uint4",
        zero_points=not _flag(keys, "symmetric", True),
    )


_METHODS: Mapping[str, Callable[[Keys], Rules]] = MappingProxyType(
    {"fp8": _fp8, "fbgemm_fp8": _fbgemm_fp8, "gptq": _gptq, "awq": _awq, "mxfp4": _mxfp4}
    | {"compressed-tensors": _compressed_tensors, "quark": _quark}
)
