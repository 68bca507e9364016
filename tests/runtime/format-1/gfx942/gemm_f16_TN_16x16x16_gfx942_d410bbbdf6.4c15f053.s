
// gemm_f16_TN_16x16x16_gfx942_d410bbbdf6, written by tensilegen from templates/gemm.s.j2
// 64 threads, 16 VGPRs, 4 AGPRs, 45 SGPRs, 2048 bytes of LDS

.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.amdhsa_code_object_version 4

.text
.protected gemm_f16_TN_16x16x16_gfx942_d410bbbdf6
.globl gemm_f16_TN_16x16x16_gfx942_d410bbbdf6
.type gemm_f16_TN_16x16x16_gfx942_d410bbbdf6,@function
.p2align 8
gemm_f16_TN_16x16x16_gfx942_d410bbbdf6:
// SGPRs
//   s0          corner, left1, depth, b_bits
//   s[0:1]      kernarg, of_batch, bytes, after_batches
//   s1          last, a_lines, carry, before_last, b_lines
//   s2          divisor, start, bias_type, safe, mask, carry, part
//   s[2:3]      partial_base, bias_vector, bytes
//   s3          internal_args, mapping, stride
//   s4          internal_args1, mapping, a_bits
//   s[4:5]      a_step, bytes, after_batch
//   s5          num_workgroups, turn, inner, height
//   s6          size_m, carry
//   s[6:7]      reads_c
//   s7          size_n
//   s8          batch, stride_bias, matrix, batch_row
//   s9          size_k, batch_column
//   s10         workgroup, outer, along, edge
//   s[10:11]    b_step, bytes
//   s11         quotient
//   s12         last, shift
//   s[12:13]    after_divide
//   s[12:15]    a_srd
//   s13         id, room
//   s14         remainder
//   s15         k_steps, across
//   s16         tiles_m
//   s[16:19]    b_srd
//   s17         tiles_n
//   s18         tile_x, xcds_log2, tiles_along
//   s19         alpha_to_test
//   s[20:21]    a_start
//   s[22:23]    b_start
//   s24         tile_y, partial_ld, group, tiles_across
//   s[24:25]    c_base
//   s25         a_stride
//   s26         b_stride
//   s[26:27]    d_base
//   s27         part
//   s28         tile_batch
//   s29         k_first
//   s30         k_count
//   s31         k_stride
//   s32         tile_m, band
//   s33         tile_n, scratch, error
//   s34         rows
//   s35         columns
//   s36         a_ld
//   s37         b_ld
//   s38         gsu
//   s39         alpha
//   s40         beta
//   s41         c_ld
//   s42         d_ld
//   s43         fast_count
//   s44         stagger
// VGPRs
//   v0          thread, index
//   v[0:1]      packed
//   v[0:3]      value
//   v1          a_offset, line, first, a_short, bytes, last, byte, estimate
//   v2          byte, outside
//   v[2:3]      a_stage, past, corner
//   v3          bytes, odd, line, byte, bits
//   v4          line, first, address, to_short, outside, lane_row, inside, spare_half
//   v[4:5]      b_stage, a_frag, corner
//   v[4:7]      c_value, entry
//   v5          byte, bytes, odd, line, bits, lane_column
//   v6          line, its_line, field, index, address, to_short, bytes, byte, bits
//   v[6:7]      b_frag, address, past
//   v7          byte, its_byte
//   v8          b_offset, b_short
//   v[8:9]      row_wide
//   v9          bias_part, place
//   v10         a_write, address
//   v[10:11]    corner
//   v11         a_read
//   v12         b_write, column
//   v13         b_read, rows_left
//   v14         last, columns_left
//   v15         bits
// AGPRs
//   a[0:3]      acc

    // Firmware that preloads arguments enters 256 bytes further on.
    s_load_dword s3, s[0:1], 4                                               // internal_args, kernarg
    s_load_dword s4, s[0:1], 8                                               // internal_args1, kernarg
    s_load_dword s5, s[0:1], 12                                              // num_workgroups, kernarg
    s_load_dword s6, s[0:1], 16                                              // size_m, kernarg
    s_load_dword s7, s[0:1], 20                                              // size_n, kernarg
    s_load_dword s8, s[0:1], 24                                              // batch, kernarg
    s_load_dword s9, s[0:1], 28                                              // size_k, kernarg
    s_waitcnt lgkmcnt(0)
    s_branch .Lpreloaded
.p2alignl 8, 0xbf800000
.Lpreloaded:

    // ---- Choose the work
    s_load_dwordx2 s[20:21], s[0:1], 48                                      // a_start, kernarg
    s_load_dword s36, s[0:1], 80                                             // a_ld, kernarg
    s_load_dword s25, s[0:1], 84                                             // a_stride, kernarg
    s_load_dwordx2 s[22:23], s[0:1], 56                                      // b_start, kernarg
    s_load_dword s37, s[0:1], 88                                             // b_ld, kernarg
    s_load_dword s26, s[0:1], 92                                             // b_stride, kernarg
    s_load_dword s19, s[0:1], 96                                             // alpha_to_test, kernarg
    s_sub_u32 s16, s6, 1                                                     // tiles_m, size_m
    s_lshr_b32 s16, s16, 4                                                   // tiles_m
    s_add_u32 s16, s16, 1                                                    // tiles_m
    s_sub_u32 s17, s7, 1                                                     // tiles_n, size_n
    s_lshr_b32 s17, s17, 4                                                   // tiles_n
    s_add_u32 s17, s17, 1                                                    // tiles_n
    s_sub_u32 s15, s9, 1                                                     // k_steps, size_k
    s_lshr_b32 s15, s15, 4                                                   // k_steps
    s_add_u32 s15, s15, 1                                                    // k_steps
    s_cmp_eq_u32 s9, 0                                                       // size_k
    s_cselect_b32 s15, 0, s15                                                // k_steps
    s_bfe_u32 s18, s4, 0x60010                                               // xcds_log2, internal_args1
    s_ff1_i32_b32 s18, s18                                                   // xcds_log2
    s_cmp_lt_i32 s18, 1                                                      // xcds_log2
    s_cbranch_scc1 .Lin_launch_order
    s_lshr_b32 s24, s4, 22                                                   // group, internal_args1
    s_cselect_b32 s24, s24, s5                                               // group, num_workgroups
    s_mov_b32 s14, s10                                                       // remainder, workgroup
    s_mov_b32 s2, s24                                                        // divisor, group
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_sub_u32 s2, s10, s14                                                   // start, workgroup, remainder
    s_sub_u32 s5, s5, s2                                                     // turn, num_workgroups, start
    s_min_u32 s24, s24, s5                                                   // group, turn
    s_lshr_b32 s24, s24, s18                                                 // group, xcds_log2: workgroups of each XCD in this group
    s_lshr_b32 s5, s14, s18                                                  // turn, remainder, xcds_log2
    s_cmp_ge_u32 s5, s24                                                     // turn, group
    s_cbranch_scc1 .Lin_launch_order
    s_add_u32 s10, s2, s5                                                    // workgroup, start, turn
    s_lshl_b32 s5, s5, s18                                                   // turn, xcds_log2
    s_sub_u32 s14, s14, s5                                                   // remainder, turn
    s_mul_i32 s14, s14, s24                                                  // remainder, group
    s_add_u32 s10, s10, s14                                                  // workgroup, remainder
.Lin_launch_order:
    s_bfe_u32 s38, s3, 0xe0000                                               // gsu, internal_args
    s_cmp_gt_u32 s38, 1                                                      // gsu
    s_cbranch_scc1 .Lsplit_k
    s_mov_b32 s14, s10                                                       // remainder, workgroup
    s_mov_b32 s2, s16                                                        // divisor, tiles_m
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_mov_b32 s18, s14                                                       // tile_x, remainder
    s_mov_b32 s14, s11                                                       // remainder, quotient
    s_mov_b32 s2, s17                                                        // divisor, tiles_n
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_mov_b32 s28, s11                                                       // tile_batch, quotient
    s_mov_b32 s24, s14                                                       // tile_y, remainder
    s_mov_b32 s29, 0                                                         // k_first
    s_mov_b32 s30, s15                                                       // k_count, k_steps
    s_mov_b32 s31, 1                                                         // k_stride
    s_branch .Lchosen
