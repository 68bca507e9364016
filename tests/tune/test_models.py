"""Reading a Hugging Face config.json. The expected sizes are worked out from the layers' shapes."""

import json
from collections import Counter

import pytest

from tensilegen.config import read_input
from tensilegen.errors import Error
from tensilegen.tune.gemm import Hints
from tensilegen.tune.sources import read_sources
from tensilegen.tune.workload import read_workload
from tests.manual import blocks, run_examples

LLAMA = {
    "model_type": "llama",
    "hidden_size": 512,
    "intermediate_size": 1280,
    "num_hidden_layers": 3,
    "num_attention_heads": 8,
    "num_key_value_heads": 2,
    "vocab_size": 1001,
    "torch_dtype": "bfloat16",
}
DEEPSEEK = LLAMA | {"model_type": "deepseek_v3", "q_lora_rank": 192, "kv_lora_rank": 128}
DEEPSEEK |= {"qk_nope_head_dim": 32, "qk_rope_head_dim": 16, "v_head_dim": 24}
DEEPSEEK |= {"n_routed_experts": 12, "n_shared_experts": 2, "num_experts_per_tok": 4}
DEEPSEEK |= {"moe_intermediate_size": 96, "first_k_dense_replace": 1}
EXPERTS = {"num_local_experts": 6, "num_experts_per_tok": 2}
PLAIN = {"DataType": "B"}
_COMMON = ("DestDataType", "ComputeDataType", "TransposeA", "TransposeB")


def saved(folder, config):
    (folder / "config.json").write_text(json.dumps(config, indent=2), encoding="utf-8")
    return folder


def gemms(folder, config, tp=1, tokens=(5,)):
    return read_sources([saved(folder, config)], (), Hints(tensor_parallel=tp, tokens=tokens)).gemms


def census(found):
    """As `M N batch K`, then what is special, with the calls of each."""
    words = {"UseBias": "bias", "GroupedGemm": "grouped", "Gated": "gated"}
    words |= {"GatherB": "gather", "ScatterD": "scatter"}
    counts = Counter()
    for gemm in found:
        problem = gemm.problem_type
        special = [word for key, word in words.items() if problem.get(key)]
        special += [problem["ActivationType"]] if "Activation" in problem else []
        special += [] if problem["TransposeA"] else ["NN"]
        assert not problem["TransposeB"]
        counts[" ".join([*map(str, gemm.size), *special])] += gemm.calls
    return counts


def test_llama_on_four_ranks(tmp_path):
    assert census(gemms(tmp_path, LLAMA, tp=4)) == {
        "256 5 1 512": 3,  # two heads of queries, and a copy of one of keys and values
        "512 5 1 128": 3,
        "640 5 1 512": 3,
        "640 5 1 512 gated silu": 3,
        "512 5 1 320": 3,
        "251 5 1 512": 1,
    }


def test_deepseek_on_two_ranks(tmp_path):
    assert census(gemms(tmp_path, DEEPSEEK, tp=2)) == {
        "336 5 1 512": 3,  # both low-rank projections, whole on each rank
        "192 5 1 192": 3,
        "224 5 1 128": 3,
        "512 5 1 96": 3 + 2,  # o_proj, and the shared experts' down_proj
        "1280 5 1 512": 1,
        "1280 5 1 512 gated silu": 1,
        "512 5 1 640": 1,
        "12 5 1 512": 2,
        "96 2 12 512 grouped gather": 2,  # 20 rows over 12 experts
        "96 2 12 512 grouped gated gather silu": 2,
        "512 2 12 48 grouped": 2,
        "512 2 12 48 grouped scatter": 2,
        "192 5 1 512": 2,
        "192 5 1 512 gated silu": 2,
        "501 5 1 512": 1,
    }


def test_gpt2_stores_its_weights_transposed(tmp_path):
    config = {"model_type": "gpt2", "n_embd": 96, "n_head": 4, "n_layer": 2, "n_inner": None}
    assert census(gemms(tmp_path, config | {"activation_function": "gelu_new"})) == {
        "288 5 1 96 bias NN": 2,
        "96 5 1 96 bias NN": 2,
        "384 5 1 96 bias NN": 2,
        "384 5 1 96 bias gelu NN": 2,
        "96 5 1 384 bias NN": 2,
        "50257 5 1 96": 1,
    }


def test_gpt_oss_has_biases_and_a_gate_of_its_own(tmp_path):
    config = LLAMA | EXPERTS | {"model_type": "gpt_oss", "head_dim": 32}
    assert census(gemms(tmp_path, config, tokens=(1,))) == {
        "384 1 1 512 bias": 3,
        "512 1 1 256 bias": 3,
        "6 1 1 512 bias": 3,
        "2560 1 2 512 bias grouped gather": 3,  # one token reaches two experts
        "512 1 2 1280 bias grouped": 3,
        "512 1 2 1280 bias grouped scatter": 3,
        "1001 1 1 512": 1,
    }


