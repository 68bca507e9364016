"""Loading kernels, starting waves, and the order in which they run."""

import dataclasses
import pickle
import struct

import numpy as np
import pytest

from tensilegen import Error
from tensilegen.emulator import Fault, Launch, Memory, WaveId, load_kernel, run
from tensilegen.toolchain import bundled_toolchain
from tests.emulator.harness import STORE
from tests.manual import blocks

ONE = (1, 1, 1)
# Each workgroup writes its number at the place that a counter gives it.
TICKETS = """
    s_mov_b64 exec, 1; v_mov_b32 v3, 4; global_atomic_add v1, v1, v3, s[10:11] sc0
    s_waitcnt 0; v_mov_b32 v2, s2; global_store_dword v1, v2, s[6:7]"""


def launch_with(kernel, output, grid=ONE, workgroup=(64, 1, 1), **options):
    memory = Memory()
    address = memory.map(output, "output", writable=True)
    arguments = struct.pack("<6Q", 77, address, 0, 0, 0, 0)
    return run(memory, Launch(kernel, arguments, grid, workgroup, **options))


def test_the_manuals_example_and_its_report(tmp_path, monkeypatch):
    (program,), (report,) = (blocks("docs/emulator.md", kind) for kind in ("python", "text"))
    monkeypatch.chdir(tmp_path)
    exec(program, {})
    with pytest.raises(Fault) as caught:
        exec(program.replace("    s_waitcnt vmcnt(0)\n", ""), {})
    assert str(caught.value) == report.strip()


def test_waves_start_with_their_coordinates(bench):
    body = """
        s_lshl1_add_u32 s20, s3, s2; s_lshl_b32 s20, s20, 9
        v_bfe_u32 v3, v0, 10, 10; v_bfe_u32 v4, v0, 20, 10; v_and_b32 v1, 1023, v0
        v_mad_u32_u24 v3, v4, 3, v3; v_mad_u32_u24 v1, v3, 5, v1; v_lshl_add_u32 v1, v1, 2, s20"""
    enables = {"system_sgpr_workgroup_id_y": 1, "system_vgpr_workitem_id": 2}
    output = np.full((3, 2, 128), -1, np.int32)
    launch_with(
        bench.load(f"{body}; v_mov_b32 v2, v0; {STORE}", **enables), output, (2, 3, 1), (5, 3, 7)
    )
    ids = [x | y << 10 | z << 20 for z, y, x in np.ndindex(7, 3, 5)]
    assert (output == ids + [-1] * 23).all()


def test_both_entries_of_a_kernel_that_preloads(bench):
    body = "s_mov_b32 s2, 5; s_branch loaded; .p2align 8; loaded: v_mov_b32 v2, s2"
    body += "; s_load_dwordx2 s[6:7], s[0:1], 8; v_lshlrev_b32 v1, 2, v0; s_waitcnt 0"
    kernel = bench.load(f"{body}; {STORE}", user_sgpr_kernarg_preload_length=1)
    output, executed = np.zeros(64, np.uint32), set()
    for preload, value, unexecuted in ((True, 77, 6), (False, 5, 0)):
        executed |= launch_with(kernel, output, preload=preload).executed["test"]
        assert (output[0], len(kernel.unexecuted(executed))) == (value, unexecuted)


def test_all_512_registers_are_distinct(gfx950):
    body = "v_mov_b32 v3, 1; v_accvgpr_write_b32 a3, 2; ds_write_b32 v1, a3; ds_read_b32 a255, v1"
    body += f"; s_waitcnt 0; v_accvgpr_read_b32 v255, a255; v_lshl_or_b32 v2, v255, 4, v3; {STORE}"
    assert gfx950.run(gfx950.load(body, next_free_vgpr=512, accum_offset=256)).output[0] == 0x21