.Lsplit_k:
    s_mov_b32 s14, s10                                                       // remainder, workgroup
    s_mov_b32 s2, s16                                                        // divisor, tiles_m
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_mov_b32 s18, s14                                                       // tile_x, remainder
    s_bitcmp1_b32 s3, 14                                                     // internal_args: round robin: a tile's parts lie far apart
    s_cselect_b32 s5, s17, s38                                               // inner, tiles_n, gsu
    s_cselect_b32 s10, s38, s17                                              // outer, gsu, tiles_n
    s_mov_b32 s14, s11                                                       // remainder, quotient
    s_mov_b32 s2, s5                                                         // divisor, inner
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_mov_b32 s5, s14                                                        // inner, remainder
    s_mov_b32 s14, s11                                                       // remainder, quotient
    s_mov_b32 s2, s10                                                        // divisor, outer
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_mov_b32 s28, s11                                                       // tile_batch, quotient
    s_mov_b32 s10, s14                                                       // outer, remainder
    s_bitcmp1_b32 s3, 14                                                     // internal_args
    s_cselect_b32 s27, s10, s5                                               // part, outer, inner
    s_cselect_b32 s24, s5, s10                                               // tile_y, inner, outer
    s_mov_b32 s14, s15                                                       // remainder, k_steps
    s_mov_b32 s2, s38                                                        // divisor, gsu
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_cmp_lt_u32 s27, s14                                                    // part, remainder
    s_addc_u32 s30, s11, 0                                                   // k_count, quotient
    s_min_u32 s14, s14, s27                                                  // remainder, part
    s_mul_i32 s29, s11, s27                                                  // k_first, quotient, part
    s_add_u32 s29, s29, s14                                                  // k_first, remainder
    s_bitcmp1_b32 s3, 15                                                     // internal_args: coalesced: a part's steps are neighbours
    s_cselect_b32 s29, s29, s27                                              // k_first, part
    s_cselect_b32 s31, 1, s38                                                // k_stride, gsu
.Lchosen:
    s_sext_i32_i16 s4, s4                                                    // mapping, internal_args1
    s_abs_i32 s5, s4                                                         // height, mapping
    s_cmp_lt_u32 s5, 2                                                       // height
    s_cbranch_scc1 .Lunmapped
    s_cmp_gt_i32 s4, 0                                                       // mapping
    s_cselect_b32 s10, s18, s24                                              // along, tile_x, tile_y
    s_cselect_b32 s15, s24, s18                                              // across, tile_y, tile_x
    s_cselect_b32 s18, s16, s17                                              // tiles_along, tiles_m, tiles_n
    s_cselect_b32 s24, s17, s16                                              // tiles_across, tiles_n, tiles_m
    s_mov_b32 s14, s15                                                       // remainder, across
    s_mov_b32 s2, s5                                                         // divisor, height
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_sub_u32 s32, s15, s14                                                  // band, across, remainder
    s_mul_i32 s15, s14, s18                                                  // across, remainder, tiles_along
    s_add_u32 s10, s10, s15                                                  // along, across
    s_sub_u32 s15, s24, s32                                                  // across, tiles_across, band
    s_min_u32 s5, s5, s15                                                    // height, across
    s_mov_b32 s14, s10                                                       // remainder, along
    s_mov_b32 s2, s5                                                         // divisor, height
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_add_u32 s15, s32, s14                                                  // across, band, remainder
    s_cmp_gt_i32 s4, 0                                                       // mapping
    s_cselect_b32 s18, s11, s15                                              // tile_x, quotient, across
    s_cselect_b32 s24, s15, s11                                              // tile_y, across, quotient
.Lunmapped:
    s_mul_i32 s32, s18, 16                                                   // tile_m, tile_x
    s_mul_i32 s33, s24, 16                                                   // tile_n, tile_y
    s_sub_u32 s34, s6, s32                                                   // rows, size_m, tile_m
    s_sub_u32 s35, s7, s33                                                   // columns, size_n, tile_n
    s_min_u32 s34, s34, 16                                                   // rows
    s_min_u32 s35, s35, 16                                                   // columns
    // ---- Address the operands
    s_waitcnt lgkmcnt(0)
    v_cmp_eq_f32 vcc, 0, s19                                                 // alpha_to_test
    s_cmp_lg_u64 vcc, 0
    s_cselect_b32 s30, 0, s30                                                // k_count
    s_mul_i32 s4, s28, s25                                                   // bytes[0], tile_batch, a_stride
    s_mul_hi_u32 s5, s28, s25                                                // bytes[1], tile_batch, a_stride
    s_lshl_b64 s[4:5], s[4:5], 1                                             // bytes
    s_add_u32 s20, s20, s4                                                   // a_start[0], bytes[0]
    s_addc_u32 s21, s21, s5                                                  // a_start[1], bytes[1]
    s_mul_i32 s36, s36, 2                                                    // a_ld
    s_mul_i32 s4, s32, s36                                                   // bytes[0], tile_m, a_ld
    s_mul_hi_u32 s5, s32, s36                                                // bytes[1], tile_m, a_ld
    s_add_u32 s20, s20, s4                                                   // a_start[0], bytes[0]
    s_addc_u32 s21, s21, s5                                                  // a_start[1], bytes[1]
    s_mul_i32 s4, s29, 32                                                    // bytes[0], k_first
    s_mul_hi_u32 s5, s29, 32                                                 // bytes[1], k_first
    s_add_u32 s20, s20, s4                                                   // a_start[0], bytes[0]
    s_addc_u32 s21, s21, s5                                                  // a_start[1], bytes[1]
    s_mul_i32 s4, s31, 32                                                    // a_step[0], k_stride
    s_mul_hi_u32 s5, s31, 32                                                 // a_step[1], k_stride
    s_mov_b32 s15, 0x20000                                                   // a_srd[3]
    s_mul_i32 s10, s28, s26                                                  // bytes[0], tile_batch, b_stride
    s_mul_hi_u32 s11, s28, s26                                               // bytes[1], tile_batch, b_stride
    s_lshl_b64 s[10:11], s[10:11], 1                                         // bytes
    s_add_u32 s22, s22, s10                                                  // b_start[0], bytes[0]
    s_addc_u32 s23, s23, s11                                                 // b_start[1], bytes[1]
    s_mul_i32 s37, s37, 2                                                    // b_ld
    s_mul_i32 s10, s33, s37                                                  // bytes[0], tile_n, b_ld
    s_mul_hi_u32 s11, s33, s37                                               // bytes[1], tile_n, b_ld
    s_add_u32 s22, s22, s10                                                  // b_start[0], bytes[0]
    s_addc_u32 s23, s23, s11                                                 // b_start[1], bytes[1]
    s_mul_i32 s10, s29, 32                                                   // bytes[0], k_first
    s_mul_hi_u32 s11, s29, 32                                                // bytes[1], k_first
    s_add_u32 s22, s22, s10                                                  // b_start[0], bytes[0]
    s_addc_u32 s23, s23, s11                                                 // b_start[1], bytes[1]
    s_mul_i32 s10, s31, 32                                                   // b_step[0], k_stride
    s_mul_hi_u32 s11, s31, 32                                                // b_step[1], k_stride
    s_mov_b32 s19, 0x20000                                                   // b_srd[3]
    s_mov_b32 s2, s9                                                         // safe, size_k
    s_lshr_b32 s2, s2, 4                                                     // safe
    s_sub_u32 s12, s30, 1                                                    // last, k_count
    s_mul_i32 s12, s12, s31                                                  // last, k_stride
    s_add_u32 s12, s12, s29                                                  // last, k_first
    s_cmp_ge_u32 s12, s2                                                     // last, safe
    s_subb_u32 s43, s30, 0                                                   // fast_count, k_count
    s_min_u32 s12, s30, s2                                                   // last, k_count, safe
    s_cmp_eq_u32 s12, 0                                                      // last
    s_cselect_b32 s43, 0, s43                                                // fast_count
    // ---- Fill the pipeline
    s_mov_b32 s44, 0                                                         // stagger
    s_bfe_u32 s2, s3, 0x80010                                                // mask, internal_args
    s_cbranch_scc0 .Lstaggered
    s_bfe_u32 s12, s3, 0x50018                                               // shift, internal_args
    s_lshr_b32 s3, s3, 29                                                    // mapping, internal_args
    s_lshr_b32 s13, s43, s12                                                 // room, fast_count, shift
    s_or_b32 s13, s13, 1                                                     // id, room
    s_flbit_i32_b32 s13, s13                                                 // id
    s_lshr_b32 s13, 0x80000000, s13                                          // room, id: the largest power of two that fits
    s_min_u32 s2, s2, s13                                                    // mask, room
    s_sub_u32 s2, s2, 1                                                      // mask
    s_mul_i32 s13, s28, s17                                                  // id, tile_batch, tiles_n
    s_add_u32 s13, s13, s24                                                  // id, tile_y
    s_mul_i32 s13, s13, s16                                                  // id, tiles_m
    s_add_u32 s13, s13, s18                                                  // id, tile_x
    s_cmp_eq_u32 s3, 0                                                       // mapping
    s_cselect_b32 s13, s18, s13                                              // id, tile_x
    s_cmp_eq_u32 s3, 1                                                       // mapping
    s_cselect_b32 s13, s24, s13                                              // id, tile_y
    s_cmp_eq_u32 s3, 2                                                       // mapping
    s_cselect_b32 s13, s28, s13                                              // id, tile_batch
    s_cmp_eq_u32 s3, 4                                                       // mapping
    s_cselect_b32 s13, -1, s13                                               // id
    s_and_b32 s13, s13, s2                                                   // id, mask
    s_lshl_b32 s44, s13, s12                                                 // stagger, id, shift
