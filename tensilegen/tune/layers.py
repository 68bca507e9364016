"""The linear layers of a language model, as one rank of a tensor-parallel server runs them.

Projections that share an input are one GEMM, as in vLLM and SGLang.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from tensilegen.config.document import Node, quote
from tensilegen.config.values import Flag, Whole, Word

MAX_LAYERS = 1000

_EXTENT = Whole(1, 2**24)
_ACTIVATION = Word(
    ("silu", "gelu", "relu"),
    {"swish": "silu", **dict.fromkeys(("gelu_new", "gelu_fast", "gelu_pytorch_tanh"), "gelu")},
)

_SIZES = ("vocab_size", "hidden_size", "intermediate_size", "num_hidden_layers")
_HEADS = ("num_attention_heads", "num_key_value_heads", "head_dim")
_OTHER_NAMES = MappingProxyType(
    {"n_embd": "hidden_size", "n_inner": "intermediate_size", "n_layer": "num_hidden_layers"}
    | {"n_head": "num_attention_heads", "activation_function": "hidden_act"}
    | {"hidden_activation": "hidden_act", "torch_dtype": "dtype"}
    | {"num_local_experts": "num_experts", "n_routed_experts": "num_experts"}
    | {"experts_per_token": "num_experts_per_tok"}
)


def _defaults(*numbers: int, **more: object) -> Mapping[str, object]:
    return {"hidden_act": "silu", **dict(zip((*_SIZES, *_HEADS), numbers, strict=False)), **more}


# By model_type, what transformers assumes. A nested text_config leaves out what equals its default.
_QWEN2 = _defaults(151936, 4096, 22016, 32, 32, 32, qkv_bias=True)
_QWEN3 = _defaults(head_dim=128)
_DEEPSEEK = _defaults(q_lora_rank=1536, kv_lora_rank=512)
_FAMILIES = MappingProxyType(
    {
        "llama": _defaults(32000, 4096, 11008, 32, 32),
        "mistral": _defaults(32000, 4096, 14336, 32, 32, 8),
        "mixtral": _defaults(32000, 4096, 14336, 32, 32, 8, num_experts=8, num_experts_per_tok=2),
        "phi3": _defaults(),
        **dict.fromkeys(("qwen2", "qwen2_vl", "qwen2_5_vl"), _QWEN2),
        **dict.fromkeys(("qwen3", "qwen3_vl"), _QWEN3),
        "qwen2_moe": _defaults(qkv_bias=True),
        **dict.fromkeys(("qwen3_moe", "qwen3_vl_moe"), _defaults()),
        **dict.fromkeys(("deepseek_v2", "deepseek_v3", "kimi_k2"), _DEEPSEEK),
        "glm4_moe": _defaults(),
        "gpt_oss": _defaults(head_dim=64, attention_bias=True, mlp_bias=True),
        "gemma": _defaults(256000, 3072, 24576, 28, 16, 16, 256, hidden_act="gelu"),
        "gemma2": _defaults(256000, 2304, 9216, 26, 8, 4, 256, hidden_act="gelu"),
        "gemma3": _defaults(262208, 2304, 9216, 26, 8, 4, 256, hidden_act="gelu"),
        "gpt2": _defaults(50257, hidden_act="gelu", attention_bias=True),
    }
)


@dataclass(frozen=True)
class Linear:
    name: str
    module: str  # in the checkpoint, of its first projection; empty if that is never quantised
    outputs: int
    inputs: int
    bias: bool = False
    activation: str | None = None  # that follows, if a kernel could apply it
    gated: bool = False  # by that activation: half of the outputs are the gate
    experts: int = 0
    experts_a_token: int = 0
    layout: str = "TN"


class LanguageModel:
    def __init__(self, config: Node, ranks: int) -> None:
        self._config, self._ranks = config, ranks
        given = config.mapping("a model's config")
        if "model_type" not in given:
            raise config.error("this model has no model_type")
        self._family = given["model_type"].text("model_type").removesuffix("_text")
        if self._family not in _FAMILIES:
            raise given["model_type"].error(
                f"the layers of {quote(self._family)} are not known; if they are those of one of "
                f"{', '.join(_FAMILIES)}, write that as model_type, and otherwise give a table of "
                "M, N and K"
            )
        defaults = _FAMILIES[self._family]
        keys = {name: replace(config, value=str(value)) for name, value in defaults.items()}
        keys |= given | {
            ours: given[theirs]
            for theirs, ours in _OTHER_NAMES.items()
            if theirs in given and given[theirs].value
        }
        self.keys = {name: node for name, node in keys.items() if node.value is not None}

    def linears(self) -> Iterator[Linear]:
        """Of one forward pass."""
        hidden = self._number("hidden_size")
        layers = self._number("num_hidden_layers", kind=Whole(1, MAX_LAYERS))
        for layer in range(layers):
            attention = self._latent_attention if "kv_lora_rank" in self.keys else self._attention
            feed_forward = self._experts if self._has_experts(layer) else self._dense
            for linear in (*attention(hidden), *feed_forward(hidden)):
                module = linear.module and f"model.layers.{layer}.{linear.module}"
                # GPT-2 stores these weights as [inputs, outputs].
                layout = "NN" if self._family == "gpt2" else "TN"
                yield replace(linear, module=module, layout=layout)
        yield Linear("lm_head", "lm_head", -(-self._number("vocab_size") // self._ranks), hidden)

    def _node(self, name: str) -> Node:
        if name not in self.keys:
            raise self._config.error(f"this model has no {name}")
        return self.keys[name]

    def _number(self, name: str, default: int | None = None, kind: Whole = _EXTENT) -> int:
        if default is not None and name not in self.keys:
            return default
        return kind.read(self._node(name), name)

    def _count(self, name: str) -> int:
        return self._number(name, 0, Whole(0, _EXTENT.high))

    def _flag(self, name: str) -> bool:
        return name in self.keys and Flag().read(self.keys[name], name)

    def _share(self, total: int, name: str) -> int:
        if total % self._ranks:
            raise self._config.error(f"--tp {self._ranks} does not divide the {name} of {total}")
        return total // self._ranks

    def _heads(self) -> int:
        return self._share(self._number("num_attention_heads"), "num_attention_heads")

    def _attention(self, hidden: int) -> Iterator[Linear]:
        heads, all_heads = self._heads(), self._number("num_attention_heads")
        width = self._number("head_dim", hidden // all_heads)
        shared = self._number("num_key_value_heads", all_heads)
        # With fewer heads of keys than ranks, each rank has a copy of one.
        kv_heads = 1 if self._ranks % shared == 0 else self._share(shared, "num_key_value_heads")
        bias = self._flag("attention_bias")
        outputs = (heads + 2 * kv_heads) * width
        yield Linear(
            "qkv_proj", "self_attn.q_proj", outputs, hidden, bias or self._flag("qkv_bias")
        )
        o_bias = bias and self._family != "glm4_moe"
        yield Linear("o_proj", "self_attn.o_proj", hidden, heads * width, o_bias)

    def _latent_attention(self, hidden: int) -> Iterator[Linear]:
        heads, bias = self._heads(), self._flag("attention_bias")
        plain, rotary = self._number("qk_nope_head_dim"), self._number("qk_rope_head_dim")
        values, kv_rank = self._number("v_head_dim"), self._number("kv_lora_rank")
        queries = heads * (plain + rotary)
        if q_rank := self._count("q_lora_rank"):
            yield Linear(
                "qkv_a_proj", "self_attn.q_a_proj", q_rank + kv_rank + rotary, hidden, bias
            )
            yield Linear("q_b_proj", "self_attn.q_b_proj", queries, q_rank)
        else:
            yield Linear("q_proj", "self_attn.q_proj", queries, hidden)
            yield Linear(
                "kv_a_proj", "self_attn.kv_a_proj_with_mqa", kv_rank + rotary, hidden, bias
            )
        yield Linear("kv_b_proj", "self_attn.kv_b_proj", heads * (plain + values), kv_rank)
        yield Linear("o_proj", "self_attn.o_proj", hidden, heads * values, bias)

    def _has_experts(self, layer: int) -> bool:
        listed = self.keys["mlp_only_layers"].items() if "mlp_only_layers" in self.keys else []
        dense = {Whole(0, MAX_LAYERS).read(item, "mlp_only_layers") for item in listed}
        return (
            self._count("num_experts") > 0
            and layer >= self._count("first_k_dense_replace")
            and layer not in dense
            and layer % self._number("moe_layer_freq", 1) == 0
            and (layer + 1) % self._number("decoder_sparse_step", 1) == 0
        )

    def _activation(self) -> str | None:
        if self._family == "gpt_oss":  # its gate is clamped, and interleaved with up
            return None
        return _ACTIVATION.read(self._node("hidden_act"), "hidden_act")

    def _dense(self, hidden: int) -> Iterator[Linear]:
        if self._family != "gpt2":
            yield from self._gated("", "mlp", hidden, self._number("intermediate_size"))
            return
        width = self._share(self._number("intermediate_size", 4 * hidden), "intermediate size")
        yield Linear("c_fc", "mlp.c_fc", width, hidden, True, self._activation())
        yield Linear("c_proj", "mlp.c_proj", hidden, width, True)

    def _gated(self, prefix: str, module: str, hidden: int, total: int) -> Iterator[Linear]:
        width, bias = self._share(total, "intermediate size"), self._flag("mlp_bias")
        up, down = ("w1", "w2") if self._family == "mixtral" else ("gate_proj", "down_proj")
        both = Linear(f"{prefix}gate_up_proj", f"{module}.{up}", 2 * width, hidden, bias)
        yield replace(both, activation=self._activation(), gated=True)
        yield Linear(f"{prefix}down_proj", f"{module}.{down}", hidden, width, bias)

    def _experts(self, hidden: int) -> Iterator[Linear]:
        experts, chosen = self._number("num_experts"), self._number("num_experts_per_tok")
        yield Linear("router", "", experts, hidden, self._family == "gpt_oss")
        own_width = "moe_intermediate_size" in self.keys
        width = self._number("moe_intermediate_size" if own_width else "intermediate_size")
        parent = "block_sparse_moe" if self._family == "mixtral" else "mlp"
        for linear in self._gated("experts.", f"{parent}.experts.0", hidden, width):
            yield replace(linear, experts=experts, experts_a_token=chosen)
        if shared := self._count("n_shared_experts"):
            yield from self._gated("shared.", "mlp.shared_experts", hidden, shared * width)
        if shared := self._count("shared_expert_intermediate_size"):
            yield from self._gated("shared.", "mlp.shared_expert", hidden, shared)
            yield Linear("shared_expert_gate", "", 1, hidden)
