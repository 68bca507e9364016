"""tensilegen.torch against PyTorch's own results."""

import ctypes
import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn
from torch.library import opcheck
from torch.nn import functional

import tensilegen.torch
from harness import stand_in
from tensilegen import Error
from tensilegen.torch import devices
from tests.export.c.libraries import BLOCKS
from tests.export.c.programs import output_on_the_emulator
from tests.manual import blocks, run_examples
from tests.support import derived, folder_of, problem, tile

pytestmark = pytest.mark.torch

ARCH, STREAM = "gfx950", 0x7F0012345678
BF16, FP8, E8M0 = torch.bfloat16, torch.float8_e4m3fn, torch.float8_e8m0fnu
BIAS = {"UseBias": 1, "BiasDataTypeList": ["bf16"]}


def folder():
    eight_bits = {"DestDataType": "bf16", **BIAS}
    mx = {"DestDataType": "bf16", "MXBlockA": 32, "MXBlockB": 32}
    return folder_of(
        derived(ARCH, problem("TN", "bf16", **BIAS), tile(StreamK=3)),
        derived(ARCH, problem("TN", "bf16", GroupedGemm=True, **BIAS), tile()),
        derived(ARCH, problem("TN", "bf16", UseScaleAB="Vector"), tile()),
        derived(ARCH, problem("TN", "fp8", UseScaleAB="Vector", **eight_bits), tile(32)),
        derived(ARCH, problem("TN", "fp8", **mx), tile(128, DepthU=128)),
        derived(ARCH, problem("TN", "fp8", **BLOCKS), tile(32, DepthU=128)),
        derived(ARCH, problem("TN", "F4", **mx), tile(128, DepthU=128)),
    )


@pytest.fixture(scope="module")
def ops():
    return tensilegen.torch.load(folder())


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


def whole(*shape, dtype=BF16):
    return torch.randint(-2, 3, shape).to(dtype)


def ends(*numbers):
    return torch.tensor(numbers, dtype=torch.int32)


def exact(result, expected):
    torch.testing.assert_close(result, expected.to(result.dtype), rtol=0, atol=0)


def test_opcheck_passes(ops):
    """Its schema test cannot compare fp8 tensors on the CPU, so scaled_mm has bf16 for that."""

    def learned(*shape):
        return nn.Parameter(whole(*shape))

    scales = torch.ones(5, 1), torch.ones(1, 16)
    a, b, operators = whole(5, 32), whole(16, 32).T, torch.ops.tensilegen
    opcheck(operators.linear, (ops.library, learned(2, 3, 32), learned(8, 32), learned(8)))
    experts = nn.Parameter(whole(2, 8, 32).mT)
    opcheck(operators.grouped_mm, (ops.library, learned(9, 32), experts, ends(4, 9), learned(2, 8)))
    opcheck(operators.scaled_mm, (ops.library, a, b, *scales, None, BF16))
    tests = "test_autograd_registration", "test_faketensor", "test_aot_dispatch_dynamic"
    arguments = ops.library, a.to(FP8), b.to(FP8), *scales, None, BF16
    opcheck(operators.scaled_mm, arguments, test_utils=tests)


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
    scale_a, scale_b = (2.0 ** whole(*shape, dtype=torch.float32) for shape in (of_a, of_b))
    expected = (a.float() * scale_a) @ (b.float() * scale_b) + bias
    exact(ops.scaled_mm(a, b, scale_a, scale_b, bias), expected)


@pytest.mark.parametrize("is_fp4", [False, True])
def test_scaled_mm_takes_mx_scales(ops, is_fp4):
    def operand(rows):
        codes, scales = torch.randint(0, 8, (rows, 128)), 2.0 ** whole(rows, 4, dtype=torch.float32)
        values = torch.tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6])[codes]
        pairs = (codes[:, ::2] | codes[:, 1::2] << 4).to(torch.uint8).view(torch.float4_e2m1fn_x2)
        scaled = values * scales.repeat_interleave(32, dim=1)
        return pairs if is_fp4 else values.to(FP8), scales.to(E8M0), scaled

    (a, scale_a, real_a), (b, scale_b, real_b) = operand(5), operand(9)
    exact(ops.scaled_mm(a, b.T, scale_a, scale_b.T), real_a @ real_b.T)


def test_scaled_mm_takes_fp8_blocks(ops):
    a, b = whole(5, 256, dtype=FP8), whole(130, 256, dtype=FP8).T
    scale_a, scale_b = (2.0 ** whole(rows, 2, dtype=torch.float32) for rows in (5, 2))
    of_b = scale_b.repeat_interleave(128, 0).repeat_interleave(128, 1)[:, :130]
    expected = (a.float() * scale_a.repeat_interleave(128, 1)) @ (b.float() * of_b)
    exact(ops.scaled_mm(a, b, scale_a, scale_b), expected)