.Lstaggered:
    s_mul_i32 s12, s4, s44                                                   // a_base[0], a_step[0], stagger
    s_mul_hi_u32 s13, s4, s44                                                // a_base[1], a_step[0], stagger
    s_mul_i32 s2, s5, s44                                                    // carry, a_step[1], stagger
    s_add_u32 s13, s13, s2                                                   // a_base[1], carry
    s_add_u32 s12, s12, s20                                                  // a_base[0], a_start[0]
    s_addc_u32 s13, s13, s21                                                 // a_base[1], a_start[1]
    s_sub_u32 s2, s34, 1                                                     // part, rows
    s_mul_i32 s2, s2, s36                                                    // part, a_ld
    s_add_u32 s14, s2, 32                                                    // a_srd[2], part
    s_cmp_eq_u32 s43, 0                                                      // fast_count
    s_cselect_b32 s14, 0, s14                                                // a_srd[2]
    v_lshrrev_b32 v1, 2, v0                                                  // line, thread
    v_bfe_u32 v2, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v2, 8, v2                                                  // byte
    v_mul_lo_u32 v1, v1, s36                                                 // first, line, a_ld
    v_add_u32 v1, v1, v2                                                     // first, byte
    v_add_u32 v1, 0, v1                                                      // a_offset[0], first
    buffer_load_dwordx2 v[2:3], v1, s[12:15], 0 offen offset:0               // a_stage[0:1], a_offset[0], a_srd
    s_mul_i32 s16, s10, s44                                                  // b_base[0], b_step[0], stagger
    s_mul_hi_u32 s17, s10, s44                                               // b_base[1], b_step[0], stagger
    s_mul_i32 s2, s11, s44                                                   // carry, b_step[1], stagger
    s_add_u32 s17, s17, s2                                                   // b_base[1], carry
    s_add_u32 s16, s16, s22                                                  // b_base[0], b_start[0]
    s_addc_u32 s17, s17, s23                                                 // b_base[1], b_start[1]
    s_sub_u32 s2, s35, 1                                                     // part, columns
    s_mul_i32 s2, s2, s37                                                    // part, b_ld
    s_add_u32 s18, s2, 32                                                    // b_srd[2], part
    s_cmp_eq_u32 s43, 0                                                      // fast_count
    s_cselect_b32 s18, 0, s18                                                // b_srd[2]
    v_lshrrev_b32 v4, 2, v0                                                  // line, thread
    v_bfe_u32 v5, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v5, 8, v5                                                  // byte
    v_mul_lo_u32 v4, v4, s37                                                 // first, line, b_ld
    v_add_u32 v4, v4, v5                                                     // first, byte
    v_add_u32 v8, 0, v4                                                      // b_offset[0], first
    buffer_load_dwordx2 v[4:5], v8, s[16:19], 0 offen offset:0               // b_stage[0:1], b_offset[0], b_srd

    // While those loads are under way:
    v_bfe_u32 v6, v0, 0, 4                                                   // line, thread
    v_bfe_u32 v7, v0, 4, 2                                                   // byte, thread
    v_mul_u32_u24 v7, 8, v7                                                  // byte
    v_add_u32 v6, 0, v6                                                      // its_line, line
    v_add_u32 v7, 0, v7                                                      // its_byte, byte
    v_mul_u32_u24 v11, 32, v6                                                // a_read[0], its_line
    v_add_u32 v11, v11, v7                                                   // a_read[0], its_byte
    v_bfe_u32 v6, v6, 2, 2                                                   // field, its_line
    v_lshlrev_b32 v6, 3, v6                                                  // field
    v_xor_b32 v11, v6, v11                                                   // a_read[0], field
    v_lshrrev_b32 v6, 2, v0                                                  // line, thread
    v_bfe_u32 v7, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v7, 8, v7                                                  // byte
    v_add_u32 v6, 0, v6                                                      // its_line, line
    v_add_u32 v7, 0, v7                                                      // its_byte, byte
    v_mul_u32_u24 v10, 32, v6                                                // a_write[0], its_line
    v_add_u32 v10, v10, v7                                                   // a_write[0], its_byte
    v_bfe_u32 v6, v6, 2, 2                                                   // field, its_line
    v_lshlrev_b32 v6, 3, v6                                                  // field
    v_xor_b32 v10, v6, v10                                                   // a_write[0], field
    v_bfe_u32 v6, v0, 0, 4                                                   // line, thread
    v_bfe_u32 v7, v0, 4, 2                                                   // byte, thread
    v_mul_u32_u24 v7, 8, v7                                                  // byte
    v_add_u32 v6, 0, v6                                                      // its_line, line
    v_add_u32 v7, 0, v7                                                      // its_byte, byte
    v_mul_u32_u24 v13, 32, v6                                                // b_read[0], its_line
    v_add_u32 v13, v13, v7                                                   // b_read[0], its_byte
    v_bfe_u32 v6, v6, 2, 2                                                   // field, its_line
    v_lshlrev_b32 v6, 3, v6                                                  // field
    v_xor_b32 v13, v6, v13                                                   // b_read[0], field
    v_add_u32 v13, 512, v13                                                  // b_read[0]
    v_lshrrev_b32 v6, 2, v0                                                  // line, thread
    v_bfe_u32 v7, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v7, 8, v7                                                  // byte
    v_add_u32 v6, 0, v6                                                      // its_line, line
    v_add_u32 v7, 0, v7                                                      // its_byte, byte
    v_mul_u32_u24 v12, 32, v6                                                // b_write[0], its_line
    v_add_u32 v12, v12, v7                                                   // b_write[0], its_byte
    v_bfe_u32 v6, v6, 2, 2                                                   // field, its_line
    v_lshlrev_b32 v6, 3, v6                                                  // field
    v_xor_b32 v12, v6, v12                                                   // b_write[0], field
    v_add_u32 v12, 512, v12                                                  // b_write[0]
    v_accvgpr_write_b32 a0, 0                                                // acc[0]
    v_accvgpr_write_b32 a1, 0                                                // acc[1]
    v_accvgpr_write_b32 a2, 0                                                // acc[2]
    v_accvgpr_write_b32 a3, 0                                                // acc[3]
    s_cmp_gt_u32 s38, 1                                                      // gsu
    s_cbranch_scc1 .Lprepare_part
    s_load_dword s39, s[0:1], 96                                             // alpha, kernarg
    s_load_dword s40, s[0:1], 100                                            // beta, kernarg
    s_load_dwordx2 s[24:25], s[0:1], 40                                      // c_base, kernarg
    s_load_dword s41, s[0:1], 72                                             // c_ld, kernarg
    s_load_dword s3, s[0:1], 76                                              // stride, kernarg
    s_waitcnt lgkmcnt(0)
    s_mul_i32 s2, s28, s3                                                    // bytes[0], tile_batch, stride
    s_mul_hi_u32 s3, s28, s3                                                 // bytes[1], tile_batch, stride
    s_lshl_b64 s[2:3], s[2:3], 1                                             // bytes
    s_add_u32 s24, s24, s2                                                   // c_base[0], bytes[0]
    s_addc_u32 s25, s25, s3                                                  // c_base[1], bytes[1]
    s_mul_i32 s2, s33, s41                                                   // bytes[0], tile_n, c_ld
    s_mul_hi_u32 s3, s33, s41                                                // bytes[1], tile_n, c_ld
    s_lshl_b64 s[2:3], s[2:3], 1                                             // bytes
    s_add_u32 s24, s24, s2                                                   // c_base[0], bytes[0]
    s_addc_u32 s25, s25, s3                                                  // c_base[1], bytes[1]
    s_mul_i32 s2, s32, 2                                                     // bytes[0], tile_m
    s_mul_hi_u32 s3, s32, 2                                                  // bytes[1], tile_m
    s_add_u32 s24, s24, s2                                                   // c_base[0], bytes[0]
    s_addc_u32 s25, s25, s3                                                  // c_base[1], bytes[1]
    v_cmp_neq_f32 s[6:7], 0, s40                                             // reads_c, beta
    s_load_dwordx2 s[26:27], s[0:1], 32                                      // d_base, kernarg
    s_load_dword s42, s[0:1], 64                                             // d_ld, kernarg
    s_load_dword s3, s[0:1], 68                                              // stride, kernarg
    s_waitcnt lgkmcnt(0)
    s_mul_i32 s2, s28, s3                                                    // bytes[0], tile_batch, stride
    s_mul_hi_u32 s3, s28, s3                                                 // bytes[1], tile_batch, stride
    s_lshl_b64 s[2:3], s[2:3], 1                                             // bytes
    s_add_u32 s26, s26, s2                                                   // d_base[0], bytes[0]
    s_addc_u32 s27, s27, s3                                                  // d_base[1], bytes[1]
    s_mul_i32 s2, s33, s42                                                   // bytes[0], tile_n, d_ld
    s_mul_hi_u32 s3, s33, s42                                                // bytes[1], tile_n, d_ld
    s_lshl_b64 s[2:3], s[2:3], 1                                             // bytes
    s_add_u32 s26, s26, s2                                                   // d_base[0], bytes[0]
    s_addc_u32 s27, s27, s3                                                  // d_base[1], bytes[1]
    s_mul_i32 s2, s32, 2                                                     // bytes[0], tile_m
    s_mul_hi_u32 s3, s32, 2                                                  // bytes[1], tile_m
    s_add_u32 s26, s26, s2                                                   // d_base[0], bytes[0]
    s_addc_u32 s27, s27, s3                                                  // d_base[1], bytes[1]
    s_load_dword s2, s[0:1], 112                                             // bias_type, kernarg
    s_load_dword s8, s[0:1], 116                                             // stride_bias, kernarg
    s_waitcnt lgkmcnt(0)
    s_load_dwordx2 s[2:3], s[0:1], 104                                       // bias_vector, kernarg
    v_add_u32 v6, 0, v0                                                      // index, thread
    v_mov_b32 v9, 0                                                          // bias_part[0]
    s_waitcnt lgkmcnt(0)
    s_cmp_eq_u64 s[2:3], 0                                                   // bias_vector
    s_cbranch_scc1 .Ltyped
    s_cmp_lg_u32 0, 0
    s_cselect_b32 s0, s33, s32                                               // corner, tile_n, tile_m
    s_cselect_b32 s1, s35, s34                                               // last, columns, rows
    s_sub_u32 s1, s1, 1                                                      // last
    v_min_u32 v9, s1, v6                                                     // place, last, index
    v_add_u32 v9, s0, v9                                                     // place, corner
    s_mov_b64 s[0:1], s[2:3]                                                 // of_batch, bias_vector
    s_mul_i32 s2, s28, s8                                                    // bytes[0], tile_batch, stride_bias
    s_mul_hi_u32 s3, s28, s8                                                 // bytes[1], tile_batch, stride_bias
    s_lshl_b64 s[2:3], s[2:3], 2                                             // bytes
    s_add_u32 s0, s0, s2                                                     // of_batch[0], bytes[0]
    s_addc_u32 s1, s1, s3                                                    // of_batch[1], bytes[1]
    v_mad_u64_u32 v[6:7], vcc, v9, 4, s[0:1]                                 // address, place, of_batch
    global_load_dword v9, v[6:7], off                                        // bias_part[0], address
