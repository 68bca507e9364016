"""A gated expert layer against PyTorch on the CPU, from weights as checkpoints store them."""

import numpy as np
import pytest
import torch
from torch.nn import functional

from tensilegen import mx
from tests.support import build, problem, tile

pytestmark = pytest.mark.torch
TOKENS, HIDDEN, INNER, EXPERTS, TOP_K = 21, 256, 128, 6, 2
FP4 = (0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6)


def as_numpy(tensor):
    name = str(tensor.dtype).removeprefix("torch.")
    return tensor.contiguous().view(torch.uint8).numpy().view(name)


# Each of these quantises a tensor, and gives its values and our operand.
def bf16(values):
    return values.bfloat16().float(), mx.pack(as_numpy(values.bfloat16()))


def fp8_blocks(values):
    """Weights have a scale for each 128x128, and tokens for each 1x128."""
    blocks = values.unflatten(-1, (-1, 128)).unflatten(-3, (-1, 128 if values.ndim == 3 else 1))
    scales = blocks.abs().amax(dim=(-3, -1), keepdim=True) / 448
    elements = (blocks / scales).to(torch.float8_e4m3fn)
    stored = elements.reshape(values.shape), scales.squeeze((-3, -1))
    packed = mx.pack(*(as_numpy(each) for each in stored))
    return (elements.float() * scales).reshape(values.shape), packed


def mxfp4(values):
    blocks, table = values.unflatten(-1, (-1, 32)), torch.tensor(FP4)
    exponents = blocks.abs().amax(dim=-1, keepdim=True).log2().floor() - 2
    codes = ((blocks / 2**exponents)[..., None] - table).abs().argmin(dim=-1)
    pairs = (codes[..., ::2] | codes[..., 1::2] << 4).flatten(-2).byte()
    packed = mx.from_bytes(pairs.numpy(), (exponents[..., 0] + 127).byte().numpy())
    return (table[codes] * 2**exponents).flatten(-2), packed


BLOCKS = {"DataType": "F8", "MXBlockA": [128, 128], "MXBlockB": 128}
BLOCKS |= {"DataTypeMXSA": "S", "DataTypeMXSB": "S"}
# The problem's keys, the weights, the tokens, and the MFMA's K.
KINDS = {
    "bf16": ({}, bf16, bf16, 16),
    "fp8 blocks": (BLOCKS, fp8_blocks, fp8_blocks, 32),
    "mxfp4 weights": ({"DataTypeA": "F4", "MXBlockA": 32}, mxfp4, bf16, 16),
    "mxfp4": ({"DataType": "F4", "MXBlockA": 32, "MXBlockB": 32}, mxfp4, mxfp4, 128),
}


@pytest.mark.parametrize(
    ("arch", "kind", "activation"),
    [
        *((arch, kind, "silu") for arch in ("gfx942", "gfx950") for kind in list(KINDS)[:3]),
        ("gfx950", "mxfp4", "silu"),
        ("gfx942", "bf16", "gelu"),
    ],
)
def test_the_layer(arch, kind, activation):
    keys, of_weights, of_tokens, k = KINDS[kind]
    torch.manual_seed(0)
    x, packed_x = of_tokens(torch.randn(TOKENS, HIDDEN))
    gate_up, packed_gate_up = of_weights(torch.randn(EXPERTS, 2 * INNER, HIDDEN) / 16)
    down, packed_down = of_weights(torch.randn(EXPERTS, HIDDEN, INNER) / 8)
    logits = torch.randn(TOKENS, EXPERTS).index_fill(1, torch.tensor([2]), -torch.inf)
    shares, chosen = logits.softmax(dim=-1).topk(TOP_K)

    act = {"silu": functional.silu, "gelu": torch.nn.GELU(approximate="tanh")}[activation]
    theirs = torch.zeros(TOKENS, HIDDEN)
    for expert in chosen.unique():
        tokens, place = torch.where(chosen == expert)
        gate, up = functional.linear(x[tokens], gate_up[expert]).chunk(2, dim=-1)
        h, _ = of_tokens((act(gate) * up).bfloat16().float())
        theirs.index_add_(
            0, tokens, functional.linear(h, down[expert]) * shares[tokens, place, None]
        )

    def grouped_gemm(more_keys, a, b, **keywords):
        if arch == "gfx942" and kind == "fp8 blocks":
            a, b = mx.to_fnuz(a), mx.to_fnuz(b)
        problem_type = problem("TN", "B", GroupedGemm=True, DestDataType="B") | keys | more_keys
        ends = chosen.flatten().bincount(minlength=EXPERTS).cumsum(0).int().numpy()
        library = build(arch, problem_type, tile(k, DepthU=128))
        return library.grouped_gemm(a, b.T, ends, **keywords)

    order = chosen.flatten().argsort()
    token_of_row, ours = (order // TOP_K).int().numpy(), np.zeros((TOKENS, HIDDEN), np.float32)
    gates = {"GatherB": True, "Gated": True, "Activation": True, "ActivationType": activation}
    h = grouped_gemm(
        gates, packed_x, packed_gate_up, gather=token_of_row, activation=activation, gated=True
    )
    _, packed_h = of_tokens(torch.from_numpy(h.astype(np.float32)))
    added = {"weights": shares.flatten()[order].numpy(), "scatter": token_of_row, "out": ours}
    grouped_gemm({"ScatterD": True, "DestDataType": "S"}, packed_h, packed_down, **added)

    # An element of h may round the other way, after sums in another order.
    error = np.abs(ours - theirs.numpy())
    assert theirs.abs().median() > 0.05
    assert np.median(error) < 1e-6
    assert error.max() < 2e-3