class GatedMlp(nn.Module):
    def __init__(self):
        super().__init__()
        self.gate_up, self.down = nn.Linear(32, 96, dtype=BF16), nn.Linear(48, 32, dtype=BF16)

    def forward(self, x, ops):
        gate, up = ops.linear(x, self.gate_up.weight, self.gate_up.bias).chunk(2, dim=-1)
        return ops.linear(functional.silu(gate) * up, self.down.weight, self.down.bias)


class Experts(nn.Module):
    """Each token goes to two of four."""

    def __init__(self):
        super().__init__()
        self.router = nn.Parameter(whole(4, 32))
        self.gate_up = nn.Parameter(torch.randn(4, 96, 32, dtype=BF16) / 8)
        self.down = nn.Parameter(torch.randn(4, 32, 48, dtype=BF16) / 8)

    def forward(self, x, ops):
        scores = ops.linear(x, self.router).float() + torch.arange(4) / 8  # without ties
        weights, chosen = (scores / 8).softmax(-1).topk(2)
        experts, order = chosen.flatten().sort(stable=True)
        offs = (experts[:, None] <= torch.arange(4)).sum(0, dtype=torch.int32)
        gate, up = ops.grouped_mm(x[order // 2], self.gate_up.mT, offs).chunk(2, dim=-1)
        rows = ops.grouped_mm(functional.silu(gate) * up, self.down.mT, offs)
        return torch.zeros(x.shape).index_add(0, order // 2, rows * weights.flatten()[order, None])


class PyTorchs:
    linear = staticmethod(functional.linear)

    @staticmethod
    def grouped_mm(a, b, offs):
        groups = a.tensor_split(offs[:-1].tolist())
        return torch.cat([rows @ matrix for rows, matrix in zip(groups, b, strict=True)])


@pytest.mark.parametrize("backend", [None, "aot_eager"])
@pytest.mark.parametrize("kind", [GatedMlp, Experts])
def test_a_layer_and_its_gradients_match_pytorchs(ops, kind, backend):
    layer, x = kind(), whole(11, 32).requires_grad_()
    ours = torch.compile(layer, backend=backend, fullgraph=True) if backend else layer
    results = ours(x, ops), layer(x, PyTorchs)
    torch.testing.assert_close(*results, rtol=0.02, atol=0.01)
    gradients = (torch.autograd.grad(each.sum(), [x, *layer.parameters()]) for each in results)
    torch.testing.assert_close(*gradients, rtol=0.03, atol=0.06)


def test_bad_calls_say_why(ops):
    with pytest.raises(Error, match=r"linear takes .* x is \(2, 8\), weight is \(4, 9\)"):
        ops.linear(whole(2, 8), whole(4, 9))
    with pytest.raises(Error, match="tensilegen tune"):
        ops.linear(torch.ones(2, 8), torch.ones(4, 8))
    with pytest.raises(Error, match="offsets is int64"):
        ops.grouped_mm(whole(2, 8), whole(1, 4, 8).mT, torch.tensor([2]))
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
    eight_bits = x.to(FP8), weight.to(FP8).T

    def model():
        scaled = ops.scaled_mm(*eight_bits, two, two)
        return ops.linear(x, weight, bias), ops.grouped_mm(x, experts, offs), scaled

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
    run_examples("docs/pytorch.md", names)
    exact(names["y"], expected)


def test_the_manual_goes_from_a_model_to_pytorch_and_to_c(tmp_path, monkeypatch):
    page, names = "docs/serving.md", {"__name__": __name__}
    monkeypatch.chdir(tmp_path)
    Path("config.json").write_text(*blocks(page, "json"))
    Path("down.c").write_text(*blocks(page, "c"))
    assert run_examples(page, names) == 4
    mlp = names["mlp"]
    gate, up = mlp.gate_up(names["x"]).chunk(2, dim=-1)
    torch.testing.assert_close(
        names["y"], mlp.down(functional.silu(gate) * up), rtol=0.02, atol=0.01
    )

    command = re.sub(r"(?m)^\./down$", "", blocks(page, "sh")[-1])
    hip = stand_in.compiled().parent
    environment = os.environ | {"LD_RUN_PATH": str(hip)}
    command = command.replace("/opt/rocm/lib", str(hip))
    subprocess.run(command, shell=True, check=True, env=environment)
    assert output_on_the_emulator(ARCH, "./down")[0] == "0x4380\n"