.Ltyped:
    s_branch .Lprepared
.Lprepare_part:
    s_load_dwordx2 s[2:3], s[0:1], 32                                        // partial_base, kernarg
    s_mov_b32 s24, s6                                                        // partial_ld, size_m
    s_mul_i32 s8, s27, s8                                                    // matrix, part, batch
    s_add_u32 s8, s8, s28                                                    // matrix, tile_batch
    s_mul_i32 s0, s6, s7                                                     // bytes[0], size_m, size_n
    s_mul_hi_u32 s1, s6, s7                                                  // bytes[1], size_m, size_n
    s_mul_hi_u32 s6, s0, s8                                                  // carry, bytes[0], matrix
    s_mul_i32 s0, s0, s8                                                     // bytes[0], matrix
    s_mul_i32 s1, s1, s8                                                     // bytes[1], matrix
    s_add_u32 s1, s1, s6                                                     // bytes[1], carry
    s_lshl_b64 s[0:1], s[0:1], 2                                             // bytes
    s_waitcnt lgkmcnt(0)
    s_add_u32 s2, s2, s0                                                     // partial_base[0], bytes[0]
    s_addc_u32 s3, s3, s1                                                    // partial_base[1], bytes[1]
    s_mul_i32 s0, s33, s24                                                   // bytes[0], tile_n, partial_ld
    s_mul_hi_u32 s1, s33, s24                                                // bytes[1], tile_n, partial_ld
    s_lshl_b64 s[0:1], s[0:1], 2                                             // bytes
    s_add_u32 s2, s2, s0                                                     // partial_base[0], bytes[0]
    s_addc_u32 s3, s3, s1                                                    // partial_base[1], bytes[1]
    s_mul_i32 s0, s32, 4                                                     // bytes[0], tile_m
    s_mul_hi_u32 s1, s32, 4                                                  // bytes[1], tile_m
    s_add_u32 s2, s2, s0                                                     // partial_base[0], bytes[0]
    s_addc_u32 s3, s3, s1                                                    // partial_base[1], bytes[1]