def test_calls_return_to_each_waves_own_caller(gfx950):
    body = f"""
        v_readfirstlane_b32 s20, v0; s_cmp_eq_u32 s20, 0; s_cbranch_scc1 other
        s_call_b64 s[22:23], callee; v_add_u32 v2, 1, v2; s_branch done
    other:
        s_getpc_b64 s[22:23]
    here:
        s_add_u32 s22, s22, callee - here; s_addc_u32 s23, s23, 0
        s_swappc_b64 s[22:23], s[22:23]; v_add_u32 v2, 2, v2; s_branch done
    callee:
        v_mov_b32 v2, 10; s_setpc_b64 s[22:23]
    done: {STORE}"""
    assert gfx950.run(body, waves=3).output[::64].tolist() == [12, 11, 11]


def test_a_seed_interleaves_only_the_resident_workgroups(gfx950):
    kernel = gfx950.load(TICKETS)

    def order(**options):
        return tuple(gfx950.run(kernel, groups=6, **options).output[:6].tolist())

    assert order(resident=1, seed=3) == order() == (0, 1, 2, 3, 4, 5)
    orders = {order(resident=2, seed=seed) for seed in range(12)}
    assert len(orders) > 3
    assert all(number <= place + 1 for drawn in orders for place, number in enumerate(drawn))
    assert order(seed=5) == order(seed=5)


def test_more_workgroups_than_one_group_holds(gfx950):
    output = np.zeros(150, np.uint32)
    assert sorted(gfx950.run(TICKETS, None, output, groups=150).output) == list(range(150))


def test_launches_in_flight_can_wait_for_each_other(gfx950):
    signal = gfx950.load("v_mov_b32 v2, 1; global_store_dword v1, v2, s[6:7] sc1")
    poll = "again: global_load_dword v2, v1, s[6:7] sc1; s_waitcnt 0; v_cmp_eq_u32 vcc, 0, v2"
    wait = gfx950.load(f"{poll}; s_cbranch_vccnz again")
    memory, flag = Memory(), np.zeros(1, np.uint32)
    arguments = struct.pack("<6Q", 0, memory.map(flag, "flag", writable=True), 0, 0, 0, 0)
    run(memory, *(Launch(kernel, arguments, ONE, ONE) for kernel in (wait, signal)))
    assert flag[0] == 1


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("again: s_branch again", "spin"),
        ("again: v_add_u32 v0, 1, v0; s_branch again", "step-limit"),
        ("s_branch 100", "control"),
        ("v_mov_b32 v64, 0", "allocation"),
        ("v_accvgpr_write_b32 a64, 0", "allocation"),
        ("s_mov_b32 s64, 0", "allocation"),
        ("v_mov_b32 v63, 0; v_accvgpr_write_b32 a63, 0; s_mov_b32 s47, 0", None),
        ("v_cubeid_f32 v2, v0, v0, v0", "unsupported"),
        ("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 1", "unsupported"),
        ("s_branch done; s_trap 2; done:", None),
    ],
)
def test_faults_of_control(gfx950, body, rule):
    assert gfx950.rule(body, step_limit=500) == rule


def test_a_fault_crosses_processes(gfx950):
    fault = gfx950.fault(STORE)
    assert str(pickle.loads(pickle.dumps(fault))) == str(fault)


def test_a_trace_has_each_waves_instructions_and_addresses(gfx950):
    body = "s_bitset0_b64 exec, 1; ds_write2_b32 v1, v0, v0 offset1:128"
    result = gfx950.run(body, waves=2, groups=2, trace=True).result
    events = result.traces[WaveId(0, 1, 1)]
    assert [event.instruction.line for event in events] == [6, 7, 8, 9, 10, 11, 12]
    assert events[5].addresses[:, :3].tolist() == [[256, -1, 264], [768, -1, 776]]
    assert events[4].addresses is None
    assert result.wave_instructions == 28


