"""tensilegen.torch against PyTorch's own results."""

import ctypes
import os
import re
import shutil
import subprocess
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
import torch
from torch import nn
from torch.library import opcheck
from torch.nn import functional

import tensilegen.torch
from harness import stand_in
from tensilegen import Error, mx, sparse
from tensilegen.torch import Weight, as_array, devices, operators
from tests.export.c.libraries import AWQ, BLOCKS, EXPERTS, GATED
from tests.export.c.programs import output_on_the_emulator
from tests.manual import blocks, run_examples
from tests.support import derived, folder_of, problem, tile

pytestmark = pytest.mark.torch

ARCH, STREAM = "gfx950", 0x7F0012345678
BF16, FP8, E8M0 = torch.bfloat16, torch.float8_e4m3fn, torch.float8_e8m0fnu
BIAS = {"UseBias": 1, "BiasDataTypeList": ["bf16"]}


def folder():
    eight_bits = {"DestDataType": "bf16", **BIAS}
    grouped, rowwise = {"GroupedGemm": True, "GatherB": True}, {"UseScaleAB": "Vector"}
    microscaled = {"DestDataType": "bf16", "MXBlockA": 32, "MXBlockB": 32}
    return folder_of(
        derived(ARCH, problem("TN", "bf16", **BIAS), tile(StreamK=3)),
        derived(ARCH, problem("TN", "bf16", GroupedGemm=True, **BIAS), tile()),
        derived(ARCH, GATED | grouped | BIAS | {"ActivationType": "silu"}, tile()),
        derived(ARCH, EXPERTS, tile()),
        derived(ARCH, AWQ | grouped | {"DataType": "bf16"}, tile(DepthU=128)),
        derived(ARCH, problem("TN", "bf16", DataTypeA="I8", UseScaleAlphaVec=1), tile()),
        derived(ARCH, problem("TN", "bf16", Sparse=1), tile(32)),
        derived(ARCH, problem("TN", "bf16", **rowwise), tile()),
        derived(ARCH, problem("TN", "fp8", **rowwise, **eight_bits, **grouped), tile(32)),
        derived(ARCH, problem("TN", "fp8", **microscaled), tile(128, DepthU=128)),
        derived(ARCH, problem("TN", "fp8", **BLOCKS, **grouped), tile(32, DepthU=128)),
        derived(ARCH, problem("TN", "fp8", **BLOCKS | {"DestDataType": "H"}), tile(32, DepthU=128)),
        derived(ARCH, problem("TN", "F4", **microscaled), tile(128, DepthU=128)),
    )


@pytest.fixture(scope="module")
def ops():
    return tensilegen.torch.load(folder())


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


def whole(*shape, dtype=BF16):
    return torch.randint(-2, 3, shape).to(dtype)


def powers(*shape):
    return 2.0 ** whole(*shape, dtype=torch.float32)


def four_bits(*shape):
    """With zero points, and a scale for each 128 of K."""
    groups = *shape[:-1], shape[-1] // 128
    codes, zeros = torch.randint(16, shape).numpy(), torch.randint(16, groups).numpy()
    return mx.pack(codes.astype(ml_dtypes.uint4), as_array(powers(*groups).to(BF16)), zeros=zeros)


def ends(*numbers):
    return torch.tensor(numbers, dtype=torch.int32)


def exact(result, expected):
    torch.testing.assert_close(result, expected.to(result.dtype), rtol=0, atol=0)


def test_opcheck_passes(ops, monkeypatch):
    """Its schema test cannot compare fp8 tensors on the CPU, so scaled_mm has bf16."""

    def learned(*shape):
        return nn.Parameter(whole(*shape))

    checked = []
    for name in "linear", "scaled_mm", "grouped_mm":
        operator = getattr(torch.ops.tensilegen, name)
        monkeypatch.setattr(operators, name, lambda *x, op=operator: checked.append(opcheck(op, x)))
    experts, indices = nn.Parameter(whole(2, 8, 32).mT), torch.arange(9) % 4
    ops.linear(learned(2, 3, 32), learned(8, 32), learned(8))
    ops.linear(whole(2, 128), Weight(four_bits(8, 128)))
    ops.scaled_mm(whole(5, 32), whole(16, 32).T, torch.ones(5, 1), torch.ones(1, 16))
    ops.grouped_mm(learned(9, 32), experts, ends(4, 9), learned(2, 8))
    ops.grouped_mm(whole(9, 32), experts.data, ends(4, 9), scatter=indices, out_rows=4)
    assert [set(each.values()) for each in checked] == [{"SUCCESS"}] * 5