.Lprepared:
    s_cmp_eq_u32 s43, 0                                                      // fast_count
    s_cbranch_scc1 .Lloop_done
    s_mov_b32 s0, s43                                                        // left1, fast_count
    s_waitcnt vmcnt(1)
    ds_write_b64 v10, v[2:3] offset:0                                        // a_write[0], a_stage[0:1] lds.a0
    s_waitcnt vmcnt(0)
    ds_write_b64 v12, v[4:5] offset:0                                        // b_write[0], b_stage[0:1] lds.b0
    s_waitcnt lgkmcnt(0)
    s_barrier                                                                // lds.a0 lds.b0
    ds_read_b64 v[4:5], v11 offset:0                                         // a_frag[0:1], a_read[0] lds.a0
    ds_read_b64 v[6:7], v13 offset:0                                         // b_frag[0:1], b_read[0] lds.b0

    // ---- Main loop
.Lmain_loop:
    s_sub_u32 s0, s0, 1                                                      // left1
    s_add_u32 s12, s12, s4                                                   // a_base[0], a_step[0]
    s_addc_u32 s13, s13, s5                                                  // a_base[1], a_step[1]
    s_add_u32 s16, s16, s10                                                  // b_base[0], b_step[0]
    s_addc_u32 s17, s17, s11                                                 // b_base[1], b_step[1]
    s_cmp_eq_u32 s0, s44                                                     // left1, stagger: wrap round to the steps that StaggerU skipped
    s_cmov_b64 s[12:13], s[20:21]                                            // a_base, a_start
    s_cmov_b64 s[16:17], s[22:23]                                            // b_base, b_start
    s_cmp_eq_u32 s0, 0                                                       // left1
    s_cmov_b32 s14, 0                                                        // a_srd[2]
    buffer_load_dwordx2 v[2:3], v1, s[12:15], 0 offen offset:0               // a_stage[0:1], a_offset[0], a_srd
    s_cmov_b32 s18, 0                                                        // b_srd[2]
    s_waitcnt lgkmcnt(0)
    v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], a[0:3]                   // acc[0:3], a_frag[0:1], b_frag[0:1]
    s_cmp_eq_i32 s0, 0                                                       // left1
    buffer_load_dwordx2 v[4:5], v8, s[16:19], 0 offen offset:0               // b_stage[0:1], b_offset[0], b_srd
    s_waitcnt vmcnt(1)
    ds_write_b64 v10, v[2:3] offset:1024                                     // a_write[0], a_stage[0:1] lds.a1
    s_waitcnt vmcnt(0)
    ds_write_b64 v12, v[4:5] offset:1024                                     // b_write[0], b_stage[0:1] lds.b1
    s_waitcnt lgkmcnt(0)
    s_barrier                                                                // lds.a0 lds.b0 lds.a1 lds.b1
    ds_read_b64 v[4:5], v11 offset:1024                                      // a_frag[0:1], a_read[0] lds.a1
    ds_read_b64 v[6:7], v13 offset:1024                                      // b_frag[0:1], b_read[0] lds.b1
    s_cbranch_scc1 .Lloop_done
    s_sub_u32 s0, s0, 1                                                      // left1
    s_add_u32 s12, s12, s4                                                   // a_base[0], a_step[0]
    s_addc_u32 s13, s13, s5                                                  // a_base[1], a_step[1]
    s_add_u32 s16, s16, s10                                                  // b_base[0], b_step[0]
    s_addc_u32 s17, s17, s11                                                 // b_base[1], b_step[1]
    s_cmp_eq_u32 s0, s44                                                     // left1, stagger: wrap round to the steps that StaggerU skipped
    s_cmov_b64 s[12:13], s[20:21]                                            // a_base, a_start
    s_cmov_b64 s[16:17], s[22:23]                                            // b_base, b_start
    s_cmp_eq_u32 s0, 0                                                       // left1
    s_cmov_b32 s14, 0                                                        // a_srd[2]
    buffer_load_dwordx2 v[2:3], v1, s[12:15], 0 offen offset:0               // a_stage[0:1], a_offset[0], a_srd
    s_cmov_b32 s18, 0                                                        // b_srd[2]
    s_waitcnt lgkmcnt(0)
    v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], a[0:3]                   // acc[0:3], a_frag[0:1], b_frag[0:1]
    s_cmp_eq_i32 s0, 0                                                       // left1
    buffer_load_dwordx2 v[4:5], v8, s[16:19], 0 offen offset:0               // b_stage[0:1], b_offset[0], b_srd
    s_waitcnt vmcnt(1)
    ds_write_b64 v10, v[2:3] offset:0                                        // a_write[0], a_stage[0:1] lds.a0
    s_waitcnt vmcnt(0)
    ds_write_b64 v12, v[4:5] offset:0                                        // b_write[0], b_stage[0:1] lds.b0
    s_waitcnt lgkmcnt(0)
    s_barrier                                                                // lds.a1 lds.b1 lds.a0 lds.b0
    ds_read_b64 v[4:5], v11 offset:0                                         // a_frag[0:1], a_read[0] lds.a0
    ds_read_b64 v[6:7], v13 offset:0                                         // b_frag[0:1], b_read[0] lds.b0
    s_cbranch_scc0 .Lmain_loop
.Lloop_done:

    // ---- Guarded steps
    s_cmp_ge_u32 s43, s30                                                    // fast_count, k_count
    s_cbranch_scc1 .Lsummed
