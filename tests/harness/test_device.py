"""The stand-in device: its memory, the images that it loads, and the clients' test data."""

import ctypes
import struct
import zlib

import numpy as np
import pytest
import zstandard

from harness import fill, modules
from harness.gpu import GARBAGE, Gpu
from tensilegen import Error
from tensilegen.toolchain import find_toolchain

pytestmark = pytest.mark.skipif(not find_toolchain().objdump, reason="there is no llvm-objdump")

COPY = """
.amdgcn_target "amdgcn-amd-amdhsa--{arch}"
.globl copy
.type copy, @function
.p2align 8
copy:
    s_load_dwordx4 s[4:7], s[0:1], 0
    v_lshlrev_b32 v0, 2, v0
    s_waitcnt lgkmcnt(0)
    global_load_dword v1, v0, s[4:5]
    s_waitcnt vmcnt(0)
    global_store_dword v0, v1, s[6:7]
    s_endpgm
.rodata
.p2align 6
.amdhsa_kernel copy
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_sgpr 8
    .amdhsa_next_free_vgpr 2
    .amdhsa_accum_offset 4
.end_amdhsa_kernel
"""


@pytest.fixture(scope="module")
def image(arch, toolchain, tmp_path_factory):
    folder = tmp_path_factory.mktemp("copy")
    (folder / "copy.s").write_text(COPY.format(arch=arch))
    toolchain.assemble(folder / "copy.s", folder / "copy.co", arch)
    return (folder / "copy.co").read_bytes()


def call(gpu, name, *arguments):
    """Bytes are passed by address."""
    buffers = [ctypes.create_string_buffer(x) if isinstance(x, bytes) else x for x in arguments]
    return gpu.answer(name, [x if isinstance(x, int) else ctypes.addressof(x) for x in buffers])


def copy_256_bytes(gpu, image, source, target):
    module, _ = call(gpu, "hipModuleLoadData", image)
    assert call(gpu, "hipModuleGetFunction", module, b"other") == (0, "hipErrorNotFound")
    function, _ = call(gpu, "hipModuleGetFunction", module, b"copy")
    arguments = struct.pack("<2Q", source, target)
    call(gpu, "hipModuleLaunchKernel", function, 0, arguments, 16, 0, 1, 1, 1, 64, 1, 1)
    assert not gpu.bugs
    return call(gpu, "hipDeviceSynchronize")[1]


@pytest.mark.parametrize(("cleared", "zeros"), [(None, 0), (100, 100), (256, 256)])
def test_memory_is_garbage_until_it_is_cleared(arch, image, cleared, zeros):
    gpu = Gpu(arch)
    source, target = gpu.hipMalloc(256), gpu.hipMalloc(256)
    gpu.hipMemset(target, 1, 256)
    if cleared:
        gpu.hipMemset(source, 0, cleared)
    assert not copy_256_bytes(gpu, image, source, target)
    assert gpu.bytes_at(target, 256).tolist() == [0] * zeros + [GARBAGE] * (256 - zeros)


@pytest.mark.parametrize("sizes", [(255, 256), (256, 255)])
def test_one_byte_past_an_allocation_is_a_fault(arch, image, sizes):
    gpu = Gpu(arch)
    assert copy_256_bytes(gpu, image, *map(gpu.hipMalloc, sizes)) == "hipErrorIllegalAddress"
    assert gpu.fault.rule == "bounds"


def bundle(entries):
    place = 32 + sum(24 + len(name) for name in entries)
    table = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", len(entries))
    for name, data in entries.items():
        table += struct.pack("<3Q", place, len(data), len(name)) + name.encode()
        place += len(data)
    return table + b"".join(entries.values())


def compressed(data, version, method):
    body = zstandard.compress(data) if method else zlib.compress(data)
    header = struct.Struct({2: "<4sHHIIQ", 3: "<4sHHQQQ"}[version])
    return header.pack(b"CCOB", version, method, header.size + len(body), len(data), 0) + body


@pytest.mark.parametrize("form", [None, (2, 0), (2, 1), (3, 1)])
def test_a_bundle_gives_the_code_of_the_devices_target(arch, image, form):
    prefix = "hipv4-amdgcn-amd-amdhsa--"
    data = bundle({"host-x86_64": b"", f"{prefix}gfx90a": b"other", f"{prefix}{arch}": image})
    read = modules.reader((compressed(data, *form) if form else data) + b"what follows")
    assert modules.code_object(read, arch) == image
    assert modules.code_object(read, {"gfx942": "gfx950", "gfx950": "gfx942"}[arch]) is None


def filled(kind, number, *captured):
    name = (
        f"_Z11fill_kernelI{kind}Z21hipblaslt_init_deviceI{kind}Ev8ABC_dimsEUlmE{number}_EvS4_mmT0_"
    )
    return fill.values(name, 0, 600, lambda count: captured[:count])


def test_the_clients_data_has_their_ranges_and_signs():
    assert set(filled("DF16_", 0).tolist()) == set(range(-2, 3))
    assert set(filled("17hipblaslt_f8_fnuz", 0).astype(int)) == set(range(1, 11))
    assert np.isnan(filled("f", "")).all()
    signs = np.sign(filled("f", 1, 300, 3)).reshape(2, 100, 3)
    assert (signs == np.tile([[-1, 1, -1], [1, -1, 1]], (50, 1))).all()
    np.testing.assert_array_equal(filled("d", 3, 3, 100, 300, 3), np.sin(np.arange(600)))
    with pytest.raises(Error, match="cannot run the compiled-in kernel"):
        filled("f", 99)