@pytest.mark.parametrize("x", [(40,), (0, 40), (2, 3, 40), "strided"])
def test_linear_is_pytorchs(ops, x):
    x = whole(40, 6)[:, ::2].T if x == "strided" else whole(*x)
    weight, bias = nn.Parameter(whole(3, 48)[:, :40]), nn.Parameter(whole(3))
    result, expected = ops.linear(x, weight, bias), functional.linear(x, weight, bias)
    exact(result, expected)
    assert result.is_contiguous()


@pytest.mark.parametrize(("of_a", "of_b"), [((), ()), ((16, 1), (1, 16)), ((1, 1), (1, 16))])
def test_scaled_mm_takes_scales_for_tensors_and_rows(ops, of_a, of_b):
    a, b, bias = whole(16, 64, dtype=FP8), whole(16, 64, dtype=FP8).T, whole(16)
    scale_a, scale_b = powers(*of_a), powers(*of_b)
    expected = (a.float() * scale_a) @ (b.float() * scale_b) + bias
    exact(ops.scaled_mm(a, b, scale_a, scale_b, bias), expected)


@pytest.mark.parametrize("is_fp4", [False, True])
def test_scaled_mm_takes_mx_scales(ops, is_fp4):
    def operand(rows):
        codes, scales = torch.randint(0, 8, (rows, 128)), powers(rows, 4)
        values = torch.tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6])[codes]
        pairs = (codes[:, ::2] | codes[:, 1::2] << 4).to(torch.uint8).view(torch.float4_e2m1fn_x2)
        scaled = values * scales.repeat_interleave(32, dim=1)
        return pairs if is_fp4 else values.to(FP8), scales.to(E8M0), scaled

    (a, scale_a, real_a), (b, scale_b, real_b) = operand(5), operand(9)
    exact(ops.scaled_mm(a, b.T, scale_a, scale_b.T), real_a @ real_b.T)


def spread(scales, like):
    """Each block's scale, for each of its elements."""
    for axis in -2, -1:
        if scales.shape[axis] not in (1, like.shape[axis]):
            scales = scales.repeat_interleave(128, axis).narrow(axis, 0, like.shape[axis])
    return scales * like.float()