.Lguarded_step:
    s_mul_i32 s0, s43, s31                                                   // depth, fast_count, k_stride
    s_add_u32 s0, s0, s29                                                    // depth, k_first
    s_mul_i32 s0, s0, 16                                                     // depth
    s_sub_u32 s0, s9, s0                                                     // depth, size_k
    s_min_u32 s0, s0, 16                                                     // depth
    s_mul_i32 s12, s4, s43                                                   // a_base[0], a_step[0], fast_count
    s_mul_hi_u32 s13, s4, s43                                                // a_base[1], a_step[0], fast_count
    s_mul_i32 s1, s5, s43                                                    // carry, a_step[1], fast_count
    s_add_u32 s13, s13, s1                                                   // a_base[1], carry
    s_add_u32 s12, s12, s20                                                  // a_base[0], a_start[0]
    s_addc_u32 s13, s13, s21                                                 // a_base[1], a_start[1]
    s_mov_b32 s1, s34                                                        // a_lines, rows
    s_mov_b32 s4, s0                                                         // a_bits, depth
    s_mul_i32 s4, s4, 16                                                     // a_bits
    s_sub_u32 s1, s1, 1                                                      // before_last, a_lines
    s_mul_i32 s1, s1, s36                                                    // before_last, a_ld
    s_add_u32 s14, s4, 7                                                     // a_srd[2], a_bits
    s_lshr_b32 s14, s14, 3                                                   // a_srd[2]
    s_add_u32 s14, s14, s1                                                   // a_srd[2], before_last
    s_waitcnt vmcnt(1)
    v_mov_b32 v2, 0x80000000                                                 // outside
    v_lshrrev_b32 v3, 2, v0                                                  // line, thread
    v_bfe_u32 v3, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v3, 8, v3                                                  // byte
    v_add_u32 v3, 0, v3                                                      // bits, byte
    v_lshlrev_b32 v3, 3, v3                                                  // bits
    v_sub_u32 v3, s4, v3                                                     // bits, a_bits
    v_max_i32 v3, 0, v3                                                      // bits
    v_min_i32 v3, 64, v3                                                     // bits
    v_add_u32 v3, 7, v3                                                      // bytes, bits
    v_lshrrev_b32 v3, 3, v3                                                  // bytes
    s_waitcnt vmcnt(0) lgkmcnt(1)
    v_and_b32 v4, -4, v3                                                     // to_short, bytes
    v_and_b32 v3, 2, v3                                                      // odd, bytes
    v_cmp_ne_u32 vcc, 0, v3                                                  // odd
    s_nop 1
    v_cndmask_b32 v4, v2, v4, vcc                                            // to_short, outside
    buffer_load_dwordx2 v[2:3], v1, s[12:15], 0 offen offset:0               // a_stage[0:1], a_offset[0], a_srd
    v_add_u32 v4, v1, v4                                                     // address, a_offset[0], to_short
    buffer_load_ushort v1, v4, s[12:15], 0 offen offset:0                    // a_short[0], address, a_srd
    s_mul_i32 s16, s10, s43                                                  // b_base[0], b_step[0], fast_count
    s_mul_hi_u32 s17, s10, s43                                               // b_base[1], b_step[0], fast_count
    s_mul_i32 s1, s11, s43                                                   // carry, b_step[1], fast_count
    s_add_u32 s17, s17, s1                                                   // b_base[1], carry
    s_add_u32 s16, s16, s22                                                  // b_base[0], b_start[0]
    s_addc_u32 s17, s17, s23                                                 // b_base[1], b_start[1]
    s_mov_b32 s1, s35                                                        // b_lines, columns
    s_mov_b32 s0, s0                                                         // b_bits, depth
    s_mul_i32 s0, s0, 16                                                     // b_bits
    s_sub_u32 s1, s1, 1                                                      // before_last, b_lines
    s_mul_i32 s1, s1, s37                                                    // before_last, b_ld
    s_add_u32 s18, s0, 7                                                     // b_srd[2], b_bits
    s_lshr_b32 s18, s18, 3                                                   // b_srd[2]
    s_add_u32 s18, s18, s1                                                   // b_srd[2], before_last
    v_mov_b32 v4, 0x80000000                                                 // outside
    v_lshrrev_b32 v5, 2, v0                                                  // line, thread
    v_bfe_u32 v5, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v5, 8, v5                                                  // byte
    v_add_u32 v5, 0, v5                                                      // bits, byte
    v_lshlrev_b32 v5, 3, v5                                                  // bits
    v_sub_u32 v5, s0, v5                                                     // bits, b_bits
    v_max_i32 v5, 0, v5                                                      // bits
    v_min_i32 v5, 64, v5                                                     // bits
    v_add_u32 v5, 7, v5                                                      // bytes, bits
    v_lshrrev_b32 v5, 3, v5                                                  // bytes
    s_waitcnt lgkmcnt(0)
    v_and_b32 v6, -4, v5                                                     // to_short, bytes
    v_and_b32 v5, 2, v5                                                      // odd, bytes
    v_cmp_ne_u32 vcc, 0, v5                                                  // odd
    s_nop 1
    v_cndmask_b32 v6, v4, v6, vcc                                            // to_short, outside
    buffer_load_dwordx2 v[4:5], v8, s[16:19], 0 offen offset:0               // b_stage[0:1], b_offset[0], b_srd
    v_add_u32 v6, v8, v6                                                     // address, b_offset[0], to_short
    buffer_load_ushort v8, v6, s[16:19], 0 offen offset:0                    // b_short[0], address, b_srd
    s_barrier
    v_lshrrev_b32 v6, 2, v0                                                  // line, thread
    v_bfe_u32 v6, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v6, 8, v6                                                  // byte
    v_add_u32 v15, 0, v6                                                     // bits, byte
    v_lshlrev_b32 v15, 3, v15                                                // bits
    v_sub_u32 v15, s4, v15                                                   // bits, a_bits
    v_max_i32 v15, 0, v15                                                    // bits
    v_min_i32 v15, 64, v15                                                   // bits
    v_add_u32 v6, 7, v15                                                     // bytes, bits
    v_lshrrev_b32 v14, 5, v6                                                 // last, bytes
    v_cmp_eq_u32 vcc, 0, v14                                                 // last
    v_subrev_u32 v6, 0, v15                                                  // past[0], bits
    v_med3_i32 v6, v6, 0, 32                                                 // past[0]
    v_lshlrev_b64 v[6:7], v6, -1                                             // past, past[0]
    s_waitcnt vmcnt(2)
    v_cndmask_b32 v2, v2, v1, vcc                                            // a_stage[0], a_short[0]
    v_bfi_b32 v2, v6, 0, v2                                                  // a_stage[0], past[0]
    v_cmp_eq_u32 vcc, 1, v14                                                 // last
    v_subrev_u32 v6, 32, v15                                                 // past[0], bits
    v_med3_i32 v6, v6, 0, 32                                                 // past[0]
    v_lshlrev_b64 v[6:7], v6, -1                                             // past, past[0]
    v_cndmask_b32 v3, v3, v1, vcc                                            // a_stage[1], a_short[0]
    v_bfi_b32 v3, v6, 0, v3                                                  // a_stage[1], past[0]
    ds_write_b64 v10, v[2:3] offset:0                                        // a_write[0], a_stage[0:1] lds.a0
    v_lshrrev_b32 v1, 2, v0                                                  // line, thread
    v_bfe_u32 v1, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v1, 8, v1                                                  // byte
    v_add_u32 v6, 0, v1                                                      // bits, byte
    v_lshlrev_b32 v6, 3, v6                                                  // bits
    v_sub_u32 v6, s0, v6                                                     // bits, b_bits
    v_max_i32 v6, 0, v6                                                      // bits
    v_min_i32 v6, 64, v6                                                     // bits
    v_add_u32 v1, 7, v6                                                      // bytes, bits
    v_lshrrev_b32 v1, 5, v1                                                  // last, bytes
    v_cmp_eq_u32 vcc, 0, v1                                                  // last
    v_subrev_u32 v2, 0, v6                                                   // past[0], bits
    v_med3_i32 v2, v2, 0, 32                                                 // past[0]
    v_lshlrev_b64 v[2:3], v2, -1                                             // past, past[0]
    s_waitcnt vmcnt(0)
    v_cndmask_b32 v4, v4, v8, vcc                                            // b_stage[0], b_short[0]
    v_bfi_b32 v4, v2, 0, v4                                                  // b_stage[0], past[0]
    v_cmp_eq_u32 vcc, 1, v1                                                  // last
    v_subrev_u32 v2, 32, v6                                                  // past[0], bits
    v_med3_i32 v2, v2, 0, 32                                                 // past[0]
    v_lshlrev_b64 v[2:3], v2, -1                                             // past, past[0]
    v_cndmask_b32 v5, v5, v8, vcc                                            // b_stage[1], b_short[0]
    v_bfi_b32 v5, v2, 0, v5                                                  // b_stage[1], past[0]
    ds_write_b64 v12, v[4:5] offset:0                                        // b_write[0], b_stage[0:1] lds.b0
    s_waitcnt lgkmcnt(0)
    s_barrier                                                                // lds.a0 lds.b0
    ds_read_b64 v[4:5], v11 offset:0                                         // a_frag[0:1], a_read[0] lds.a0
    ds_read_b64 v[6:7], v13 offset:0                                         // b_frag[0:1], b_read[0] lds.b0
    s_waitcnt lgkmcnt(0)
    v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], a[0:3]                   // acc[0:3], a_frag[0:1], b_frag[0:1]
.Lmultiplied:
.Lsummed:
    // ---- Epilogue
    s_waitcnt vmcnt(0) lgkmcnt(1)
    v_bfe_u32 v4, v0, 4, 2                                                   // lane_row, thread
    v_mul_u32_u24 v4, 4, v4                                                  // lane_row
    v_bfe_u32 v5, v0, 0, 4                                                   // lane_column, thread
    s_mul_i32 s10, s34, s35                                                  // edge, rows, columns
    s_cmp_lg_u32 s10, 256                                                    // edge
    s_cselect_b32 s10, 1, 0                                                  // edge
    s_and_b32 s8, s34, 3                                                     // batch_row, rows
    s_cselect_b32 s10, 2, s10                                                // edge
    s_cmp_gt_u32 s38, 1                                                      // gsu
    s_cbranch_scc1 .Lfinish_part
    s_waitcnt lgkmcnt(0)
    s_barrier
    v_add_u32 v0, 0, v0                                                      // index, thread
