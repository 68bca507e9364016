"""How it is computed: the solution parameters that tensilegen honours. -1 means "choose"."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Parameters:
    matrix_instruction: tuple[int, ...] = ()  # the nine-item form; empty when none was given
    local_split_u: int = 1
    depth_u: int = -1
    global_read_width_a: int = -1
    global_read_width_b: int = -1
    local_read_width: int = -1
    vector_width_a: int = -1
    vector_width_b: int = -1
    prefetch_global_read: int = 1
    prefetch_local_read: int = 1
    one_lds_buffer: int = 0
    max_lds: int = -1
    source_swap: bool = False
    swap_global_read_order: int = 0
    direct_to_vgpr_a: bool = False
    direct_to_vgpr_b: bool = False
    direct_to_lds: int = 0  # 1 both, 2 only A, 3 only B
    lds_transposed_reads: int = -1
    convert_after_lds: bool = False
    mx_scale_format: str = "HostPreSwizzle"  # or "NoSwizzle"
    non_temporal_a: int = 0
    non_temporal_b: int = 0
    non_temporal_c: int = 0
    non_temporal_d: int = 0
    non_temporal_e: int = 0
    preload_arguments: bool = True
    kernargs_version: int = 2
    gsu: int = 1
    gsu_algorithm: str = "MultipleBuffer"
    gsu_coalesced: bool = False
    gsu_round_robin: bool = False
    stream_k: int = 0
    stream_k_atomic: bool = False
    data_parallel: bool = False
    stream_k_xcc_mapping: int = 0
    wgm: int = 8
    wgm_xcc: int = -1
    wgm_xcc_group: int = -1
    stagger_u: int = 32
    stagger_u_stride: int = 256
    stagger_u_mapping: int = 0
    assert_m_multiple: int = 1
    assert_n_multiple: int = 1
    assert_k_multiple: int = 1