@pytest.mark.parametrize(("n", "k"), [(130, 256), (130, 128), (16, 64)])
def test_scaled_mm_takes_fp8_blocks(ops, n, k):
    """With one block along K, the shapes are also those of scales for rows or tensors."""
    a, b = whole(5, k, dtype=FP8), whole(n, k, dtype=FP8).T
    scale_a, scale_b = powers(5, -(-k // 128)), powers(-(-n // 128), -(-k // 128)).T
    result = ops.scaled_mm(a, b, scale_a, scale_b, out_dtype=torch.float16)
    exact(result, spread(scale_a, a) @ spread(scale_b, b))


def test_scaled_mm_takes_8_bit_weights_with_a_scale_for_each_output(ops):
    x, weight, scale = whole(5, 64), whole(7, 64, dtype=torch.int8), powers(7).to(BF16)
    exact(ops.scaled_mm(x, weight.T, None, scale), x.float() @ weight.float().T * scale)


def test_a_weight_keeps_its_values_through_casts_and_saving(ops):
    packed, x = four_bits(24, 256), whole(2, 3, 256)
    saved = nn.ModuleList([Weight(packed)]).half().state_dict()
    model = nn.ModuleList([Weight(four_bits(24, 256).T)])
    model.load_state_dict(saved)
    linear = torch.compile(lambda x: ops.linear(x, model[0]), backend="aot_eager", fullgraph=True)
    exact(linear(x), x.double() @ torch.from_numpy(mx.dequantize(packed)).T)


def test_linear_takes_sparse_weights(ops):
    x, pruned = whole(5, 64), sparse.prune(as_array(whole(9, 64)))
    expected = x.float() @ torch.from_numpy(pruned.astype(np.float32)).T
    exact(ops.linear(x, Weight(sparse.pack(pruned))), expected)


def by_group(a, b, offs):
    groups = a.tensor_split(offs[:-1].tolist())
    return torch.cat([rows @ matrix for rows, matrix in zip(groups, b, strict=True)])


@pytest.mark.parametrize(
    ("of_a", "of_b"), [((), (3,)), ((6,), (3, 130)), ((6, 1), (3, 1, 130)), ((6, 2), (3, 2, 2))]
)
def test_grouped_mm_gathers_rows_with_their_scales(ops, of_a, of_b):
    a, b = whole(6, 256, dtype=FP8), whole(3, 130, 256, dtype=FP8).mT
    scale_a, scale_b, offs, gather = (
        powers(*of_a),
        powers(*of_b),
        ends(2, 2, 9),
        torch.arange(9) % 6,
    )
    result = ops.grouped_mm(a, b, offs, scale_a=scale_a, scale_b=scale_b, gather=gather)
    real_a = spread(scale_a.reshape(-1, 1) if len(of_a) < 2 else scale_a, a)
    real_b = spread(scale_b.reshape(3, 1, -1) if len(of_b) < 3 else scale_b, b)
    exact(result, by_group(real_a[gather], real_b, offs))


def test_grouped_mm_takes_4_bit_experts(ops):
    packed, x, offs = four_bits(3, 24, 128), whole(7, 128), ends(3, 3, 7)
    expected = by_group(x.double(), torch.from_numpy(mx.dequantize(packed)).mT, offs)
    exact(ops.grouped_mm(x, Weight(packed), offs), expected)


def swiglu(gate_and_up):
    gate, up = gate_and_up.chunk(2, dim=-1)
    return functional.silu(gate) * up


class GatedMlp(nn.Module):
    def __init__(self):
        super().__init__()
        self.gate_up, self.down = nn.Linear(32, 96, dtype=BF16), nn.Linear(48, 32, dtype=BF16)

    def forward(self, x, ops):
        if ops is None:
            return self.down(swiglu(self.gate_up(x)))
        inner = ops.linear(x, *self.gate_up.parameters(), activation="silu", gated=True)
        return ops.linear(inner, *self.down.parameters())


class Experts(nn.Module):
    """Each token goes to two of four."""

    def __init__(self):
        super().__init__()
        self.router = nn.Parameter(whole(4, 32))
        self.gate_up = nn.Parameter(torch.randn(4, 96, 32, dtype=BF16) / 8)
        self.down = nn.Parameter(torch.randn(4, 32, 48, dtype=BF16) / 8)

    def forward(self, x, ops):
        scores = (ops or functional).linear(x, self.router).float()
        shares, chosen = ((scores + torch.arange(4) / 8) / 8).softmax(-1).topk(2)  # without ties
        experts, order = chosen.flatten().sort(stable=True)
        offs = (experts[:, None] <= torch.arange(4)).sum(0)
        tokens, weights = order // 2, shares.flatten()[order]
        if ops is None:
            rows = by_group(swiglu(by_group(x[tokens], self.gate_up.mT, offs)), self.down.mT, offs)
            return torch.zeros(x.shape).index_add(0, tokens, rows * weights[:, None])
        fused = {"activation": "silu", "gated": True}
        inner = ops.grouped_mm(x, self.gate_up.mT, offs, gather=tokens, **fused)
        return ops.grouped_mm(
            inner, self.down.mT, offs, scatter=tokens, weights=weights, out_rows=len(x)
        )


@pytest.mark.parametrize("backend", [None, "aot_eager"])
@pytest.mark.parametrize("kind", [GatedMlp, Experts])
def test_a_layer_and_its_gradients_match_pytorchs(ops, kind, backend):
    layer, x = kind(), whole(11, 32).requires_grad_()
    ours = torch.compile(layer, backend=backend, fullgraph=True) if backend else layer
    results = ours(x, ops), layer(x, None)
    torch.testing.assert_close(*results, rtol=0.02, atol=0.01)
    gradients = (torch.autograd.grad(each.sum(), [x, *layer.parameters()]) for each in results)
    torch.testing.assert_close(*gradients, rtol=0.03, atol=0.06)


def test_bad_calls_say_why(ops):
    with pytest.raises(Error, match=r"linear takes .* not \(2, 8\), \(4, 9\)"):
        ops.linear(whole(2, 8), whole(4, 9))
    with pytest.raises(Error, match="tensilegen tune"):
        ops.linear(torch.ones(2, 8), torch.ones(4, 8))
    with pytest.raises(Error, match="offsets is float32"):
        ops.grouped_mm(whole(2, 8), whole(1, 4, 8).mT, torch.tensor([2.0]))
    with pytest.raises(Error, match="scatter goes with out_rows"):
        ops.grouped_mm(whole(2, 8), whole(1, 4, 8).mT, ends(2), scatter=ends(0, 0))
    with pytest.raises(Error, match=r"scale_b is \(3,\), and b has 4 columns of 8"):
        ops.scaled_mm(whole(2, 8), whole(4, 8).T, powers(), powers(3))
    with pytest.raises(Error, match="b is on meta"):
        ops.linear(whole(2, 8), whole(4, 8).to("meta"))
    with pytest.raises(Error, match="Weight of an mx"):
        ops.linear(whole(2, 128), four_bits(4, 128))
    with pytest.raises(Error, match="no gradients for scaled or packed"):
        ops.linear(whole(2, 128).requires_grad_(), Weight(four_bits(4, 128))).sum().backward()
    with pytest.raises(Error, match="holds gfx950"):
        tensilegen.torch.load(folder(), arch="gfx942")


@pytest.mark.parametrize("arch", [ARCH])
def test_the_gpu_path_is_captured_on_a_new_stream(gpu, ops, monkeypatch):
    """CPU tensors stand in: their memory is mapped into the device, and they report a stream."""
    held, borrowed = [], devices.on_gpu

    def mapped(tensor):
        storage = tensor.untyped_storage()
        memory = (ctypes.c_uint8 * storage.nbytes()).from_address(storage.data_ptr())
        held.append(tensor)
        start = gpu.memory.map(np.frombuffer(memory, np.uint8), "a tensor", writable=True)
        return borrowed(tensor)._replace(address=start + tensor.data_ptr() - storage.data_ptr())

    x, weight, bias, experts = whole(5, 512), whole(8, 512), whole(8), whole(2, 8, 512).mT
    offs, two = ends(2, 5), torch.tensor(2.0)
    x8, packed, tokens = x.to(FP8), Weight(four_bits(8, 512)), torch.tensor([4, 0, 3, 3, 1])
    rowwise = {"scale_a": powers(5), "scale_b": powers(2)}
    blocks = {"scale_a": powers(5, 4), "scale_b": powers(2, 4, 1)}
    routed = {"scatter": tokens, "weights": powers(5), "out_rows": 6}

    def model():
        return (
            ops.linear(x, weight, bias),
            ops.linear(x, packed),
            ops.linear(x, weight, activation="silu", gated=True),
            ops.scaled_mm(x8, weight.to(FP8).T, two, two),
            ops.grouped_mm(x, experts, offs, **routed),
            ops.grouped_mm(x8, experts.to(FP8), offs, gather=tokens, **rowwise),
            ops.grouped_mm(x8, experts.to(FP8), offs, gather=tokens, **blocks),
        )

    expected = model()
    monkeypatch.setattr(devices, "on_gpu", mapped)
    monkeypatch.setattr(devices, "stream_of", lambda _: 0)
    model()
    gpu.hipDeviceSynchronize()
    monkeypatch.setattr(devices, "stream_of", lambda _: STREAM)
    with gpu.capturing(STREAM) as graph:
        results = model()
    for work in graph:
        work()
    torch.testing.assert_close(results, expected, rtol=0, atol=0)
    assert any(each.dtype == torch.uint8 for each in held)  # the workspace is PyTorch's


def test_the_reference_page_runs(tmp_path, monkeypatch):
    shutil.copytree(folder(), tmp_path / "out")
    monkeypatch.chdir(tmp_path)
    names = {"x": whole(2, 8), "weight": whole(4, 8), "bias": whole(4)}
    expected = functional.linear(*names.values())
    codes, zeros = (torch.randint(2**31, (rows, 2), dtype=torch.int32) for rows in (128, 1))
    names |= {"qweight": codes, "qzeros": zeros, "scales": powers(1, 16).to(BF16)}
    names |= {"hidden": whole(6, 128), "scores": torch.randn(6, 4).softmax(-1)}
    names |= {"gate_up": whole(4, 16, 128) / 16, "down": whole(4, 128, 8)}
    assert run_examples("docs/pytorch.md", names) == 3
    exact(names["y"], expected)
    hidden, real = names["hidden"], torch.from_numpy(mx.dequantize(names["packed"]))
    exact(names["z"], hidden.double() @ real)
    by_expert = swiglu(hidden.float() @ names["gate_up"].float().mT) @ names["down"].float().mT
    shares = torch.zeros(6, 4).scatter(1, names["chosen"], names["shares"])
    expected = (by_expert * shares.T[..., None]).sum(0)
    torch.testing.assert_close(names["out"], expected, rtol=0.02, atol=0.05)


def test_the_manual_goes_from_a_model_to_pytorch_and_to_c(tmp_path, monkeypatch):
    page, names = "docs/serving.md", {"__name__": __name__}
    monkeypatch.chdir(tmp_path)
    Path("config.json").write_text(*blocks(page, "json"))
    Path("down.c").write_text(*blocks(page, "c"))
    assert run_examples(page, names) == 4
    mlp = names["mlp"]
    expected = mlp.down(swiglu(mlp.gate_up(names["x"])))
    torch.testing.assert_close(names["y"], expected, rtol=0.02, atol=0.01)

    command = re.sub(r"(?m)^\./down$", "", blocks(page, "sh")[-1])
    hip = stand_in.compiled().parent
    environment = os.environ | {"LD_RUN_PATH": str(hip)}
    command = command.replace("/opt/rocm/lib", str(hip))
    subprocess.run(command, shell=True, check=True, env=environment)
    assert output_on_the_emulator(ARCH, "./down")[0] == "0x4380\n"