.Ltyped_2:
    v_cmp_gt_u32 vcc, 16, v0                                                 // index
    v_lshlrev_b32 v0, 2, v0                                                  // index
    s_mov_b64 exec, vcc
    ds_write_b32 v0, v9 offset:0                                             // index, bias_part[0] lds.vectors
    s_mov_b64 exec, -1
    s_waitcnt lgkmcnt(0)
    s_barrier                                                                // lds.vectors
    s_call_b64 s[0:1], .Leach_batch                                          // after_batches
    s_endpgm
.Lfinish_part:
    s_call_b64 s[0:1], .Leach_batch                                          // after_batches
    s_endpgm

    // ---- Subroutine: pass the accumulators through the body
.Leach_batch:
    v_accvgpr_read_b32 v0, a0                                                // value[0], acc[0]
    v_accvgpr_read_b32 v1, a1                                                // value[1], acc[1]
    v_accvgpr_read_b32 v2, a2                                                // value[2], acc[2]
    v_accvgpr_read_b32 v3, a3                                                // value[3], acc[3]
    s_mov_b32 s8, 0                                                          // batch_row
    s_mov_b32 s9, 0                                                          // batch_column
    s_call_b64 s[4:5], .Lone_batch                                           // after_batch
    s_setpc_b64 s[0:1]                                                       // after_batches

    // ---- Subroutine: the body
.Lone_batch:
    v_add_u32 v8, s8, v4                                                     // row, batch_row, lane_row
    v_add_u32 v12, s9, v5                                                    // column, batch_column, lane_column
    v_mov_b32 v9, 0                                                          // row_wide[1]
    v_sub_u32 v13, s34, v8 clamp                                             // rows_left, rows, row
    v_sub_u32 v14, s35, v12 clamp                                            // columns_left, columns, column
    v_min_u32 v4, v13, v14                                                   // inside, rows_left, columns_left
    v_cmp_ne_u32 vcc, 0, v4                                                  // inside
    s_cbranch_vccz .Lbatch_done                                              // all of this wave's batch lies outside D
    s_cmp_gt_u32 s38, 1                                                      // gsu
    s_cbranch_scc1 .Lstore_part
    // alpha
    v_cmp_eq_f32 vcc, 1.0, s39                                               // alpha
    s_cbranch_vccnz .Lscaled
    v_mul_f32 v0, s39, v0                                                    // value[0], alpha
    v_mul_f32 v1, s39, v1                                                    // value[1], alpha
    v_mul_f32 v2, s39, v2                                                    // value[2], alpha
    v_mul_f32 v3, s39, v3                                                    // value[3], alpha
.Lscaled:

    // beta
    s_cmp_eq_u64 s[6:7], 0                                                   // reads_c
    s_cbranch_scc1 .Lwithout_c
    v_mad_u64_u32 v[10:11], vcc, v12, s41, v[8:9]                            // corner, column, c_ld, row_wide
    v_lshl_add_u64 v[10:11], v[10:11], 1, s[24:25]                           // corner, c_base
    s_cmp_eq_u32 s10, 2                                                      // edge
    s_cbranch_scc1 .Lone_by_one
    s_cmp_eq_u32 s10, 0                                                      // edge
    s_cbranch_scc1 .Linterior
    v_cmp_lt_u32 vcc, 0, v14                                                 // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_load_dwordx2 v[4:5], v[10:11], off offset:0                       // c_value[0:1], corner
    s_mov_b64 exec, -1
    s_branch .Lin_vectors
.Linterior:
    global_load_dwordx2 v[4:5], v[10:11], off offset:0                       // c_value[0:1], corner
.Lin_vectors:
    s_waitcnt vmcnt(0) lgkmcnt(0)
    v_cvt_f32_f16_sdwa v7, v5 src0_sel:WORD_1                                // c_value[3], c_value[1]
    v_cvt_f32_f16 v6, v5                                                     // c_value[2], c_value[1]
    v_cvt_f32_f16_sdwa v5, v4 src0_sel:WORD_1                                // c_value[1], c_value[0]
    v_cvt_f32_f16 v4, v4                                                     // c_value[0]
    s_branch .Lvisited
.Lone_by_one:
    v_cmp_lt_u32 vcc, 0, v14                                                 // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_load_ushort v4, v[10:11], off offset:0                            // c_value[0], corner
    v_cmp_lt_u32 vcc, 1, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_load_ushort v5, v[10:11], off offset:2                            // c_value[1], corner
    v_cmp_lt_u32 vcc, 2, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    s_waitcnt lgkmcnt(0)
    global_load_ushort v6, v[10:11], off offset:4                            // c_value[2], corner
    v_cmp_lt_u32 vcc, 3, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_load_ushort v7, v[10:11], off offset:6                            // c_value[3], corner
    s_mov_b64 exec, -1
    s_waitcnt vmcnt(0)
    v_cvt_f32_f16 v7, v7                                                     // c_value[3]
    v_cvt_f32_f16 v6, v6                                                     // c_value[2]
    v_cvt_f32_f16 v5, v5                                                     // c_value[1]
    v_cvt_f32_f16 v4, v4                                                     // c_value[0]
.Lvisited:
    v_fmac_f32 v0, s40, v4                                                   // value[0], beta, c_value[0]
    v_fmac_f32 v1, s40, v5                                                   // value[1], beta, c_value[1]
    v_fmac_f32 v2, s40, v6                                                   // value[2], beta, c_value[2]
    v_fmac_f32 v3, s40, v7                                                   // value[3], beta, c_value[3]
.Lwithout_c:

    // bias
    v_lshlrev_b32 v10, 2, v8                                                 // address, row
    s_waitcnt lgkmcnt(0)
    ds_read_b128 v[4:7], v10 offset:0                                        // entry[0:3], address lds.vectors
    s_waitcnt lgkmcnt(0)
    v_add_f32 v0, v0, v4                                                     // value[0], entry[0]
    v_add_f32 v1, v1, v5                                                     // value[1], entry[1]
    v_add_f32 v2, v2, v6                                                     // value[2], entry[2]
    v_add_f32 v3, v3, v7                                                     // value[3], entry[3]
.Lcombined:

    // activation
.Lrelu:
    v_max_f32 v0, 0, v0                                                      // value[0]
    v_max_f32 v1, 0, v1                                                      // value[1]
    v_max_f32 v2, 0, v2                                                      // value[2]
    v_max_f32 v3, 0, v3                                                      // value[3]
.Lactivated:

    // store_d
    v_cvt_f16_f32 v0, v0                                                     // packed[0], value[0]
    v_cvt_f16_f32 v4, v1                                                     // spare_half, value[1]
    v_pack_b32_f16 v0, v0, v4                                                // packed[0], spare_half
    v_cvt_f16_f32 v1, v2                                                     // packed[1], value[2]
    v_cvt_f16_f32 v4, v3                                                     // spare_half, value[3]
    v_pack_b32_f16 v1, v1, v4                                                // packed[1], spare_half
    v_mad_u64_u32 v[2:3], vcc, v12, s42, v[8:9]                              // corner, column, d_ld, row_wide
    v_lshl_add_u64 v[2:3], v[2:3], 1, s[26:27]                               // corner, d_base
    s_cmp_eq_u32 s10, 2                                                      // edge
    s_cbranch_scc1 .Lone_by_one_2
    s_cmp_eq_u32 s10, 0                                                      // edge
    s_cbranch_scc1 .Linterior_2
    v_cmp_lt_u32 vcc, 0, v14                                                 // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_dwordx2 v[2:3], v[0:1], off offset:0                        // corner, packed[0:1]
    s_mov_b64 exec, -1
    s_branch .Lin_vectors_2
.Linterior_2:
    global_store_dwordx2 v[2:3], v[0:1], off offset:0                        // corner, packed[0:1]
.Lin_vectors_2:
    s_branch .Lvisited_2
