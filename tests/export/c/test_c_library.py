"""`export c`: its programs run through the stand-in runtime, and agree with Python."""

import json
import shutil

import numpy as np
import pytest
from click.testing import CliRunner

from harness import stand_in
from harness.client import Child
from harness.fixtures import gpu
from tensilegen.cli import main
from tensilegen.export.c.tables import TYPES
from tensilegen.isa.formats import BF16, F16, F32
from tests.export.c import binding, libraries
from tests.export.c.binding import Args, Handle, Matrix, Vector
from tests.export.c.comparison import outcomes
from tests.export.c.programs import (
    CPP,
    HAMMER,
    SANITISED,
    THREADS,
    compiled,
    exported,
    output_on_the_emulator,
    run,
)
from tests.hip.tensors import Interface
from tests.support import derived, folder_of, problem, tile

__all__ = ["gpu"]
pytestmark = pytest.mark.usefixtures("gpu")

STREAM = 0x7F0012345678


def example_of(library, **how):
    out = exported(library)
    return compiled(out, (out / "example.c",), **how)


def test_the_example_is_right_under_the_sanitisers(arch):
    program = example_of(libraries.for_the_example(arch), flags=SANITISED)
    output, device = output_on_the_emulator(arch, program)
    for kind in (
        "fused",
        "long K",
        "grouped",
        "gated",
        "block-scaled",
        "u4",
        *["fp4"] * (arch == "gfx950"),
    ):
        assert kind in output
    assert len(device.launches) > output.count("ok: ")  # split-K has a second kernel
    assert not device.allocations
    assert not device.modules


@pytest.mark.parametrize("arch", ["gfx942"])
def test_the_example_is_right_as_cpp_and_notices_a_wrong_result(arch):
    program = example_of(folder_of(derived(arch, libraries.PLAIN, tile())), compiler=CPP)
    assert output_on_the_emulator(arch, program, 8)[0].count("ok: ") == 8
    failed = Child(binding.Recorder(arch), [program], {})
    assert "the result is wrong" in failed.finish().output


@pytest.mark.parametrize("arch", ["gfx942"])
def test_threads_share_a_handle_without_a_race(arch):
    out = exported(folder_of(derived(arch, libraries.PLAIN, tile(StreamK=3))))
    program = compiled(out, HAMMER, THREADS)
    assert int(run("setarch", "-R", program, "94", "8", "1200", "300")) > 0


