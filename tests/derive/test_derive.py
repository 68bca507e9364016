"""Derived parameters, and the rules that reject."""

import pytest

from tensilegen.codegen import generate
from tensilegen.errors import Rejected
from tests.support import derived, problem, tile

TN = problem("TN", "f16")


def shaped(*items, depth=64, **more):
    return {"MatrixInstruction": list(items), "DepthU": depth, **more}


def explained(solution):
    return {key: value for key, value, _ in solution.explain()}


LARGE = shaped(16, 16, 16, 1, 1, 8, 8, 2, 2, PrefetchGlobalRead=2)


def test_matrix_instruction_gives_the_tile_and_the_waves(arch):
    values = explained(
        derived(arch, TN, shaped(16, 16, 4, 4, 2, 3, 1, 1, 2, depth=32, LocalSplitU=2))
    )
    assert (values["MacroTile0"], values["MacroTile1"]) == (96, 64)
    assert (values["NumThreads"], values["WorkGroup"]) == (256, [32, 4, 2])
    assert values["LoopIters"] == 4


def test_two_buffers_are_not_rounded_to_a_power_of_two(arch):
    values = explained(derived(arch, TN, shaped(16, 16, 16, 1, 1, 5, 3, 2, 2, depth=64)))
    block = values["LdsOffsetA_Blk"]
    assert (160 + 96) * 128 <= block < (160 + 96) * 128 * 1.3
    assert values["LdsOffsetB_Blk"] == block + values["LdsOffsetB"]
    assert values["LdsNumBytes"] == 2 * block


def test_a_tile_that_fills_lds_is_swizzled_not_padded():
    values = explained(derived("gfx942", TN, LARGE | {"1LDSBuffer": -1}))
    assert (values["LdsNumBytes"], values["NumLdsBlk"], values["LdsPadA"]) == (65536, 1, 0)
    assert values["LdsSwizzleA"]
    assert explained(derived("gfx950", TN, LARGE | {"1LDSBuffer": -1}))["NumLdsBlk"] == 2


def test_both_operands_in_registers_take_no_lds(arch):
    values = explained(
        derived(arch, TN, tile(DirectToVgprA=1, DirectToVgprB=1, PrefetchGlobalRead=2))
    )
    assert values["LdsOffsetA_Blk"] == values["LdsOffsetB_Blk"] == values["LdsNumBytes"] == 0


def test_stream_k_turns_gsu_off_with_a_note(arch):
    asked = tile(StreamK=3, GlobalSplitU=4, GlobalSplitUAlgorithm="SingleBuffer")
    solution = derived(arch, TN, asked)
    assert (solution.parameters.gsu, solution.parameters.gsu_algorithm) == (0, "MultipleBuffer")
    assert [note.split()[2] for note in solution.notes] == ["GlobalSplitU", "GlobalSplitUAlgorithm"]


def test_a_width_that_does_not_fit_is_lowered_with_a_note(arch):
    solution = derived(arch, TN, tile(VectorWidthB=8))
    assert explained(solution)["VectorWidthB"] == 2
    assert any("VectorWidthB 8 becomes 2" in note for note in solution.notes)


def test_an_operand_with_8_byte_loads_leaves_direct_to_lds_to_the_other(arch):
    solution = derived(arch, TN, tile(DirectToLds=1, GlobalReadVectorWidthB=4))
    assert (explained(solution)["DirectToLdsA"], explained(solution)["DirectToLdsB"]) == (
        True,
        False,
    )
    assert any("leaves out B" in note for note in solution.notes)


def test_a_kernel_at_the_edge_of_a_third_wave_takes_no_further_registers():
    parameters = shaped(16, 16, 16, 1, 1, 4, 6, 2, 2, depth=32, PrefetchGlobalRead=2)
    values = explained(derived("gfx942", TN, parameters | {"1LDSBuffer": 1, "SourceSwap": 1}))
    assert values["StagingSets"] == 1


