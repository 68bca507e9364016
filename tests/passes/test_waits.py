"""Where waits go, and for what counts."""

import pytest

from tests.passes.loops import body

NAMES = """.sgpr srd[4] = s0
.vgpr lane = v0
.vgpr x[80]
.sgpr n, link[2]
s_cmp_eq_u32 srd[0], 0
s_mov_b32 m0, 0
"""
LINES = {
    "load": "buffer_load_dword x[{}], lane, srd, 0 offen",
    "store": "buffer_store_dword lane, lane, srd, 0 offen",
    "fill": "buffer_load_dword lane, srd, 0 offen lds !lds.{}",
    "read": "ds_read_b32 x[{}], lane !lds.{}",
    "write": "ds_write_b32 lane, lane !lds.{}",
    "use": "v_cmp_eq_u32 vcc, 0, x[{}]",
    "set": "v_mov_b32 x[{}], 0",
    "scalar": "s_load_dword n, srd[0:1], 0",
    "branch": "s_cbranch_scc1 {}",
}


def with_waits(steps, **options):
    """The steps, with the waits that the passes put among them."""
    steps = steps.split("; ")
    lines = [
        LINES[word].format(*rest) if word in LINES else step
        for step in steps
        for word, *rest in [step.split()]
    ]
    output = body(NAMES + "\n".join(lines), **options)[2:]
    remaining = iter(steps)
    return "; ".join(
        line.removeprefix("s_waitcnt ") if line.startswith("s_waitcnt") else next(remaining)
        for line in output
        if not line.startswith("s_nop")
    )


def without_waits(steps):
    return "; ".join(step for step in steps.split("; ") if "cnt(" not in step)


@pytest.mark.parametrize(
    "expected",
    [
        "load 0; load 1; store; vmcnt(2); use 0; use 0; vmcnt(1); use 1",
        "load 0; load 1; vmcnt(0); use 1; use 0",
        "load 0; vmcnt(0); set 0",
        "load 0; vmcnt(0); load 0",
        "read 0 a; write b; load 1; lgkmcnt(1); use 0; vmcnt(0); use 1",
        "read 0 a; load 1; vmcnt(0) lgkmcnt(0); v_add_u32 x[0], x[0], x[1]",
        # Scalar loads return in any order, and do not count as later operations.
        "scalar; read 0 a; lgkmcnt(0); s_cmp_eq_u32 n, 0; use 0",
        "read 0 a; scalar; read 1 a; lgkmcnt(1); use 0",
        "load 0; buffer_inv sc1; vmcnt(0); use 0",
        # Barriers wait for their own buffers only.
        "write a; write b; fill c; lgkmcnt(1); s_barrier !lds.a",
        "fill a; fill b; read 0 c; vmcnt(1); s_barrier !lds.a; vmcnt(0) lgkmcnt(0); s_barrier",
        "load 0; ds_bpermute_b32 x[1], lane, lane; s_barrier",
        "write a; read 0 a; write a",
        "fill a; fill a; fill b; vmcnt(1); read 0 a; read 1 c; lgkmcnt(1); fill a",
        "store; vmcnt(0); s_sleep 1 !drain; s_sleep 1 !drain",
        "buffer_wbl2 sc1; write a; vmcnt(0) lgkmcnt(0); s_endpgm !drain",
        # The worst path decides.
        "load 0; branch on; store; on:; store; vmcnt(1); use 0",
        "load 0; branch on; vmcnt(0); use 0; on:; vmcnt(0); use 0",
        "load 0; store; top:; vmcnt(1); use 0; load 0; store; branch top",
        "load 0; store; store; top:; vmcnt(0); use 0; load 0; branch top",
        (
            "load 0; s_call_b64 link, f; vmcnt(1); use 0; vmcnt(0); use 1; s_endpgm; f:; load 1; "
            "s_setpc_b64 link"
        ),
        # What only the first iteration would need is waited for outside the loop.
        (
            "scalar; read 0 a; lgkmcnt(0); top:; read 1 a; s_cmp_eq_u32 n, 0; lgkmcnt(1); use 0; "
            "lgkmcnt(0); use 1; read 0 a; branch top"
        ),
        (
            "load 1; load 0; vmcnt(0); top:; vmcnt(1); use 0; load 0; vmcnt(1); use 1; load 1; "
            "branch top"
        ),
        "load 5; top:; set 0; branch top; vmcnt(0); use 5",
    ],
)
def test_waits(expected):
    assert with_waits(without_waits(expected)) == expected


@pytest.mark.parametrize(("step", "wait"), [("load {}", "vmcnt(62)"), ("read {} a", "lgkmcnt(14)")])
def test_counts_stay_below_the_value_that_means_no_wait(step, wait):
    steps = "; ".join(step.format(index) for index in range(70))
    assert with_waits(f"{steps}; branch on; on:; use 0; use 7").endswith(f"{wait}; use 0; use 7")


def test_without_scheduling_everything_is_waited_for():
    everything = "vmcnt(0) lgkmcnt(0)"
    expected = f"load 0; {everything}; write a; {everything}; use 0"
    assert with_waits(without_waits(expected), schedule=False) == expected
