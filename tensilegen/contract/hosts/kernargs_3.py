"""The library format's host with TensileLite's KernArgsVersion 3, which puts the inputs first.

Source: ContractionSolution.cpp in ROCm/rocm-libraries, after pull request 11923. No released
hipBLASLt sends this order, so only `tensilegen.load` has run it.
"""

from dataclasses import replace

from tensilegen.contract.hosts.host import BitField
from tensilegen.contract.hosts.library import LIBRARY

_FIRST = """
    gemm_count internal_args internal_args1 num_workgroups size_m size_n batch size_k
    a mx_a b mx_b lda stride_a ld_mx_a stride_mx_a ldb stride_b ld_mx_b stride_mx_b flags?StreamK
    sk_iters_per_tile sk_magic_iters sk_shift_iters sk_iters_per_workgroup sk_grid sk_tiles
    alpha beta?always workspace?StreamK d c ldd stride_d ldc stride_c
"""
_MOVED = {word.partition("?")[0] for word in _FIRST.split()}
_REST = " ".join(
    word
    for word in LIBRARY.kernargs["gemm"].split()
    if word.partition("?")[0] not in _MOVED and (word[:3] != "sk_" or "sk_queue" in word)
)

KERNARGS_3 = replace(
    LIBRARY,
    name="tensilegen-kernargs-3",
    kernargs={**LIBRARY.kernargs, "gemm": f"{_FIRST} {_REST}"},
    bit_fields={**LIBRARY.bit_fields, "gsu": BitField("internal_args", 0, 12)},
)