def test_lines_are_right_through_macros_and_data(gfx950):
    macro = ".macro twice; s_nop 1; s_nop 2; .endm"
    source = gfx950.write(f"{macro}; twice; s_branch on; .long 7, 8; on: {STORE}")
    for toolchain in (gfx950.toolchain, bundled_toolchain()):
        kernel = load_kernel(source, toolchain=toolchain)
        assert [instruction.line for instruction in kernel.instructions[4:8]] == [14, 14, 15, 17]
        assert gfx950.fault(kernel).instruction.line == 19


def test_the_bytes_must_be_the_sources(gfx950):
    code_object = gfx950.folder / "test.co"
    gfx950.toolchain.assemble(gfx950.write("s_nop 1"), code_object, "gfx950")
    with pytest.raises(Error, match="does not match its source at line 10"):
        load_kernel(gfx950.write("s_nop 2"), code_object, toolchain=gfx950.toolchain)


def test_a_code_object_alone(bench):
    code_object = bench.folder / "test.co"
    bench.toolchain.assemble(bench.write(f"v_mov_b32 v2, 9; {STORE}"), code_object, bench.arch)
    with pytest.raises(Error, match="no llvm-objdump"):
        load_kernel(None, code_object, toolchain=dataclasses.replace(bench.toolchain, objdump=None))
    if bench.toolchain.objdump is None:
        pytest.skip("there is no llvm-objdump")
    assert bench.run(load_kernel(None, code_object, toolchain=bench.toolchain)).output[5] == 9


@pytest.mark.parametrize(("body", "alone"), [("s_nop 1", True), ("s_getpc_b64 s[20:21]", False)])
def test_only_the_named_kernel_is_disassembled_unless_it_may_call_out(gfx950, body, alone):
    if gfx950.toolchain.objdump is None:
        pytest.skip("there is no llvm-objdump")
    source, code_object = gfx950.write(body), gfx950.folder / "test.co"
    ending = "s_endpgm\n.size test, .-test\ns_sleep 7"
    source.write_text(source.read_text().replace("s_endpgm", ending))
    gfx950.toolchain.assemble(source, code_object, "gfx950")
    kernel = load_kernel(None, code_object, toolchain=gfx950.toolchain)
    assert ("s_sleep 7" not in [each.text for each in kernel.instructions]) == alone
    gfx950.run(kernel)


def test_bad_files_are_named(gfx950):
    source, code_object = gfx950.write(""), gfx950.folder / "test.co"
    gfx950.toolchain.assemble(source, code_object, "gfx950")
    whole = code_object.read_bytes()
    with pytest.raises(Error, match=r"name one of the kernels in .*: test"):
        load_kernel(source, code_object, name="other", toolchain=gfx950.toolchain)
    for damaged in (b"", b"text", whole[:100], whole[:-200]):
        code_object.write_bytes(damaged)
        with pytest.raises(Error, match=r"test\.co"):
            load_kernel(source, code_object, toolchain=gfx950.toolchain)
    with pytest.raises(Error, match=r"cannot read .*absent\.s"):
        load_kernel(gfx950.folder / "absent.s", toolchain=gfx950.toolchain)


def test_bad_launches_are_named(gfx942):
    launch = Launch(gfx942.load("", next_free_vgpr=264), b"", ONE, ONE)
    for change, cause in (
        ({"grid": (1, 1)}, "three counts"),
        ({"workgroup": (1025, 1, 1)}, "1 to 1024"),
        ({"workgroup": (512, 1, 1)}, "fit no CU"),
        ({"lds_bytes": 65536}, "gfx942 has 65536"),
        ({"waivers": {"bounds": "why not"}}, "not a rule that can be waived"),
        ({"waivers": {"wait": ""}}, "needs a reason"),
    ):
        with pytest.raises(Error, match=cause):
            dataclasses.replace(launch, **change)
    assert run(Memory(), dataclasses.replace(launch, grid=(0, 1, 1))).wave_instructions == 0