@pytest.mark.parametrize(
    ("config", "some"),
    [
        (LLAMA | {"model_type": "qwen2"}, {"768 5 1 512 bias": 3, "512 5 1 512": 3}),
        (LLAMA | {"model_type": "qwen3"}, {"1536 5 1 512": 3, "512 5 1 1024": 3}),
        (
            LLAMA | EXPERTS | {"model_type": "mixtral"},
            {"512 2 6 1280 grouped": 3, "512 5 1 1280": 0},
        ),
        (
            LLAMA
            | {"model_type": "qwen2_moe", "num_experts": 5, "num_experts_per_tok": 3}
            | {"moe_intermediate_size": 64, "shared_expert_intermediate_size": 200}
            | {"mlp_only_layers": [0]},
            {"128 3 5 512 grouped gather": 2, "512 5 1 200": 2, "1 5 1 512": 2, "512 5 1 1280": 1},
        ),
        (
            LLAMA
            | {"model_type": "qwen3_moe", "num_experts": 5, "num_experts_per_tok": 3}
            | {"moe_intermediate_size": 64, "decoder_sparse_step": 2},
            {"512 3 5 64 grouped": 1, "512 5 1 1280": 2, "768 5 1 512": 3},
        ),
        (
            DEEPSEEK | {"model_type": "deepseek_v2", "q_lora_rank": None},
            {"384 5 1 512": 3 + 2, "144 5 1 512": 3, "336 5 1 512": 0},
        ),
        (
            {"model_type": "gemma3", "torch_dtype": "bfloat16", "vision_config": {"hidden_size": 7}}
            | {"text_config": {"model_type": "gemma3_text", "hidden_size": 640}},
            {"4096 5 1 640": 26, "18432 5 1 640 gated gelu": 26, "262208 5 1 640": 1},
        ),
    ],
)
def test_other_families(tmp_path, config, some):
    found = census(gemms(tmp_path, config))
    assert {name: found[name] for name in some} == some


def types(found):
    """By layer, the keys that say how its inputs are stored."""
    return {
        name: {key: value for key, value in gemm.problem_type.items() if key not in _COMMON}
        for gemm in found
        if "Activation" not in gemm.problem_type
        for name in gemm.where.split("(")[-1].rstrip(")").split(", ")
    }


def compressed(weights, inputs=None, ignore=("lm_head",)):
    group = {"targets": ["Linear"], "weights": weights, "input_activations": inputs}
    return {"quant_method": "compressed-tensors", "config_groups": {"g": group}, "ignore": ignore}


def quark(weight, inputs, **more):
    general = {"weight": weight, "input_tensors": inputs}
    return {"quant_method": "quark", "global_quant_config": general, "exclude": ["lm_head"]} | more


def blocks_of(rows, depth, scale):
    keys = {"MXBlockFreeA": rows, "MXBlockFreeB": 1, "MXBlockA": depth, "MXBlockB": depth}
    return keys | {"DataTypeMXSA": scale, "DataTypeMXSB": scale}


FLOAT8 = {"type": "float", "num_bits": 8}
MXFP4 = {"dtype": "fp4", "qscheme": "per_group", "group_size": 32, "scale_format": "e8m0"}
QUARK_FP8 = {"dtype": "fp8_e4m3", "qscheme": "per_tensor"}
INT4 = {"DataType": "B", "DataTypeA": "U4"}


@pytest.mark.parametrize(
    ("quantisation", "keys"),
    [
        ({"quant_method": "fp8"}, {"DataType": "F8", "UseScaleAB": "Scalar"}),
        ({"quant_method": "fbgemm_fp8"}, {"DataType": "F8", "UseScaleAB": "Vector"}),
        (
            {"quant_method": "fp8", "weight_block_size": [128, 128]},
            {"DataType": "F8", **blocks_of(128, 128, "S")},
        ),
        (
            {"quant_method": "fp8", "weight_block_size": [128, 128], "scale_fmt": "ue8m0"},
            {"DataType": "F8", **blocks_of(128, 128, "E8")},
        ),
        ({"quant_method": "gptq", "bits": 4, "group_size": 64}, INT4 | {"MXBlockA": 64}),
        ({"quant_method": "awq"}, INT4 | {"MXBlockA": 128, "ScaleZeroPointA": True}),
        (
            compressed(FLOAT8 | {"strategy": "channel"}, FLOAT8 | {"strategy": "token"}),
            {"DataType": "F8", "UseScaleAB": "Vector"},
        ),
        (
            compressed(
                FLOAT8 | {"strategy": "block", "block_structure": [128, 128]},
                FLOAT8 | {"strategy": "group", "group_size": 128},
            ),
            {"DataType": "F8", **blocks_of(128, 128, "S")},
        ),
        (
            compressed({"type": "int", "num_bits": 4, "strategy": "group", "group_size": 32}),
            INT4 | {"MXBlockA": 32},
        ),
        (
            compressed(FLOAT8 | {"strategy": "channel"}),
            {"DataType": "B", "DataTypeA": "F8", "UseScaleAlphaVec": 1},
        ),
        (quark(MXFP4, MXFP4), {"DataType": "F4", **blocks_of(1, 32, "E8")}),
        (quark(QUARK_FP8, QUARK_FP8), {"DataType": "F8", "UseScaleAB": "Scalar"}),
    ],
)
def test_quantisation(tmp_path, quantisation, keys):
    found = types(gemms(tmp_path, LLAMA | {"quantization_config": quantisation}))
    layers = ("qkv_proj", "o_proj", "gate_up_proj", "down_proj")
    assert found == dict.fromkeys(layers, keys) | {"lm_head": PLAIN}