@pytest.mark.parametrize("arch", ["gfx942"])
def test_cmake_builds_installs_and_finds_it(arch, tmp_path):
    if not shutil.which("cmake"):
        pytest.skip("needs cmake")
    out = shutil.copytree(
        exported(folder_of(derived(arch, libraries.PLAIN, tile()))), tmp_path / "a folder"
    )
    user, prefix = tmp_path / "user", tmp_path / "prefix"
    hip = f"-DHIP_LIBRARY={stand_in.compiled()}"
    run("cmake", "-S", out, "-B", out / "build", hip, "-DCMAKE_BUILD_TYPE=Debug")
    run("cmake", "--build", out / "build")
    run("cmake", "--install", out / "build", "--prefix", prefix)
    user.mkdir()
    shutil.copy(out / "example.c", user)
    (user / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.21)\nproject(user C)\nfind_package(tensilegen REQUIRED)\n"
        "add_executable(user example.c)\ntarget_link_libraries(user tensilegen::tensilegen)\n"
    )
    run("cmake", "-S", user, "-B", user / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", user / "build")
    assert "ok: " in output_on_the_emulator(arch, user / "build/user")[0]


@pytest.mark.parametrize("compute_units", [None, 20])
def test_c_and_python_choose_and_pack_alike(arch, compute_units):
    found = list(outcomes(libraries.varied(arch), arch, 120, compute_units=compute_units))
    for _, named in found:
        assert named.from_c == named.from_python, named.call
    assert [bool(each.from_c) for each, _ in found] == [bool(each.match) for each, _ in found]
    # Rounding may part two estimates that are all but equal.
    assert sum(each.from_c != each.from_python for each, _ in found) <= 2
    assert 60 < sum(bool(each.from_c) for _, each in found) < 120


def code_of(held):
    return TYPES.index(held) + 1


class Product:
    """An f16 call that Stream-K serves, on the device."""

    def __init__(self, gpu, m=20, n=9, k=256):
        rng = np.random.default_rng(0)
        a, b = (rng.integers(-2, 3, (rows, k)).astype(np.float16) for rows in (m, n))
        self.expected, f16 = a @ b.T, code_of(F16)
        self.d = Interface(gpu, np.zeros((m, n), np.float16))
        self.args = Args(m, n, k, 1, alpha=1, workspace=gpu.hipMalloc(2**20), workspace_bytes=2**20)
        self.args.a_block = self.args.b_block = 1, 32
        self.args.a = Matrix(Interface(gpu, a).address, f16, k, 1)
        self.args.b = Matrix(Interface(gpu, b).address, f16, 1, k)
        self.args.d = Matrix(self.d.address, f16, n, 1)


def test_a_graph_captures_even_the_first_call(gpu):
    handle, it = Handle(libraries.varied(gpu.arch)), Product(gpu)
    with gpu.capturing(STREAM) as graph:
        assert handle.gemm(it.args, STREAM).code == binding.OK
    for _ in range(2):
        it.d.set(0)
        for work in graph:
            work()
        np.testing.assert_array_equal(it.d.get(), it.expected)


def test_each_stream_has_flags_of_its_own(gpu):
    handle, it = Handle(libraries.varied(gpu.arch), streams=2), Product(gpu)
    manifest = json.loads((libraries.varied(gpu.arch) / "manifest.json").read_bytes())
    name = next(each["name"] for each in manifest["solutions"] if each["launch"]["stream_k"])
    it.args.solution = name.encode()
    codes = [handle.gemm(it.args, stream).code for stream in (0, STREAM, 0, STREAM + 8)]
    assert codes == [binding.OK] * 3 + [binding.TOO_MANY_STREAMS]
    handle.forget_stream(STREAM)
    assert handle.gemm(it.args, STREAM + 8).code == binding.OK
    first, second, third, fourth = (launch.arguments for _, launch in gpu.launches)
    assert first == third != second == fourth


@pytest.mark.parametrize(
    ("member", "value", "code", "words"),
    [
        ("m", -1, binding.INVALID_ARGUMENT, "a size is negative"),
        ("a.type", 99, binding.INVALID_ARGUMENT, "type is unknown"),
        ("a.data", None, binding.INVALID_ARGUMENT, "no data"),
        ("a.row_stride", -256, binding.INVALID_ARGUMENT, "stride is negative"),
        ("d.row_stride", 8, binding.INVALID_ARGUMENT, "share memory"),
        ("beta", 1, binding.INVALID_ARGUMENT, "c is needed"),
        ("activation", 99, binding.INVALID_ARGUMENT, "activation is unknown"),
        ("workspace", 8, binding.INVALID_ARGUMENT, "aligned to 16"),
        ("solution", b"absent", binding.INVALID_ARGUMENT, "no solution has that name"),
        ("gather", 64, binding.INVALID_ARGUMENT, "need group_ends"),
        ("bias", Vector(64, code_of(F32), 0), binding.INVALID_ARGUMENT, "along M or N"),
        ("scale_a", Vector(64, code_of(F32), 0, 1), binding.INVALID_ARGUMENT, "batch stride"),
        ("stochastic", 1, binding.NO_SOLUTION, "StochasticRounding"),
        ("a_metadata", Matrix(64, code_of(F16), 32, 1), binding.NO_SOLUTION, "sparse metadata"),
        ("a.type", code_of(BF16), binding.NO_SOLUTION, "types of a and b"),
        ("a.row_stride", 255, binding.NO_SOLUTION, "layouts"),
        ("alpha", 1e300, binding.NO_SOLUTION, "does not fit the compute type"),
        ("bias", Vector(64, code_of(F32), 1), binding.NO_SOLUTION, "epilogue"),
        ("group_ends", 64, binding.NO_SOLUTION, "GroupedGemm"),
    ],
)
@pytest.mark.parametrize("arch", ["gfx942"])
def test_a_bad_call_launches_nothing_and_says_why(gpu, member, value, code, words):
    handle, args = Handle(libraries.varied(gpu.arch)), Product(gpu).args
    owner, _, name = member.rpartition(".")
    setattr(getattr(args, owner) if owner else args, name, value)
    status = handle.gemm(args)
    assert (status.code, gpu.launches) == (code, [])
    assert words in status.message.decode()


@pytest.mark.parametrize("arch", ["gfx942"])
def test_devices_and_hips_errors_are_reported(gpu):
    library = libraries.varied(gpu.arch)
    gpu.failing["hipMalloc"] = "hipErrorOutOfMemory"
    failed = Handle(library).created
    assert (failed.code, failed.message) == (binding.HIP_ERROR, b"hipErrorOutOfMemory")
    assert not gpu.modules
    gpu.failing.clear()
    handle, gpu.current = Handle(library), 3
    assert handle.gemm(Product(gpu).args).code == binding.WRONG_DEVICE
    gpu.capability = 95
    assert Handle(library).created.message == b"the library has kernels only for gfx942"


@pytest.mark.parametrize("arch", ["gfx942"])
def test_the_command_leaves_out_what_c_cannot_serve(arch, tmp_path):
    pointers = derived(arch, problem("TN", "f16", StridedBatched=False), tile())
    complex_one = derived(arch, problem("TN", "C"), tile(4))
    library = folder_of(derived(arch, libraries.PLAIN, tile()), pointers, complex_one)
    result = CliRunner().invoke(main, ["export", "c", str(library), "-o", str(tmp_path)])
    assert f"left out {pointers.name}: the C library has no pointer arrays" in result.output
    assert f"left out {complex_one.name}: the C library has no complex types" in result.output
    assert "1 solution in" in result.output
    assert pointers.name not in (tmp_path / "src/tables.c").read_text()
