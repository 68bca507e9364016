"""The library format's own host: `tensilegen.load`, and any program that reads the manifest.

The layout is TensileLite's KernArgsVersion 2 at hipBLASLt 7d9fb683. The reduce helper's last line
is ours: that host has a reduce kernel for each bias type, and no amax in it.
"""

from tensilegen.contract.addressing import ADDRESSING
from tensilegen.contract.epilogue import SUM_FACTORS
from tensilegen.contract.hosts.host import BitField, Host

# hipBLASLt's tables share these four. What only this format has goes in LIBRARY below.
GEMM = """
    gemm_count internal_args internal_args1 num_workgroups size_m size_n batch size_k
    d c a mx_a b mx_b workspace?StreamK flags?StreamK
    ldd stride_d ldc stride_c lda stride_a ld_mx_a stride_mx_a ldb stride_b ld_mx_b stride_mx_b
    alpha beta
"""
EPILOGUE = """
    scale_a scale_b scale_c scale_d alpha_vector bias bias_type stride_bias factor_dim
    e lde stride_e activation_0 activation_1 activation_type amax amax_workspace amax_counter
"""
SINGLE_KERNEL = " ".join(
    f"{name}?MultipleBufferSingleKernel" for name in ("final_d", "counters", "gsu_sync")
)
REDUCE = """
    e d workspace c bias scale_a scale_b scale_c scale_d alpha_vector alpha beta
    activation_0 activation_1 activation_type
    lde stride_e ldd stride_d ld_workspace stride_workspace ldc stride_c stride_bias
    size_m size_n batch gsu factor_dim?factor_dim|alpha_vector
"""
INPUT_SUMS = "bgrad_a bgrad_a_type stride_bgrad_a bgrad_b bgrad_b_type stride_bgrad_b"
BACKWARD = "bgrad_d_workspace e_in ld_e_in stride_e_in"
_SUM = "bgrad_d_workspace bgrad_d bgrad_d_type stride_bgrad_d size_m size_n batch num_workgroups"
# A `step` is the elements from one block of K to the next, and here `ld` those from row to row.
_STRIDED_SCALES = """
    step_mx_a?strided_a step_mx_b?strided_b
    zero_a ld_zero_a stride_zero_a step_zero_a?zero_a
    zero_b ld_zero_b stride_zero_b step_zero_b?zero_b
"""
_STREAM_K = """
    sk_magic_tiles_m sk_shift_tiles_m sk_iters_per_tile sk_magic_iters sk_shift_iters
    sk_magic_tiles_mn sk_shift_tiles_mn sk_total_iters sk_iters_per_workgroup
    sk_grid?two_tile sk_tiles?two_tile sk_extra_iters?two_tile sk_queue?hybrid
"""
_GROUPS = """
    problems group_ends group_axis?grouped gather gather_rows?gathers
    scatter scatter_rows?scatters weights
""" + " ".join(f"stride_{name}?grouped" for name in SUM_FACTORS)

LIBRARY = Host(
    name="tensilegen",
    kernargs={
        "gemm": f"{GEMM} {EPILOGUE} {INPUT_SUMS} {BACKWARD} {_STREAM_K} "
        f"{SINGLE_KERNEL} {_GROUPS} seed?stochastic {_STRIDED_SCALES} "
        "metadata ld_metadata stride_metadata",
        "beta": "workspace c ld_workspace stride_workspace ldc stride_c size_m size_n batch beta",
        "sum": _SUM,
        "reduce": f"{REDUCE} bias_type amax amax_workspace amax_counter num_workgroups?amax "
        f"{BACKWARD} seed?stochastic",
    },
    addressing=frozenset(ADDRESSING),
    sends_complex=True,
    bit_fields={
        "gsu": BitField("internal_args", 0, 14),
        "gsu_round_robin": BitField("internal_args", 14, 1),
        "gsu_coalesced": BitField("internal_args", 15, 1),
        "stagger_u": BitField("internal_args", 16, 8),
        "stagger_shift": BitField("internal_args", 24, 5),
        "stagger_mapping": BitField("internal_args", 29, 3),
        "wgm": BitField("internal_args1", 0, 16),  # signed
        "wgm_xcc": BitField("internal_args1", 16, 6),
        "wgm_xcc_group": BitField("internal_args1", 22, 10),
    },
    activation_codes={"none": 0, "abs": 1, "clippedrelu": 2, "gelu": 3, "leakyrelu": 4, "relu": 5}
    | {"sigmoid": 6, "tanh": 7, "geluscaling": 9, "silu": 10, "swish": 11, "clamp": 12}
    | {"dgelu": 8, "drelu": 13},
    type_codes={"f32": 0, "f64": 1, "f16": 4, "i32": 6, "bf16": 7, "i8": 8}
    | {"fp8_fnuz": 9, "bf8_fnuz": 10, "fp8": 9, "bf8": 10},
)