def test_mxfp4_is_for_the_experts_alone(tmp_path):
    config = LLAMA | EXPERTS | {"model_type": "gpt_oss"}
    found = types(gemms(tmp_path, config | {"quantization_config": {"quant_method": "mxfp4"}}))
    stored = {name: keys.get("DataTypeA") for name, keys in found.items() if "MXBlockA" in keys}
    assert stored == {"experts.gate_up_proj": "F4", "experts.down_proj": "F4"}


@pytest.mark.parametrize(
    ("quantisation", "down", "out"),
    [
        ({"quant_method": "fp8", "ignored_layers": ["model.layers.1.mlp.down_proj"]}, 2, 3),
        ({"quant_method": "fp8", "modules_to_not_convert": ["model.layers.*.self_attn"]}, 3, 0),
        ({"quant_method": "fp8", "modules_to_not_convert": ["layers.2", "down"]}, 2, 2),
        (compressed(FLOAT8, FLOAT8, [r"re:.*layers\.[01]\.self_attn.*"]), 3, 1),
        (
            quark(
                MXFP4,
                MXFP4,
                layer_quant_config={"*mlp*": {"weight": QUARK_FP8, "input_tensors": QUARK_FP8}},
            ),
            3,
            0,
        ),
    ],
)
def test_layers_that_are_stored_otherwise(tmp_path, quantisation, down, out):
    found = gemms(tmp_path, LLAMA | {"quantization_config": quantisation})
    in_fp8 = census(gemm for gemm in found if gemm.problem_type["DataType"] == "F8")
    assert (in_fp8["512 5 1 1280"], in_fp8["512 5 1 512"]) == (down, out)
    assert census(found) == census(gemms(tmp_path, LLAMA))


def test_what_cannot_be_built_is_named_and_the_rest_is_tuned(tmp_path):
    config = LLAMA | {"quantization_config": quark(MXFP4, MXFP4)}
    workload = read_workload([saved(tmp_path, config)], ["gfx942"], hints=Hints(tokens=(1, 7)))
    (job,) = workload.jobs
    assert [shape.size for shape in job.shapes] == [(1001, 1, 1, 512), (1001, 7, 1, 512)]
    assert "(qkv_proj, o_proj, gate_up_proj, down_proj): left out" in workload.warnings[0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"model_type": "bert"}, ":2: the layers of 'bert' are not known"),
        ({"num_attention_heads": 7}, "--tp 2 does not divide the num_attention_heads of 7"),
        ({"num_key_value_heads": 3}, "does not divide the num_key_value_heads"),
        ({"hidden_size": "wide"}, ":3: hidden_size must be"),
        ({"num_hidden_layers": 10**6}, "must be 1 to 1000"),
        ({"model_type": "deepseek_v3"}, "has no qk_nope_head_dim"),
        ({"quantization_config": {"quant_method": "bitsandbytes"}}, "quant_method must be fp8"),
        ({"quantization_config": {"quant_method": "gptq", "bits": 3}}, "bits must be 4 or 8"),
        ({"quantization_config": compressed(FLOAT8, ignore=["re:(.*)*x"])}, "repeats a group"),
        ({"quantization_config": compressed(FLOAT8, ignore=["re:("])}, "no regular expression"),
    ],
)
def test_bad_models(tmp_path, change, message):
    with pytest.raises(Error, match=message):
        gemms(tmp_path, LLAMA | change, tp=2)


def test_the_examples_of_the_manual(tmp_path, monkeypatch):
    page = "docs/workloads.md"
    monkeypatch.chdir(tmp_path)
    (tmp_path / "config.json").write_text(blocks(page, "json")[0], encoding="utf-8")
    (tmp_path / "shapes.csv").write_text(blocks(page, "text")[0], encoding="utf-8")
    assert run_examples(page) == 3
    (tuned,) = (tmp_path / "tuned" / "gfx950").glob("*.yaml")
    found = {row.size for sweep in read_input(tuned).sweeps for row in sweep.tuned}
    assert found >= {(256, 16, 1, 512), (1024, 1, 1, 256), (1024, 16, 1, 256)}
    assert len(found) == 4  # with the model's slowest
