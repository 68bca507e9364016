"""`export hipblaslt`, judged by the released hipBLASLt and by hipblaslt-bench's own reference."""

import functools
import json
import shutil

import msgpack
import pytest

from harness.rocm import Rocm
from tensilegen.export import export_hipblaslt
from tests.export.libraries import built, exported, logic_file, tuned_for
from tests.export.real_host import Call, Host, read
from tests.stored.library_archive import unpacked_library
from tests.support import problem, tile

pytestmark = pytest.mark.hipblaslt
both_releases = pytest.mark.parametrize("release", ["7.2", "7.1"])

logic = functools.partial(logic_file, "gfx942")
F16 = problem("TN", "f16")
EPILOGUE = {"UseBias": 1, "UseScaleAlphaVec": 1, "Activation": True, "ActivationType": "all"}
SIZE, DEEP, EVEN = (40, 70, 1, 100), (44, 50, 1, 200), (64, 64, 1, 64)
BATCHED, STREAMED = (45, 20, 2, 200), (20, 30, 1, 2100)
SINGLE_KERNEL = {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"}
PLAIN = logic(
    F16,
    [
        (tile(), [SIZE]),
        (tile(GlobalSplitU=3), [DEEP]),
        (tile(AssertSummationElementMultiple=32), [EVEN]),
    ],
)
STREAM_K = logic(F16, [(tile(StreamK=3), [])])


def every_split(arch):
    rows = [
        (tile(GlobalSplitU=0, DirectToLds=1), [SIZE]),
        (tile(GlobalSplitU=3), [DEEP]),
        (tile(**SINGLE_KERNEL), [BATCHED]),
        (tile(StreamK=3), [STREAMED]),
    ]
    return logic_file(arch, F16 | EPILOGUE, rows)


def host_of(*files, release="7.2", **device):
    return Host(exported(*files, release=release), files[0]["ArchitectureName"], release, **device)


def indices_of(host):
    return json.loads((host.export / "tensilegen-export.json").read_bytes())["exported"]


def gsu_of(record):
    return record["sizeMapping"]["globalSplitU"]


@both_releases
@pytest.mark.parametrize(
    ("size", "options", "helpers"),
    [
        (SIZE, "--lda 101 --activation_type swish", []),
        (DEEP, "--bias_vector --activation_type gelu", ["BiasH_HAS_ScaleAlphaVec_PostGSU0_VW4"]),
        (DEEP, "--bias_vector --bias_type f32_r", ["BiasS_HAS_ScaleAlphaVec_PostGSU0_VW4"]),
        (BATCHED, "--ldc 48 --ldd 48 --activation_type clamp --activation_arg2 1", []),
        (STREAMED, "--bias_vector --scaleAlpha_vector --activation_type relu", []),
    ],
)
def test_a_tuned_size_runs_its_solution(arch, release, size, options, helpers):
    run = host_of(every_split(arch), release=release).bench(size, options)
    assert run.solutions == [tuned_for(size, every_split(arch))]
    assert run.kernels[1:] == [f"Cijk_SH_{name}" for name in helpers]


@both_releases
@pytest.mark.parametrize(("m", "width"), [(9, 1), (67, 1), (66, 2), (68, 4)])
def test_a_callers_split_k_and_wgm_hold_for_a_solution_index(release, m, width):
    host, name = host_of(PLAIN, release=release), tuned_for(SIZE, PLAIN)
    options = f"--algo_method index --solution_index {indices_of(host)[name]}"
    run = host.bench((m, 17, 2, 100), f"{options} --api_method cpp --splitk 3 --wgm 2")
    assert run.solutions == [name]
    assert run.kernels[1:] == [f"Cijk_SH_PostGSU0_VW{width}"]


@both_releases
def test_all_algorithms_are_listed_and_those_that_cannot_split_refuse_a_split_k(release):
    file = every_split("gfx942")
    host = host_of(file, release=release)
    assert set(host.bench((9, 9, 1, 70), "--algo_method all").solutions) == set(indices_of(host))
    split = host.bench((9, 9, 1, 70), "--algo_method all --api_method cpp --splitk 2").solutions
    assert set(indices_of(host)) - set(split) == {tuned_for(SIZE, file), tuned_for(STREAMED, file)}


@both_releases
def test_a_tuning_override_file_chooses_the_solution(release, tmp_path):
    host, file, name = host_of(PLAIN, release=release), tmp_path / "tuning", tuned_for(DEEP, PLAIN)
    file.write_text(
        "Git Version: \n"
        "transA,transB,batch_count,m,n,k,a_type,b_type,c_type,compute_type,solution_index\n"
        f"T,N,1,40,70,100,f16_r,f16_r,f16_r,f32_r,{indices_of(host)[name]}\n"
    )
    assert host.bench(SIZE, HIPBLASLT_TUNING_OVERRIDE_FILE=file).solutions == [name]


@both_releases
@pytest.mark.parametrize(
    "variables",
    [
        {},
        {"FIXED_GRID": 1},
        {"FIXED_GRID": 4},
        {"FIXED_GRID": 4, "FULL_TILES": 0},
        {"FIXED_GRID": 31},  # more than there are iterations
        {"DYNAMIC_GRID": 0, "GRID_MULTIPLIER": 2},
        {"DYNAMIC_GRID": 3, "DYNAMIC_WGM": 1},
        {"MAX_CUS": 2},
        {"DATA_PARALLEL": 1},
    ],
    ids=str,
)
def test_stream_k_is_right_on_any_grid_of_the_host(release, variables):
    environment = {f"TENSILE_STREAMK_{name}": value for name, value in variables.items()}
    host = host_of(STREAM_K, release=release, compute_units=4)
    assert len(host.bench((70, 70, 1, 90), **environment).kernels) == 1


@pytest.mark.parametrize("mode", [1, 2, 3])
@pytest.mark.parametrize(
    ("size", "options"), [(STREAMED, ""), (DEEP, "--workspace 0"), ((40, 9, 2, 0), "")]
)
def test_stream_k_needs_no_second_kernel_no_workspace_and_no_k(mode, size, options):
    host = host_of(logic(F16, [(tile(StreamK=mode), [])]))
    assert len(host.bench(size, options, TENSILE_STREAMK_FIXED_GRID=3).kernels) == 1


def test_the_xcd_mapping_holds_on_a_cu_count_that_it_does_not_divide():
    file = logic(F16, [(tile(GlobalSplitU=0, WorkGroupMappingXCC=8), [SIZE])], compute_units=19)
    assert host_of(file, compute_units=19).bench((200, 200, 1, 8)).solutions


@both_releases
def test_fp8_is_served_in_the_targets_own_encoding(arch, release):
    scaled = {"DestDataType": "F8", "UseScaleAB": "Scalar", "UseScaleCD": True, **EPILOGUE}
    file = logic_file(arch, problem("TN", "F8B8", **scaled), [(tile(32, GlobalSplitU=2), [DEEP])])
    host = host_of(file, release=release)
    fnuz = "--a_type f8_fnuz_r --b_type bf8_fnuz_r --c_type f8_fnuz_r --d_type f8_fnuz_r"
    own = fnuz if arch == "gfx942" else fnuz.replace("_fnuz", "")
    assert len(host.bench(DEEP, f"{own} --scaleA 1 --scaleD 1 --bias_vector").kernels) == 2
    assert bool(host.bench(DEEP, fnuz).kernels) == (arch == "gfx942")


_I8 = "--a_type i8_r --b_type i8_r --compute_type i32_r"
_FP8 = "--a_type f8_fnuz_r --b_type f8_fnuz_r --c_type bf16_r --d_type bf16_r"


@pytest.mark.parametrize("split", [{"GlobalSplitU": 2}, {"StreamK": 3}], ids=str)
@pytest.mark.parametrize(
    ("problem_type", "k", "options"),
    [
        (problem("TN", "f64"), 4, "-r f64_r --compute_type f64_r"),
        (problem("TN", "f32", F32XdlMathOp="X"), 8, "-r f32_r --compute_type xf32_r"),
        (problem("TN", "i8", **EPILOGUE), 32, f"{_I8} --c_type i8_r --d_type i8_r"),
        (
            problem("TN", "i8", DestDataType="i32", **EPILOGUE),
            32,
            f"{_I8} --c_type i32_r --d_type i32_r --bias_vector --activation_type relu",
        ),
        (
            problem("TN", "F8", DestDataType="bf16", UseScaleAB="Vector", **EPILOGUE),
            32,
            f"{_FP8} --scaleA 2 --scaleB 2 --bias_vector --bias_type bf16_r",
        ),
        (
            F16 | EPILOGUE | {"DataTypeA": "F8", "UseScaleAB": "Scalar"},
            16,
            "--a_type f8_fnuz_r --compute_type f32_f16_r --scaleA 1",
        ),
        (F16 | EPILOGUE | {"UseE": True}, 16, "--use_e --bias_vector --activation_type gelu"),
    ],
    ids=["f64", "xf32", "i8", "i8 to i32", "vector scales", "mixed inputs", "E"],
)
def test_every_kind_of_problem_splits_k(problem_type, k, options, split):
    host = host_of(logic(problem_type, [(tile(k, **split), [DEEP])]))
    run = host.bench(DEEP, f"{options} --initialization rand_int", TENSILE_STREAMK_FIXED_GRID=3)
    assert len(run.kernels) == split.get("GlobalSplitU", 1)


def test_swizzled_and_plain_weights_each_get_their_own_kernel(arch):
    waves = {"MatrixInstruction": [16, 16, 16, 1, 1, 1, 2, 4, 1]}
    swizzled = logic_file(arch, F16 | {"SwizzleTensorA": True}, [(tile(**waves), [SIZE])])
    assert host_of(swizzled).bench(SIZE, "--swizzleA").solutions
    assert not host_of(swizzled).bench(SIZE).solutions
    assert not host_of(every_split(arch)).bench(SIZE, "--swizzleA").solutions


def test_problem_types_whose_reduce_kernels_would_share_a_name_are_both_right():
    scaled = {"DestDataType": "f16", "UseScaleAB": "Scalar"}
    split = [(tile(32, GlobalSplitU=2), [DEEP])]
    host = host_of(
        logic(problem("TN", "F8", **scaled), split),
        logic(problem("TN", "F8", DataTypeB="f16", **scaled), split),
    )
    options = "--a_type f8_fnuz_r --c_type f16_r --d_type f16_r --scaleA 1 --scaleB 1"
    assert len(host.bench(DEEP, f"{options} --b_type f8_fnuz_r").kernels) == 2
    options += " --compute_input_typeA f8_fnuz_r --compute_input_typeB f8_fnuz_r"
    assert len(host.bench(DEEP, f"{options} --b_type f16_r").kernels) == 1


def test_a_cached_choice_is_right_for_any_beta_activation_and_bias_type():
    narrow = {"UseBeta": False, "UseBias": 2, "BiasDataTypeList": ["f16"], "ActivationType": "relu"}
    host = host_of(logic(F16 | EPILOGUE | narrow, [(tile(GlobalSplitU=0), [])]))
    assert host.bench(SIZE, "--bias_vector --bias_type f32_r --activation_type gelu").solutions


@pytest.mark.parametrize(
    ("more", "split", "options"),
    [
        ({"UseScaleAlphaVec": 1}, {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "SingleBuffer"}, ""),
        ({"UseScaleAlphaVec": 1}, {"StreamK": 3, "StreamKAtomic": 1}, ""),
        ({"UseScaleAlphaVec": 1, "OutputAmaxD": True}, {"StreamK": 3}, "--amaxD"),
    ],
)
def test_a_split_that_the_host_would_launch_wrongly_is_replaced(more, split, options):
    host = host_of(logic(problem("TN", "f32", **more), [(tile(4, **split), [DEEP])]))
    options += " -r f32_r --ldc 48 --ldd 48 --scaleAlpha_vector"
    assert host.bench(DEEP, options, TENSILE_STREAMK_FIXED_GRID=3).solutions


@both_releases
@pytest.mark.parametrize(
    "options",
    [
        "--transB T",
        "-r bf16_r",
        "--bias_vector",
        "--activation_type relu",
        "--scaleA 1",
        "--amaxD",
        "--grouped_gemm",
        "--algo_method index --solution_index 9999",
        "--algo_method index --solution_index 0 --transB T",
    ],
)
def test_a_call_that_nothing_serves_finds_no_solution(release, options):
    assert host_of(STREAM_K, release=release).bench(SIZE, options) == ([], [])


@both_releases
def test_a_solution_that_its_predicates_refuse_is_no_solution(release):
    picky = logic(F16, [(tile(StreamK=3, AssertSummationElementMultiple=32), [EVEN])])
    host = host_of(picky, release=release)
    assert host.bench(SIZE) == ([], [])
    assert host.bench(SIZE, "--requested_solution 4") == ([], [])


def test_the_index_of_another_target_is_no_solution():
    files = STREAM_K, STREAM_K | {"ArchitectureName": "gfx950"}
    for name, index in indices_of(host_of(*files)).items():
        host = Host(exported(*files), "gfx950")
        run = host.bench(SIZE, f"--algo_method index --solution_index {index}")
        assert run.solutions == [name] * ("gfx950" in name)


@both_releases
def test_an_unlisted_size_finds_a_solution_that_takes_it(release):
    sizes = (1, 1, 1, 1), (9, 9, 1, 0), (4097, 33333, 5, 77), (2**20, 2**14, 1, 9)
    calls = [Call(size, workspace) for size in sizes for workspace in (0, 2**27)]
    for call, record in zip(calls, host_of(PLAIN, release=release).choose(*calls), strict=True):
        assert call.size[3] % 32 == 0 or not record["name"].startswith(tuned_for(EVEN, PLAIN))


def test_a_deep_size_is_split_as_far_as_the_workspace_allows():
    deep, needed = (60, 60, 1, 60001), 2 * 32 * 64 * 4 * 3  # the host counts whole tiles
    calls = Call(deep), Call(deep, 0), Call(DEEP, needed), Call(DEEP, needed - 1)
    ample, none, enough, short = map(gsu_of, host_of(PLAIN).choose(*calls))
    assert (ample >= 8, none, enough, short < 3) == (True, 1, 3, True)


def test_sizes_tuned_for_a_cu_count_hold_only_there():
    files = PLAIN, logic(F16, [(tile(WorkGroupMapping=2), [SIZE])], compute_units=80)
    for units, mapping in (80, 2), (304, 8):
        (record,) = host_of(*files, compute_units=units).choose(Call(SIZE))
        assert record["sizeMapping"]["workGroupMapping"] == mapping


def test_a_call_goes_to_a_type_tuned_for_its_size_and_else_to_the_plainest():
    records = host_of(every_split("gfx942"), PLAIN).choose(*map(Call, (SIZE, STREAMED, (9,) * 4)))
    assert [record["problemType"]["useBias"] for record in records] == [0, 1, 0]


_WIDEST_A, _WIDEST_B = ((2**30 - 32 - 1) // (rows - 1) for rows in (32, 64))


@both_releases
@pytest.mark.parametrize(
    ("file", "largest", "too_large"),
    [
        # One K step of a tile spans under 2 GiB.
        (PLAIN, Call(SIZE, lda=_WIDEST_A), Call(SIZE, lda=_WIDEST_A + 1)),
        (PLAIN, Call(SIZE, ldb=_WIDEST_B), Call(SIZE, ldb=_WIDEST_B + 1)),
        (PLAIN, Call(SIZE, ldd=2**31 - 1), Call(SIZE, ldd=2**32)),
        # The host cuts batch strides and the number of threads to 32 bits.
        (PLAIN, Call((2**16, 8, 2, 2**16 - 1)), Call((2**16, 8, 2, 2**16))),
        (PLAIN, Call((8, 2**16, 2, 2**16 - 1)), Call((8, 2**16, 2, 2**16))),
        (PLAIN, Call((2**16 - 1, 2**16, 2, 8)), Call((2**16, 2**16, 2, 8))),
        (PLAIN, Call((1, 1, 2**23, 1)), Call((1, 1, 2**24, 1))),
        # It packs Stream-K's grid into 16 bits, and the iterations count in 32.
        (STREAM_K, Call((1, 1, 65280, 1)), Call((1, 1, 65536, 1))),
        (STREAM_K, Call((1, 1, 1, 2**20)), Call((1, 1, 1, 2**21))),
    ],
)
def test_a_call_too_large_for_its_arguments_finds_no_solution(release, file, largest, too_large):
    served, refused = host_of(file, release=release).choose(largest, too_large)
    assert served
    assert refused is None


@both_releases
def test_a_single_kernel_split_stays_within_the_hosts_counters(release):
    fits, overflows = (1, 1, 409600 // 4, 64), (1, 1, 409600 // 4 + 1, 64)
    host = host_of(logic(F16, [(tile(**SINGLE_KERNEL), [fits, overflows])]), release=release)
    assert list(map(gsu_of, host.choose(Call(fits, 2**62), Call(overflows, 2**62)))) == [2, 1]


def test_a_library_of_the_last_release_exports_and_runs(tmp_path):
    out = tmp_path / "out"
    names = export_hipblaslt(unpacked_library(tmp_path), out, verify=False).exported
    for arch in "gfx942", "gfx950":
        ran = set()
        for dest in "f16_r", "f32_r":
            options = f"--algo_method all --c_type {dest} --d_type {dest}"
            ran.update(Host(out, arch).bench((9, 9, 1, 70), options).solutions)
        assert ran == {name for name in names if name.startswith("f16") and arch in name}


@both_releases
def test_onto_a_real_installation_keeps_its_files_and_numbers_ours_after_its_own(release, tmp_path):
    stock, out = Rocm.of_debian(release).stock_kernels, tmp_path / "out"
    outcome = export_hipblaslt(built(PLAIN), out, stock, verify=False)
    name, mapping = tuned_for(DEEP, PLAIN), "TensileLiteLibrary_lazy_Mapping.dat"
    index = outcome.exported[name]
    run = Host(out, release=release).bench(SIZE, f"--algo_method index --solution_index {index}")
    assert run.solutions == [name]
    assert min(outcome.exported.values()) == {"7.2": 113459, "7.1": 87426}[release]
    assert read(stock / mapping).items() < read(out / mapping).items()
    sizes = {path.name: path.stat().st_size for path in stock.iterdir()}
    assert [name for name in sizes if (out / name).stat().st_size != sizes[name]] == [mapping]
    shutil.rmtree(out)  # most of a gigabyte


def test_onto_a_library_for_the_target_ours_win_their_sizes_and_fill_its_gaps(tmp_path):
    """Debian's library has no gfx942, so another export stands in for it."""
    stock, out = shutil.copytree(exported(STREAM_K), tmp_path / "stock"), tmp_path / "out"
    (stock / "tensilegen-export.json").unlink()
    (stock / "Kernels.so-000-gfx942.hsaco").rename(stock / "Kernels.so-000-gfx942-xnack-.hsaco")
    index = stock / "TensileLibrary_lazy_gfx942.dat"
    index.write_bytes(msgpack.packb(read(index) | {"version": "4"}))
    file = every_split("gfx942")
    ours = export_hipblaslt(built(file), out, stock, verify=False).exported
    host = Host(out)
    assert host.bench(DEEP).solutions == [tuned_for(DEEP, file)]
    assert host.bench(EVEN).solutions == list(indices_of(host_of(STREAM_K)))
    assert host.bench(EVEN, "--bias_vector").solutions[0] in ours
    assert read(out / index.name)["version"] == "4"
    assert len(list(out.glob("*.hsaco"))) == 1