def test_solutions_that_differ_in_launch_values_share_a_kernel(arch):
    first = derived(arch, TN, tile(WorkGroupMapping=4, GlobalSplitU=1, StaggerU=0))
    second = derived(arch, TN, tile(WorkGroupMapping=-8, GlobalSplitU=16, StaggerU=8))
    assert first.kernel.name == second.kernel.name
    assert first.name != second.name


@pytest.mark.parametrize(
    ("arch", "problem_type", "parameters", "rule", "words"),
    [
        ("gfx942", TN, LARGE | {"DepthU": 256}, "lds-capacity", "262144.*65536.*lower DepthU"),
        ("gfx942", TN, LARGE, "lds-capacity", "1LDSBuffer"),
        ("gfx950", TN, LARGE | {"MaxLDS": 65536}, "lds-capacity", "allows 65536"),
        ("gfx942", TN, tile(32), "matrix-instruction", r"\[16, 16, 16, 1\]"),
        ("gfx942", TN, {}, "matrix-instruction", "begin MatrixInstruction"),
        ("gfx942", TN, shaped(4, 4, 4, 16, 3, 1, 1, 1, 1), "matrix-instruction", "3 blocks"),
        ("gfx942", TN, shaped(16, 16, 16, 1, 1, 1, 1, 8, 4), "wave-count", "8 x 4"),
        ("gfx942", TN, tile(DepthU=24), "depth-u", "use 32"),
        ("gfx950", TN, shaped(16, 16, 16, 1, 1, 12, 12, 1, 1), "register-pressure", "576"),
        (
            "gfx942",
            TN,
            tile(DirectToLds=1, GlobalReadVectorWidthA=8),
            "direct-to-lds",
            "16 bytes.*gfx942",
        ),
        ("gfx950", TN, tile(DirectToLds=2, GlobalReadVectorWidthA=4), "direct-to-lds", "8 bytes"),
        ("gfx942", TN, tile(LDSTrInst=1), "lds-transposed-reads", "gfx942"),
        (
            "gfx942",
            TN,
            tile(DirectToVgprB=1, UnrollLoopSwapGlobalReadOrder=1),
            "global-read-order",
            "to 0",
        ),
        ("gfx950", problem("TN", "f8n"), tile(32), "type-on-target", "fp8_fnuz"),
        ("gfx950", problem("TN", "s", F32XdlMathOp="x"), tile(8), "matrix-instruction", "xf32"),
        (
            "gfx942",
            problem("TN", "d", DestDataType="h", ComputeDataType="d"),
            tile(4),
            "type-combination",
            "f16",
        ),
        (
            "gfx950",
            problem("NN", "f4", DestDataType="s"),
            tile(128, DirectToVgprA=1),
            "narrow-type-layout",
            "TransposeA to 1",
        ),
        ("gfx950", problem("TN", "f8", MXBlockA=16), tile(128), "mx-block", "use 32"),
        ("gfx942", problem("NN", "h", SwizzleTensorA=1), tile(), "swizzled-layout", "K-contiguous"),
    ],
)
def test_a_rejection_names_its_rule_the_numbers_and_a_remedy(
    arch, problem_type, parameters, rule, words
):
    with pytest.raises(Rejected, match=words) as rejection:
        derived(arch, problem_type, parameters)
    assert rejection.value.rule == rule


@pytest.mark.parametrize(
    "split", [{"StreamK": 3}, {"GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"}]
)
def test_the_deepest_pipeline_that_derive_accepts_can_be_allocated(arch, split):
    fused = {"UseBias": 3, "UseE": 1, "UseScaleCD": 1, "Activation": True, "ActivationType": "all"}
    parameters = LARGE | {"1LDSBuffer": 1} | split
    kernel = derived(arch, problem("NT", "bf16", OutputAmaxD=1, **fused), parameters).kernel
    assert generate(kernel, 5).vgprs <= kernel.pipeline.pressure()[0]
