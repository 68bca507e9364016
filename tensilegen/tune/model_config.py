"""Reads the GEMMs of a Hugging Face model's `config.json`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product

from tensilegen.config.document import InputError, Node, parse
from tensilegen.config.sizes import Size
from tensilegen.config.values import Word
from tensilegen.tune.gemm import Gemm, Hints
from tensilegen.tune.layers import LanguageModel, Linear
from tensilegen.tune.operands import DEST_TYPES, TORCH_TYPES, Encoding, problem_type
from tensilegen.tune.quantisation import Scheme, read_quantisation, scheme_of

MAX_CHARACTERS = 16 * 2**20
DEFAULT_TOKENS = (1, 16, 256, 4096)

_DTYPE = Word(("bfloat16", "float16", "float32"))
# A model with a vision tower keeps its text layers under either of the last two.
_PREFIXES = ("model.", "model.language_model.", "language_model.model.")


def model_gemms(lines: Iterable[str], source: str, hints: Hints) -> Iterator[Gemm]:
    root = _parsed(lines, source)
    outer = root.mapping("a model's config")
    text = next((outer[key] for key in ("text_config", "llm_config") if key in outer), root)
    model = LanguageModel(text if text.value else root, hints.tensor_parallel or 1)
    keys = {**{name: node for name, node in outer.items() if node.value}, **model.keys}
    rules = read_quantisation(keys["quantization_config"]) if "quantization_config" in keys else ()
    plain, doubts = _plain_type(keys, hints)

    layers = Counter[tuple[Linear, Scheme | None]]()
    for linear in model.linears():
        names = dict.fromkeys(linear.module.replace("model.", each, 1) for each in _PREFIXES)
        aliases = [*names, f"language_model.{linear.module}"]
        scheme = scheme_of(rules, aliases) if linear.module else None
        layers[replace(linear, module=""), scheme] += 1

    by_type = defaultdict(list)
    for (linear, scheme), count in layers.items():
        for problem in problem_types(linear, scheme, plain, hints):
            by_type[tuple(problem.items())].append((linear, count))
    for entries, alike in by_type.items():
        where = f"{source} ({', '.join(dict.fromkeys(linear.name for linear, _ in alike))})"
        for (linear, count), tokens in product(alike, hints.tokens or DEFAULT_TOKENS):
            yield Gemm(where, dict(entries), size_of(linear, tokens), count, doubts=doubts)


def _parsed(lines: Iterable[str], source: str) -> Node:
    """As YAML, which JSON is a form of, so that errors name their lines."""
    kept, characters = [], 0
    for line in lines:
        kept.append("\n" if line.lstrip().startswith("//") else line)
        characters += len(line)
        if characters > MAX_CHARACTERS:
            raise InputError(f"{source}: larger than the limit of {MAX_CHARACTERS // 2**20} MiB")
    return parse("".join(kept).replace("\t", " ").encode(), source, [])


def _plain_type(keys: Mapping[str, Node], hints: Hints) -> tuple[str, tuple[str, ...]]:
    """That of all which is not quantised, and the doubts about it."""
    if hints.type:
        if hints.type.lower() not in ("bf16", "f16", "f32"):
            raise InputError(
                "for a model, --type is bf16, f16 or f32; its quantization_config says the rest"
            )
        return DEST_TYPES[hints.type.lower()], ()
    for name in "dtype", "torch_dtype":
        if name in keys:
            return TORCH_TYPES[_DTYPE.read(keys[name], name)], ()
    return "B", ("the model names no dtype, so bf16 is tuned; --type chooses another",)


def problem_types(
    linear: Linear, scheme: Scheme | None, plain: str, hints: Hints
) -> Iterator[dict[str, object]]:
    """The layer alone, and with its activation, since a caller may apply that itself."""
    weights = scheme.weights if scheme else Encoding(plain)
    activations = (scheme and scheme.activations) or Encoding(plain)
    dest = DEST_TYPES[hints.dest_type] if hints.dest_type else plain
    problem = problem_type(weights, activations, dest, hints.layout or linear.layout)
    if linear.bias:
        problem["UseBias"] = 1
    if linear.experts:
        problem["GroupedGemm"] = True
    # The first GEMM of an expert layer gathers, and the second scatters.
    is_first = linear.name.endswith("up_proj")
    if linear.experts and is_first and not problem["TransposeB"]:
        problem["GatherB"] = True
    yield problem
    if linear.experts and not is_first:
        yield {**problem, "ScatterD": True, "DestDataType": "S"}
    if linear.activation:
        fused = {**problem, "Activation": True, "ActivationType": linear.activation}
        yield {**fused, "Gated": True} if linear.gated else fused


def size_of(linear: Linear, tokens: int) -> Size:
    """Experts share the tokens evenly: the batch counts those that get any, and N their rows."""
    rows = tokens * (linear.experts_a_token or 1)
    groups = min(linear.experts or 1, rows)
    return Size(linear.outputs, -(-rows // groups), groups, linear.inputs)