.Lone_by_one_2:
    v_cmp_lt_u32 vcc, 0, v14                                                 // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_short v[2:3], v0, off offset:0                              // corner, packed[0]
    v_cmp_lt_u32 vcc, 1, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_short_d16_hi v[2:3], v0, off offset:2                       // corner, packed[0]
    v_cmp_lt_u32 vcc, 2, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_short v[2:3], v1, off offset:4                              // corner, packed[1]
    v_cmp_lt_u32 vcc, 3, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_short_d16_hi v[2:3], v1, off offset:6                       // corner, packed[1]
    s_mov_b64 exec, -1
.Lvisited_2:
    s_branch .Lbatch_done
.Lstore_part:
    v_mad_u64_u32 v[4:5], vcc, v12, s24, v[8:9]                              // corner, column, partial_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[2:3]                                 // corner, partial_base
    s_cmp_eq_u32 s10, 2                                                      // edge
    s_cbranch_scc1 .Lone_by_one_3
    s_cmp_eq_u32 s10, 0                                                      // edge
    s_cbranch_scc1 .Linterior_3
    v_cmp_lt_u32 vcc, 0, v14                                                 // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_dwordx4 v[4:5], v[0:3], off offset:0                        // corner, value[0:3]
    s_mov_b64 exec, -1
    s_branch .Lin_vectors_3
.Linterior_3:
    global_store_dwordx4 v[4:5], v[0:3], off offset:0                        // corner, value[0:3]
.Lin_vectors_3:
    s_branch .Lvisited_3
.Lone_by_one_3:
    v_cmp_lt_u32 vcc, 0, v14                                                 // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_dword v[4:5], v0, off offset:0                              // corner, value[0]
    v_cmp_lt_u32 vcc, 1, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_dword v[4:5], v1, off offset:4                              // corner, value[1]
    v_cmp_lt_u32 vcc, 2, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_dword v[4:5], v2, off offset:8                              // corner, value[2]
    v_cmp_lt_u32 vcc, 3, v13                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_dword v[4:5], v3, off offset:12                             // corner, value[3]
    s_mov_b64 exec, -1
.Lvisited_3:
.Lbatch_done:
    s_setpc_b64 s[4:5]                                                       // after_batch

    // ---- Subroutine: exact division
.Ldivide:
    s_sub_u32 s33, s2, 1                                                     // scratch, divisor
    s_and_b32 s11, s33, s2                                                   // quotient, scratch, divisor
    s_cbranch_scc1 .Lno_power_of_two
    s_ff1_i32_b32 s11, s2                                                    // quotient, divisor
    s_lshr_b32 s11, s14, s11                                                 // quotient, remainder
    s_and_b32 s14, s14, s33                                                  // remainder, scratch
    s_setpc_b64 s[12:13]                                                     // after_divide
.Lno_power_of_two:
    v_cvt_f32_u32 v1, s2                                                     // estimate, divisor
    v_rcp_iflag_f32 v1, v1                                                   // estimate
    s_nop 0
    v_mul_f32 v1, 0x4f7ffffe, v1                                             // estimate
    v_cvt_u32_f32 v1, v1                                                     // estimate
    s_sub_u32 s33, 0, s2                                                     // error, divisor
    v_readfirstlane_b32 s11, v1                                              // quotient, estimate
    s_mul_i32 s33, s33, s11                                                  // error, quotient
    s_mul_hi_u32 s33, s33, s11                                               // error, quotient
    s_add_u32 s11, s11, s33                                                  // quotient, error
    s_mul_hi_u32 s11, s11, s14                                               // quotient, remainder
    s_mul_i32 s33, s11, s2                                                   // scratch, quotient, divisor
    s_sub_u32 s14, s14, s33                                                  // remainder, scratch
    s_cmp_ge_u32 s14, s2                                                     // remainder, divisor
    s_cselect_b32 s33, s2, 0                                                 // scratch, divisor
    s_addc_u32 s11, s11, 0                                                   // quotient
    s_sub_u32 s14, s14, s33                                                  // remainder, scratch
    s_cmp_ge_u32 s14, s2                                                     // remainder, divisor
    s_cselect_b32 s33, s2, 0                                                 // scratch, divisor
    s_addc_u32 s11, s11, 0                                                   // quotient
    s_sub_u32 s14, s14, s33                                                  // remainder, scratch
    s_setpc_b64 s[12:13]                                                     // after_divide

.size gemm_f16_TN_16x16x16_gfx942_d410bbbdf6, . - gemm_f16_TN_16x16x16_gfx942_d410bbbdf6

.rodata
.p2align 6
.amdhsa_kernel gemm_f16_TN_16x16x16_gfx942_d410bbbdf6
  .amdhsa_group_segment_fixed_size 2048
  .amdhsa_kernarg_size 120
  .amdhsa_user_sgpr_count 10
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_user_sgpr_kernarg_preload_length 8
  .amdhsa_user_sgpr_kernarg_preload_offset 0
  .amdhsa_system_sgpr_workgroup_id_x 1
  .amdhsa_system_vgpr_workitem_id 0
  .amdhsa_next_free_vgpr 20
  .amdhsa_next_free_sgpr 45
  .amdhsa_accum_offset 16
  .amdhsa_float_denorm_mode_32 3
  .amdhsa_float_denorm_mode_16_64 3
.end_amdhsa_kernel

// Weak, so that kernels link together.
.weak __oclc_ABI_version
.type __oclc_ABI_version,@object
.p2align 2
__oclc_ABI_version:
.long 400
.size __oclc_ABI_version, 4

.amdgpu_metadata
---
amdhsa.version: [1, 1]
amdhsa.target: amdgcn-amd-amdhsa--gfx942
amdhsa.kernels:
  - .name: gemm_f16_TN_16x16x16_gfx942_d410bbbdf6
    .symbol: gemm_f16_TN_16x16x16_gfx942_d410bbbdf6.kd
    .kernarg_segment_size: 120
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 2048
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .max_flat_workgroup_size: 64
    .sgpr_count: 51
    .vgpr_count: 20
    .agpr_count: 4
    .args:
      - {.name: gemm_count, .offset: 0, .size: 4, .value_kind: by_value}
      - {.name: internal_args, .offset: 4, .size: 4, .value_kind: by_value}
      - {.name: internal_args1, .offset: 8, .size: 4, .value_kind: by_value}
      - {.name: num_workgroups, .offset: 12, .size: 4, .value_kind: by_value}
      - {.name: size_m, .offset: 16, .size: 4, .value_kind: by_value}
      - {.name: size_n, .offset: 20, .size: 4, .value_kind: by_value}
      - {.name: batch, .offset: 24, .size: 4, .value_kind: by_value}
      - {.name: size_k, .offset: 28, .size: 4, .value_kind: by_value}
      - {.name: d, .offset: 32, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: c, .offset: 40, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: a, .offset: 48, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: b, .offset: 56, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: ldd, .offset: 64, .size: 4, .value_kind: by_value}
      - {.name: stride_d, .offset: 68, .size: 4, .value_kind: by_value}
      - {.name: ldc, .offset: 72, .size: 4, .value_kind: by_value}
      - {.name: stride_c, .offset: 76, .size: 4, .value_kind: by_value}
      - {.name: lda, .offset: 80, .size: 4, .value_kind: by_value}
      - {.name: stride_a, .offset: 84, .size: 4, .value_kind: by_value}
      - {.name: ldb, .offset: 88, .size: 4, .value_kind: by_value}
      - {.name: stride_b, .offset: 92, .size: 4, .value_kind: by_value}
      - {.name: alpha, .offset: 96, .size: 4, .value_kind: by_value}
      - {.name: beta, .offset: 100, .size: 4, .value_kind: by_value}
      - {.name: bias, .offset: 104, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: bias_type, .offset: 112, .size: 4, .value_kind: by_value}
      - {.name: stride_bias, .offset: 116, .size: 4, .value_kind: by_value}
...
.end_amdgpu_metadata
