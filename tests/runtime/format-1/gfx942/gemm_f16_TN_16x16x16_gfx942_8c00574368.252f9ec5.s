
// gemm_f16_TN_16x16x16_gfx942_8c00574368, written by tensilegen from templates/gemm.s.j2
// 64 threads, 17 VGPRs, 4 AGPRs, 50 SGPRs, 2048 bytes of LDS

.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.amdhsa_code_object_version 4

.text
.protected gemm_f16_TN_16x16x16_gfx942_8c00574368
.globl gemm_f16_TN_16x16x16_gfx942_8c00574368
.type gemm_f16_TN_16x16x16_gfx942_8c00574368,@function
.p2align 8
gemm_f16_TN_16x16x16_gfx942_8c00574368:
// SGPRs
//   s[0:1]      kernarg
//   s2          divisor, tile_y, first_producer, shared_iterations, start, extra, bias_type,
//               stride_bias, carry, part, left1, depth, b_bits, stride, producer
//   s3          internal_args
//   s4          internal_args1
//   s5          num_workgroups
//   s6          size_m
//   s7          size_n
//   s8          batch, tile_x, tiles_along, alpha, a_lines, carry, before_last, b_lines
//   s9          size_k
//   s10         workgroup, a_bits
//   s[10:11]    a_start, batch_in_slot, flags
//   s11         shared_tiles
//   s12         turn, safe, mask
//   s[12:13]    after_divide, bias_vector, bytes, after_batches, of_batch, flags
//   s[12:15]    a_srd
//   s13         last, shift
//   s14         quotient, mapping
//   s[14:15]    reads_c, place
//   s15         remainder
//   s16         alpha_to_test, xcds_log2, id, room
//   s[16:17]    c_base, bytes
//   s[16:19]    b_srd
//   s17         a_stride, group
//   s18         b_stride
//   s[18:19]    d_base
//   s19         mapping
//   s20         height, corner, tile_start
//   s[20:21]    a_step, after_batch, bytes
//   s21         along, last, their_start
//   s22         batch_row, extra
//   s[22:23]    b_start, place
//   s23         batch_column
//   s24         across
//   s[24:25]    b_step, bytes
//   s25         tiles_across
//   s26         tiles_m
//   s27         tiles_n
//   s28         k_steps
//   s29         tile_batch
//   s30         k_first
//   s31         k_count, beta
//   s32         k_stride, c_ld
//   s33         tile_m, band
//   s34         tile_n, scratch, error
//   s35         rows
//   s36         columns
//   s37         a_ld, d_ld
//   s38         b_ld, edge
//   s39         sharer
//   s40         range_start
//   s41         range_end
//   s42         whole_tile
//   s43         whole_end
//   s44         tile_iterations
//   s45         share
//   s46         longer_shares
//   s47         steps_after
//   s48         fast_count
//   s49         stagger
// VGPRs
//   v0          thread
//   v1          a_offset, bias_part, line, first, a_short, bytes, last, byte, inside, place, flag,
//               lane_offset, address, spare_half, estimate
//   v2          byte, outside, index, seen, one
//   v[2:3]      a_stage, past, address, packed
//   v[2:5]      value
//   v3          bytes, odd, line, byte, bits, zero
//   v4          line, first, address, to_short, outside
//   v[4:5]      b_stage, a_frag, corner
//   v5          byte, bytes, odd, line, bits
//   v6          line, its_line, field, address, to_short, bytes, byte, bits, lane_row
//   v[6:7]      b_frag, past
//   v[6:9]      theirs, c_value, entry
//   v7          byte, its_byte, lane_column
//   v8          b_offset, b_short
//   v9          a_write
//   v10         a_read
//   v[10:11]    row_wide
//   v11         b_write
//   v12         b_read
//   v[12:13]    corner
//   v13         last
//   v14         bits, column
//   v15         rows_left
//   v16         columns_left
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
    s_sub_u32 s26, s6, 1                                                     // tiles_m, size_m
    s_lshr_b32 s26, s26, 4                                                   // tiles_m
    s_add_u32 s26, s26, 1                                                    // tiles_m
    s_sub_u32 s27, s7, 1                                                     // tiles_n, size_n
    s_lshr_b32 s27, s27, 4                                                   // tiles_n
    s_add_u32 s27, s27, 1                                                    // tiles_n
    s_sub_u32 s28, s9, 1                                                     // k_steps, size_k
    s_lshr_b32 s28, s28, 4                                                   // k_steps
    s_add_u32 s28, s28, 1                                                    // k_steps
    s_cmp_eq_u32 s9, 0                                                       // size_k
    s_cselect_b32 s28, 0, s28                                                // k_steps
    s_load_dword s11, s[0:1], 176                                            // shared_tiles, kernarg
    s_mov_b32 s42, s10                                                       // whole_tile, workgroup
    s_bfe_u32 s16, s4, 0x60010                                               // xcds_log2, internal_args1
    s_ff1_i32_b32 s16, s16                                                   // xcds_log2
    s_cmp_lt_i32 s16, 1                                                      // xcds_log2
    s_cbranch_scc1 .Lin_launch_order
    s_lshr_b32 s17, s4, 22                                                   // group, internal_args1
    s_cselect_b32 s17, s17, s5                                               // group, num_workgroups
    s_mov_b32 s15, s42                                                       // remainder, whole_tile
    s_mov_b32 s2, s17                                                        // divisor, group
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_sub_u32 s2, s42, s15                                                   // start, whole_tile, remainder
    s_sub_u32 s12, s5, s2                                                    // turn, num_workgroups, start
    s_waitcnt lgkmcnt(0)
    s_min_u32 s17, s17, s12                                                  // group, turn
    s_lshr_b32 s17, s17, s16                                                 // group, xcds_log2: workgroups of each XCD in this group
    s_lshr_b32 s12, s15, s16                                                 // turn, remainder, xcds_log2
    s_cmp_ge_u32 s12, s17                                                    // turn, group
    s_cbranch_scc1 .Lin_launch_order
    s_add_u32 s42, s2, s12                                                   // whole_tile, start, turn
    s_lshl_b32 s12, s12, s16                                                 // turn, xcds_log2
    s_sub_u32 s15, s15, s12                                                  // remainder, turn
    s_mul_i32 s15, s15, s17                                                  // remainder, group
    s_add_u32 s42, s42, s15                                                  // whole_tile, remainder
.Lin_launch_order:
    s_mul_i32 s43, s26, s27                                                  // whole_end, tiles_m, tiles_n
    s_mul_i32 s43, s43, s8                                                   // whole_end, batch
    s_max_u32 s44, s28, 1                                                    // tile_iterations, k_steps
    s_waitcnt lgkmcnt(0)
    s_mul_i32 s2, s11, s44                                                   // shared_iterations, shared_tiles, tile_iterations
    s_mov_b32 s15, s2                                                        // remainder, shared_iterations
    s_mov_b32 s2, s5                                                         // divisor, num_workgroups
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_mov_b32 s45, s14                                                       // share, quotient
    s_mov_b32 s46, s15                                                       // longer_shares, remainder
    s_waitcnt lgkmcnt(0)
    s_mov_b32 s15, s11                                                       // remainder, shared_tiles
    s_mov_b32 s2, s5                                                         // divisor, num_workgroups
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_cmp_lg_u32 s15, 0                                                      // remainder
    s_waitcnt lgkmcnt(0)
    s_cselect_b32 s39, s10, s42                                              // sharer, workgroup, whole_tile
    s_mul_i32 s40, s39, s45                                                  // range_start, sharer, share
    s_min_u32 s2, s39, s46                                                   // extra, sharer, longer_shares
    s_add_u32 s40, s40, s2                                                   // range_start, extra
    s_cmp_lt_u32 s39, s46                                                    // sharer, longer_shares
    s_addc_u32 s41, s40, s45                                                 // range_end, range_start, share
    s_sub_u32 s43, s43, s11                                                  // whole_end, shared_tiles
.Lnext_piece:
    s_cmp_ge_u32 s42, s43                                                    // whole_tile, whole_end
    s_cbranch_scc1 .Lnone_left
    s_mov_b32 s15, s42                                                       // remainder, whole_tile
    s_mov_b32 s2, s26                                                        // divisor, tiles_m
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_mov_b32 s8, s15                                                        // tile_x, remainder
    s_mov_b32 s15, s14                                                       // remainder, quotient
    s_mov_b32 s2, s27                                                        // divisor, tiles_n
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_mov_b32 s29, s14                                                       // tile_batch, quotient
    s_mov_b32 s2, s15                                                        // tile_y, remainder
    s_mov_b32 s30, 0                                                         // k_first
    s_mov_b32 s31, s28                                                       // k_count, k_steps
    s_mov_b32 s32, 1                                                         // k_stride
    s_mov_b32 s47, 0                                                         // steps_after
    s_add_u32 s42, s42, s5                                                   // whole_tile, num_workgroups
    s_branch .Lchosen
.Lnone_left:
    s_cmp_ge_u32 s40, s41                                                    // range_start, range_end
    s_cbranch_scc1 .Lnone_left_2
    s_sub_u32 s31, s41, 1                                                    // k_count, range_end
    s_mov_b32 s15, s31                                                       // remainder, k_count
    s_mov_b32 s2, s44                                                        // divisor, tile_iterations
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_add_u32 s15, s15, 1                                                    // remainder
    s_sub_u32 s31, s41, s40                                                  // k_count, range_end, range_start
    s_min_u32 s31, s31, s15                                                  // k_count, remainder
    s_sub_u32 s30, s15, s31                                                  // k_first, remainder, k_count
    s_sub_u32 s41, s41, s31                                                  // range_end, k_count
    s_sub_u32 s47, s44, s15                                                  // steps_after, tile_iterations, remainder
    s_min_u32 s31, s31, s28                                                  // k_count, k_steps
    s_mov_b32 s32, 1                                                         // k_stride
    s_add_u32 s14, s14, s43                                                  // quotient, whole_end: the shared tiles come last
    s_mov_b32 s15, s14                                                       // remainder, quotient
    s_mov_b32 s2, s26                                                        // divisor, tiles_m
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_mov_b32 s8, s15                                                        // tile_x, remainder
    s_mov_b32 s15, s14                                                       // remainder, quotient
    s_mov_b32 s2, s27                                                        // divisor, tiles_n
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_mov_b32 s29, s14                                                       // tile_batch, quotient
    s_mov_b32 s2, s15                                                        // tile_y, remainder
    s_branch .Lchosen
.Lnone_left_2:
    s_branch .Lno_more_pieces
.Lchosen:
    s_waitcnt lgkmcnt(0)
    s_load_dwordx2 s[10:11], s[0:1], 48                                      // a_start, kernarg
    s_load_dword s37, s[0:1], 96                                             // a_ld, kernarg
    s_load_dword s17, s[0:1], 100                                            // a_stride, kernarg
    s_load_dwordx2 s[22:23], s[0:1], 56                                      // b_start, kernarg
    s_load_dword s38, s[0:1], 104                                            // b_ld, kernarg
    s_load_dword s18, s[0:1], 108                                            // b_stride, kernarg
    s_load_dword s16, s[0:1], 112                                            // alpha_to_test, kernarg
    s_sext_i32_i16 s19, s4                                                   // mapping, internal_args1
    s_abs_i32 s20, s19                                                       // height, mapping
    s_cmp_lt_u32 s20, 2                                                      // height
    s_cbranch_scc1 .Lunmapped
    s_cmp_gt_i32 s19, 0                                                      // mapping
    s_cselect_b32 s21, s8, s2                                                // along, tile_x, tile_y
    s_cselect_b32 s24, s2, s8                                                // across, tile_y, tile_x
    s_cselect_b32 s8, s26, s27                                               // tiles_along, tiles_m, tiles_n
    s_cselect_b32 s25, s27, s26                                              // tiles_across, tiles_n, tiles_m
    s_mov_b32 s15, s24                                                       // remainder, across
    s_mov_b32 s2, s20                                                        // divisor, height
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_sub_u32 s33, s24, s15                                                  // band, across, remainder
    s_mul_i32 s24, s15, s8                                                   // across, remainder, tiles_along
    s_add_u32 s21, s21, s24                                                  // along, across
    s_sub_u32 s24, s25, s33                                                  // across, tiles_across, band
    s_min_u32 s20, s20, s24                                                  // height, across
    s_mov_b32 s15, s21                                                       // remainder, along
    s_mov_b32 s2, s20                                                        // divisor, height
    s_call_b64 s[12:13], .Ldivide                                            // after_divide
    s_add_u32 s24, s33, s15                                                  // across, band, remainder
    s_cmp_gt_i32 s19, 0                                                      // mapping
    s_cselect_b32 s8, s14, s24                                               // tile_x, quotient, across
    s_cselect_b32 s2, s24, s14                                               // tile_y, across, quotient
.Lunmapped:
    s_mul_i32 s33, s8, 16                                                    // tile_m, tile_x
    s_mul_i32 s34, s2, 16                                                    // tile_n, tile_y
    s_sub_u32 s35, s6, s33                                                   // rows, size_m, tile_m
    s_sub_u32 s36, s7, s34                                                   // columns, size_n, tile_n
    s_min_u32 s35, s35, 16                                                   // rows
    s_min_u32 s36, s36, 16                                                   // columns
    // ---- Address the operands
    s_waitcnt lgkmcnt(0)
    v_cmp_eq_f32 vcc, 0, s16                                                 // alpha_to_test
    s_cmp_lg_u64 vcc, 0
    s_cselect_b32 s31, 0, s31                                                // k_count
    s_mul_i32 s12, s29, s17                                                  // bytes[0], tile_batch, a_stride
    s_mul_hi_u32 s13, s29, s17                                               // bytes[1], tile_batch, a_stride
    s_lshl_b64 s[12:13], s[12:13], 1                                         // bytes
    s_add_u32 s10, s10, s12                                                  // a_start[0], bytes[0]
    s_addc_u32 s11, s11, s13                                                 // a_start[1], bytes[1]
    s_mul_i32 s37, s37, 2                                                    // a_ld
    s_mul_i32 s12, s33, s37                                                  // bytes[0], tile_m, a_ld
    s_mul_hi_u32 s13, s33, s37                                               // bytes[1], tile_m, a_ld
    s_add_u32 s10, s10, s12                                                  // a_start[0], bytes[0]
    s_addc_u32 s11, s11, s13                                                 // a_start[1], bytes[1]
    s_mul_i32 s12, s30, 32                                                   // bytes[0], k_first
    s_mul_hi_u32 s13, s30, 32                                                // bytes[1], k_first
    s_add_u32 s10, s10, s12                                                  // a_start[0], bytes[0]
    s_addc_u32 s11, s11, s13                                                 // a_start[1], bytes[1]
    s_mul_i32 s20, s32, 32                                                   // a_step[0], k_stride
    s_mul_hi_u32 s21, s32, 32                                                // a_step[1], k_stride
    s_mov_b32 s15, 0x20000                                                   // a_srd[3]
    s_mul_i32 s12, s29, s18                                                  // bytes[0], tile_batch, b_stride
    s_mul_hi_u32 s13, s29, s18                                               // bytes[1], tile_batch, b_stride
    s_lshl_b64 s[12:13], s[12:13], 1                                         // bytes
    s_add_u32 s22, s22, s12                                                  // b_start[0], bytes[0]
    s_addc_u32 s23, s23, s13                                                 // b_start[1], bytes[1]
    s_mul_i32 s38, s38, 2                                                    // b_ld
    s_mul_i32 s12, s34, s38                                                  // bytes[0], tile_n, b_ld
    s_mul_hi_u32 s13, s34, s38                                               // bytes[1], tile_n, b_ld
    s_add_u32 s22, s22, s12                                                  // b_start[0], bytes[0]
    s_addc_u32 s23, s23, s13                                                 // b_start[1], bytes[1]
    s_mul_i32 s12, s30, 32                                                   // bytes[0], k_first
    s_mul_hi_u32 s13, s30, 32                                                // bytes[1], k_first
    s_add_u32 s22, s22, s12                                                  // b_start[0], bytes[0]
    s_addc_u32 s23, s23, s13                                                 // b_start[1], bytes[1]
    s_mul_i32 s24, s32, 32                                                   // b_step[0], k_stride
    s_mul_hi_u32 s25, s32, 32                                                // b_step[1], k_stride
    s_mov_b32 s19, 0x20000                                                   // b_srd[3]
    s_mov_b32 s12, s9                                                        // safe, size_k
    s_lshr_b32 s12, s12, 4                                                   // safe
    s_sub_u32 s13, s31, 1                                                    // last, k_count
    s_mul_i32 s13, s13, s32                                                  // last, k_stride
    s_add_u32 s13, s13, s30                                                  // last, k_first
    s_cmp_ge_u32 s13, s12                                                    // last, safe
    s_subb_u32 s48, s31, 0                                                   // fast_count, k_count
    s_min_u32 s13, s31, s12                                                  // last, k_count, safe
    s_cmp_eq_u32 s13, 0                                                      // last
    s_cselect_b32 s48, 0, s48                                                // fast_count
    // ---- Fill the pipeline
    s_mov_b32 s49, 0                                                         // stagger
    s_bfe_u32 s12, s3, 0x80010                                               // mask, internal_args
    s_cbranch_scc0 .Lstaggered
    s_bfe_u32 s13, s3, 0x50018                                               // shift, internal_args
    s_lshr_b32 s14, s3, 29                                                   // mapping, internal_args
    s_lshr_b32 s16, s48, s13                                                 // room, fast_count, shift
    s_or_b32 s16, s16, 1                                                     // id, room
    s_flbit_i32_b32 s16, s16                                                 // id
    s_lshr_b32 s16, 0x80000000, s16                                          // room, id: the largest power of two that fits
    s_min_u32 s12, s12, s16                                                  // mask, room
    s_sub_u32 s12, s12, 1                                                    // mask
    s_mul_i32 s16, s29, s27                                                  // id, tile_batch, tiles_n
    s_add_u32 s16, s16, s2                                                   // id, tile_y
    s_mul_i32 s16, s16, s26                                                  // id, tiles_m
    s_add_u32 s16, s16, s8                                                   // id, tile_x
    s_cmp_eq_u32 s14, 0                                                      // mapping
    s_cselect_b32 s16, s8, s16                                               // id, tile_x
    s_cmp_eq_u32 s14, 1                                                      // mapping
    s_cselect_b32 s16, s2, s16                                               // id, tile_y
    s_cmp_eq_u32 s14, 2                                                      // mapping
    s_cselect_b32 s16, s29, s16                                              // id, tile_batch
    s_cmp_eq_u32 s14, 4                                                      // mapping
    s_cselect_b32 s16, -1, s16                                               // id
    s_and_b32 s16, s16, s12                                                  // id, mask
    s_lshl_b32 s49, s16, s13                                                 // stagger, id, shift
.Lstaggered:
    s_mul_i32 s12, s20, s49                                                  // a_base[0], a_step[0], stagger
    s_mul_hi_u32 s13, s20, s49                                               // a_base[1], a_step[0], stagger
    s_mul_i32 s2, s21, s49                                                   // carry, a_step[1], stagger
    s_add_u32 s13, s13, s2                                                   // a_base[1], carry
    s_add_u32 s12, s12, s10                                                  // a_base[0], a_start[0]
    s_addc_u32 s13, s13, s11                                                 // a_base[1], a_start[1]
    s_sub_u32 s2, s35, 1                                                     // part, rows
    s_mul_i32 s2, s2, s37                                                    // part, a_ld
    s_add_u32 s14, s2, 32                                                    // a_srd[2], part
    s_cmp_eq_u32 s48, 0                                                      // fast_count
    s_cselect_b32 s14, 0, s14                                                // a_srd[2]
    v_lshrrev_b32 v1, 2, v0                                                  // line, thread
    v_bfe_u32 v2, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v2, 8, v2                                                  // byte
    v_mul_lo_u32 v1, v1, s37                                                 // first, line, a_ld
    v_add_u32 v1, v1, v2                                                     // first, byte
    v_add_u32 v1, 0, v1                                                      // a_offset[0], first
    buffer_load_dwordx2 v[2:3], v1, s[12:15], 0 offen offset:0               // a_stage[0:1], a_offset[0], a_srd
    s_mul_i32 s16, s24, s49                                                  // b_base[0], b_step[0], stagger
    s_mul_hi_u32 s17, s24, s49                                               // b_base[1], b_step[0], stagger
    s_mul_i32 s2, s25, s49                                                   // carry, b_step[1], stagger
    s_add_u32 s17, s17, s2                                                   // b_base[1], carry
    s_add_u32 s16, s16, s22                                                  // b_base[0], b_start[0]
    s_addc_u32 s17, s17, s23                                                 // b_base[1], b_start[1]
    s_sub_u32 s2, s36, 1                                                     // part, columns
    s_mul_i32 s2, s2, s38                                                    // part, b_ld
    s_add_u32 s18, s2, 32                                                    // b_srd[2], part
    s_cmp_eq_u32 s48, 0                                                      // fast_count
    s_cselect_b32 s18, 0, s18                                                // b_srd[2]
    v_lshrrev_b32 v4, 2, v0                                                  // line, thread
    v_bfe_u32 v5, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v5, 8, v5                                                  // byte
    v_mul_lo_u32 v4, v4, s38                                                 // first, line, b_ld
    v_add_u32 v4, v4, v5                                                     // first, byte
    v_add_u32 v8, 0, v4                                                      // b_offset[0], first
    buffer_load_dwordx2 v[4:5], v8, s[16:19], 0 offen offset:0               // b_stage[0:1], b_offset[0], b_srd

    // While those loads are under way:
    v_bfe_u32 v6, v0, 0, 4                                                   // line, thread
    v_bfe_u32 v7, v0, 4, 2                                                   // byte, thread
    v_mul_u32_u24 v7, 8, v7                                                  // byte
    v_add_u32 v6, 0, v6                                                      // its_line, line
    v_add_u32 v7, 0, v7                                                      // its_byte, byte
    v_mul_u32_u24 v10, 32, v6                                                // a_read[0], its_line
    v_add_u32 v10, v10, v7                                                   // a_read[0], its_byte
    v_bfe_u32 v6, v6, 2, 2                                                   // field, its_line
    v_lshlrev_b32 v6, 3, v6                                                  // field
    v_xor_b32 v10, v6, v10                                                   // a_read[0], field
    v_lshrrev_b32 v6, 2, v0                                                  // line, thread
    v_bfe_u32 v7, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v7, 8, v7                                                  // byte
    v_add_u32 v6, 0, v6                                                      // its_line, line
    v_add_u32 v7, 0, v7                                                      // its_byte, byte
    v_mul_u32_u24 v9, 32, v6                                                 // a_write[0], its_line
    v_add_u32 v9, v9, v7                                                     // a_write[0], its_byte
    v_bfe_u32 v6, v6, 2, 2                                                   // field, its_line
    v_lshlrev_b32 v6, 3, v6                                                  // field
    v_xor_b32 v9, v6, v9                                                     // a_write[0], field
    v_bfe_u32 v6, v0, 0, 4                                                   // line, thread
    v_bfe_u32 v7, v0, 4, 2                                                   // byte, thread
    v_mul_u32_u24 v7, 8, v7                                                  // byte
    v_add_u32 v6, 0, v6                                                      // its_line, line
    v_add_u32 v7, 0, v7                                                      // its_byte, byte
    v_mul_u32_u24 v12, 32, v6                                                // b_read[0], its_line
    v_add_u32 v12, v12, v7                                                   // b_read[0], its_byte
    v_bfe_u32 v6, v6, 2, 2                                                   // field, its_line
    v_lshlrev_b32 v6, 3, v6                                                  // field
    v_xor_b32 v12, v6, v12                                                   // b_read[0], field
    v_add_u32 v12, 512, v12                                                  // b_read[0]
    v_lshrrev_b32 v6, 2, v0                                                  // line, thread
    v_bfe_u32 v7, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v7, 8, v7                                                  // byte
    v_add_u32 v6, 0, v6                                                      // its_line, line
    v_add_u32 v7, 0, v7                                                      // its_byte, byte
    v_mul_u32_u24 v11, 32, v6                                                // b_write[0], its_line
    v_add_u32 v11, v11, v7                                                   // b_write[0], its_byte
    v_bfe_u32 v6, v6, 2, 2                                                   // field, its_line
    v_lshlrev_b32 v6, 3, v6                                                  // field
    v_xor_b32 v11, v6, v11                                                   // b_write[0], field
    v_add_u32 v11, 512, v11                                                  // b_write[0]
    v_accvgpr_write_b32 a0, 0                                                // acc[0]
    v_accvgpr_write_b32 a1, 0                                                // acc[1]
    v_accvgpr_write_b32 a2, 0                                                // acc[2]
    v_accvgpr_write_b32 a3, 0                                                // acc[3]
    s_cmp_eq_u32 s48, 0                                                      // fast_count
    s_cbranch_scc1 .Lloop_done
    s_mov_b32 s2, s48                                                        // left1, fast_count
    s_waitcnt vmcnt(1)
    ds_write_b64 v9, v[2:3] offset:0                                         // a_write[0], a_stage[0:1] lds.a0
    s_waitcnt vmcnt(0)
    ds_write_b64 v11, v[4:5] offset:0                                        // b_write[0], b_stage[0:1] lds.b0
    s_waitcnt lgkmcnt(0)
    s_barrier                                                                // lds.a0 lds.b0
    ds_read_b64 v[4:5], v10 offset:0                                         // a_frag[0:1], a_read[0] lds.a0
    ds_read_b64 v[6:7], v12 offset:0                                         // b_frag[0:1], b_read[0] lds.b0

    // ---- Main loop
.Lmain_loop:
    s_sub_u32 s2, s2, 1                                                      // left1
    s_add_u32 s12, s12, s20                                                  // a_base[0], a_step[0]
    s_addc_u32 s13, s13, s21                                                 // a_base[1], a_step[1]
    s_add_u32 s16, s16, s24                                                  // b_base[0], b_step[0]
    s_addc_u32 s17, s17, s25                                                 // b_base[1], b_step[1]
    s_cmp_eq_u32 s2, s49                                                     // left1, stagger: wrap round to the steps that StaggerU skipped
    s_cmov_b64 s[12:13], s[10:11]                                            // a_base, a_start
    s_cmov_b64 s[16:17], s[22:23]                                            // b_base, b_start
    s_cmp_eq_u32 s2, 0                                                       // left1
    s_cmov_b32 s14, 0                                                        // a_srd[2]
    buffer_load_dwordx2 v[2:3], v1, s[12:15], 0 offen offset:0               // a_stage[0:1], a_offset[0], a_srd
    s_cmov_b32 s18, 0                                                        // b_srd[2]
    s_waitcnt lgkmcnt(0)
    v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], a[0:3]                   // acc[0:3], a_frag[0:1], b_frag[0:1]
    s_cmp_eq_i32 s2, 0                                                       // left1
    buffer_load_dwordx2 v[4:5], v8, s[16:19], 0 offen offset:0               // b_stage[0:1], b_offset[0], b_srd
    s_waitcnt vmcnt(1)
    ds_write_b64 v9, v[2:3] offset:1024                                      // a_write[0], a_stage[0:1] lds.a1
    s_waitcnt vmcnt(0)
    ds_write_b64 v11, v[4:5] offset:1024                                     // b_write[0], b_stage[0:1] lds.b1
    s_waitcnt lgkmcnt(0)
    s_barrier                                                                // lds.a0 lds.b0 lds.a1 lds.b1
    ds_read_b64 v[4:5], v10 offset:1024                                      // a_frag[0:1], a_read[0] lds.a1
    ds_read_b64 v[6:7], v12 offset:1024                                      // b_frag[0:1], b_read[0] lds.b1
    s_cbranch_scc1 .Lloop_done
    s_sub_u32 s2, s2, 1                                                      // left1
    s_add_u32 s12, s12, s20                                                  // a_base[0], a_step[0]
    s_addc_u32 s13, s13, s21                                                 // a_base[1], a_step[1]
    s_add_u32 s16, s16, s24                                                  // b_base[0], b_step[0]
    s_addc_u32 s17, s17, s25                                                 // b_base[1], b_step[1]
    s_cmp_eq_u32 s2, s49                                                     // left1, stagger: wrap round to the steps that StaggerU skipped
    s_cmov_b64 s[12:13], s[10:11]                                            // a_base, a_start
    s_cmov_b64 s[16:17], s[22:23]                                            // b_base, b_start
    s_cmp_eq_u32 s2, 0                                                       // left1
    s_cmov_b32 s14, 0                                                        // a_srd[2]
    buffer_load_dwordx2 v[2:3], v1, s[12:15], 0 offen offset:0               // a_stage[0:1], a_offset[0], a_srd
    s_cmov_b32 s18, 0                                                        // b_srd[2]
    s_waitcnt lgkmcnt(0)
    v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], a[0:3]                   // acc[0:3], a_frag[0:1], b_frag[0:1]
    s_cmp_eq_i32 s2, 0                                                       // left1
    buffer_load_dwordx2 v[4:5], v8, s[16:19], 0 offen offset:0               // b_stage[0:1], b_offset[0], b_srd
    s_waitcnt vmcnt(1)
    ds_write_b64 v9, v[2:3] offset:0                                         // a_write[0], a_stage[0:1] lds.a0
    s_waitcnt vmcnt(0)
    ds_write_b64 v11, v[4:5] offset:0                                        // b_write[0], b_stage[0:1] lds.b0
    s_waitcnt lgkmcnt(0)
    s_barrier                                                                // lds.a1 lds.b1 lds.a0 lds.b0
    ds_read_b64 v[4:5], v10 offset:0                                         // a_frag[0:1], a_read[0] lds.a0
    ds_read_b64 v[6:7], v12 offset:0                                         // b_frag[0:1], b_read[0] lds.b0
    s_cbranch_scc0 .Lmain_loop
.Lloop_done:

    // ---- Guarded steps
    s_cmp_ge_u32 s48, s31                                                    // fast_count, k_count
    s_cbranch_scc1 .Lsummed
.Lguarded_step:
    s_mul_i32 s2, s48, s32                                                   // depth, fast_count, k_stride
    s_add_u32 s2, s2, s30                                                    // depth, k_first
    s_mul_i32 s2, s2, 16                                                     // depth
    s_sub_u32 s2, s9, s2                                                     // depth, size_k
    s_min_u32 s2, s2, 16                                                     // depth
    s_mul_i32 s12, s20, s48                                                  // a_base[0], a_step[0], fast_count
    s_mul_hi_u32 s13, s20, s48                                               // a_base[1], a_step[0], fast_count
    s_mul_i32 s8, s21, s48                                                   // carry, a_step[1], fast_count
    s_add_u32 s13, s13, s8                                                   // a_base[1], carry
    s_add_u32 s12, s12, s10                                                  // a_base[0], a_start[0]
    s_addc_u32 s13, s13, s11                                                 // a_base[1], a_start[1]
    s_mov_b32 s8, s35                                                        // a_lines, rows
    s_mov_b32 s10, s2                                                        // a_bits, depth
    s_mul_i32 s10, s10, 16                                                   // a_bits
    s_sub_u32 s8, s8, 1                                                      // before_last, a_lines
    s_mul_i32 s8, s8, s37                                                    // before_last, a_ld
    s_add_u32 s14, s10, 7                                                    // a_srd[2], a_bits
    s_lshr_b32 s14, s14, 3                                                   // a_srd[2]
    s_add_u32 s14, s14, s8                                                   // a_srd[2], before_last
    s_waitcnt vmcnt(1)
    v_mov_b32 v2, 0x80000000                                                 // outside
    v_lshrrev_b32 v3, 2, v0                                                  // line, thread
    v_bfe_u32 v3, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v3, 8, v3                                                  // byte
    v_add_u32 v3, 0, v3                                                      // bits, byte
    v_lshlrev_b32 v3, 3, v3                                                  // bits
    v_sub_u32 v3, s10, v3                                                    // bits, a_bits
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
    s_mul_i32 s16, s24, s48                                                  // b_base[0], b_step[0], fast_count
    s_mul_hi_u32 s17, s24, s48                                               // b_base[1], b_step[0], fast_count
    s_mul_i32 s8, s25, s48                                                   // carry, b_step[1], fast_count
    s_add_u32 s17, s17, s8                                                   // b_base[1], carry
    s_add_u32 s16, s16, s22                                                  // b_base[0], b_start[0]
    s_addc_u32 s17, s17, s23                                                 // b_base[1], b_start[1]
    s_mov_b32 s8, s36                                                        // b_lines, columns
    s_mov_b32 s2, s2                                                         // b_bits, depth
    s_mul_i32 s2, s2, 16                                                     // b_bits
    s_sub_u32 s8, s8, 1                                                      // before_last, b_lines
    s_mul_i32 s8, s8, s38                                                    // before_last, b_ld
    s_add_u32 s18, s2, 7                                                     // b_srd[2], b_bits
    s_lshr_b32 s18, s18, 3                                                   // b_srd[2]
    s_add_u32 s18, s18, s8                                                   // b_srd[2], before_last
    v_mov_b32 v4, 0x80000000                                                 // outside
    v_lshrrev_b32 v5, 2, v0                                                  // line, thread
    v_bfe_u32 v5, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v5, 8, v5                                                  // byte
    v_add_u32 v5, 0, v5                                                      // bits, byte
    v_lshlrev_b32 v5, 3, v5                                                  // bits
    v_sub_u32 v5, s2, v5                                                     // bits, b_bits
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
    v_add_u32 v14, 0, v6                                                     // bits, byte
    v_lshlrev_b32 v14, 3, v14                                                // bits
    v_sub_u32 v14, s10, v14                                                  // bits, a_bits
    v_max_i32 v14, 0, v14                                                    // bits
    v_min_i32 v14, 64, v14                                                   // bits
    v_add_u32 v6, 7, v14                                                     // bytes, bits
    v_lshrrev_b32 v13, 5, v6                                                 // last, bytes
    v_cmp_eq_u32 vcc, 0, v13                                                 // last
    v_subrev_u32 v6, 0, v14                                                  // past[0], bits
    v_med3_i32 v6, v6, 0, 32                                                 // past[0]
    v_lshlrev_b64 v[6:7], v6, -1                                             // past, past[0]
    s_waitcnt vmcnt(2)
    v_cndmask_b32 v2, v2, v1, vcc                                            // a_stage[0], a_short[0]
    v_bfi_b32 v2, v6, 0, v2                                                  // a_stage[0], past[0]
    v_cmp_eq_u32 vcc, 1, v13                                                 // last
    v_subrev_u32 v6, 32, v14                                                 // past[0], bits
    v_med3_i32 v6, v6, 0, 32                                                 // past[0]
    v_lshlrev_b64 v[6:7], v6, -1                                             // past, past[0]
    v_cndmask_b32 v3, v3, v1, vcc                                            // a_stage[1], a_short[0]
    v_bfi_b32 v3, v6, 0, v3                                                  // a_stage[1], past[0]
    ds_write_b64 v9, v[2:3] offset:0                                         // a_write[0], a_stage[0:1] lds.a0
    v_lshrrev_b32 v1, 2, v0                                                  // line, thread
    v_bfe_u32 v1, v0, 0, 2                                                   // byte, thread
    v_mul_u32_u24 v1, 8, v1                                                  // byte
    v_add_u32 v6, 0, v1                                                      // bits, byte
    v_lshlrev_b32 v6, 3, v6                                                  // bits
    v_sub_u32 v6, s2, v6                                                     // bits, b_bits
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
    ds_write_b64 v11, v[4:5] offset:0                                        // b_write[0], b_stage[0:1] lds.b0
    s_waitcnt lgkmcnt(0)
    s_barrier                                                                // lds.a0 lds.b0
    ds_read_b64 v[4:5], v10 offset:0                                         // a_frag[0:1], a_read[0] lds.a0
    ds_read_b64 v[6:7], v12 offset:0                                         // b_frag[0:1], b_read[0] lds.b0
    s_waitcnt lgkmcnt(0)
    v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], a[0:3]                   // acc[0:3], a_frag[0:1], b_frag[0:1]
.Lmultiplied:
.Lsummed:
    // ---- Epilogue
    s_waitcnt lgkmcnt(0)
    v_bfe_u32 v6, v0, 4, 2                                                   // lane_row, thread
    v_mul_u32_u24 v6, 4, v6                                                  // lane_row
    v_bfe_u32 v7, v0, 0, 4                                                   // lane_column, thread
    s_mul_i32 s38, s35, s36                                                  // edge, rows, columns
    s_cmp_lg_u32 s38, 256                                                    // edge
    s_cselect_b32 s38, 1, 0                                                  // edge
    s_and_b32 s22, s35, 3                                                    // batch_row, rows
    s_cselect_b32 s38, 2, s38                                                // edge
    s_load_dwordx2 s[10:11], s[0:1], 64                                      // batch_in_slot, kernarg
    s_load_dword s8, s[0:1], 112                                             // alpha, kernarg
    s_load_dword s31, s[0:1], 116                                            // beta, kernarg
    s_load_dwordx2 s[16:17], s[0:1], 40                                      // c_base, kernarg
    s_load_dword s32, s[0:1], 88                                             // c_ld, kernarg
    s_load_dword s2, s[0:1], 92                                              // stride, kernarg
    s_waitcnt lgkmcnt(0)
    s_mul_i32 s12, s29, s2                                                   // bytes[0], tile_batch, stride
    s_mul_hi_u32 s13, s29, s2                                                // bytes[1], tile_batch, stride
    s_lshl_b64 s[12:13], s[12:13], 1                                         // bytes
    s_add_u32 s16, s16, s12                                                  // c_base[0], bytes[0]
    s_addc_u32 s17, s17, s13                                                 // c_base[1], bytes[1]
    s_mul_i32 s12, s34, s32                                                  // bytes[0], tile_n, c_ld
    s_mul_hi_u32 s13, s34, s32                                               // bytes[1], tile_n, c_ld
    s_lshl_b64 s[12:13], s[12:13], 1                                         // bytes
    s_add_u32 s16, s16, s12                                                  // c_base[0], bytes[0]
    s_addc_u32 s17, s17, s13                                                 // c_base[1], bytes[1]
    s_mul_i32 s12, s33, 2                                                    // bytes[0], tile_m
    s_mul_hi_u32 s13, s33, 2                                                 // bytes[1], tile_m
    s_add_u32 s16, s16, s12                                                  // c_base[0], bytes[0]
    s_addc_u32 s17, s17, s13                                                 // c_base[1], bytes[1]
    v_cmp_neq_f32 s[14:15], 0, s31                                           // reads_c, beta
    s_load_dwordx2 s[18:19], s[0:1], 32                                      // d_base, kernarg
    s_load_dword s37, s[0:1], 80                                             // d_ld, kernarg
    s_load_dword s2, s[0:1], 84                                              // stride, kernarg
    s_waitcnt lgkmcnt(0)
    s_mul_i32 s12, s29, s2                                                   // bytes[0], tile_batch, stride
    s_mul_hi_u32 s13, s29, s2                                                // bytes[1], tile_batch, stride
    s_lshl_b64 s[12:13], s[12:13], 1                                         // bytes
    s_add_u32 s18, s18, s12                                                  // d_base[0], bytes[0]
    s_addc_u32 s19, s19, s13                                                 // d_base[1], bytes[1]
    s_mul_i32 s12, s34, s37                                                  // bytes[0], tile_n, d_ld
    s_mul_hi_u32 s13, s34, s37                                               // bytes[1], tile_n, d_ld
    s_lshl_b64 s[12:13], s[12:13], 1                                         // bytes
    s_add_u32 s18, s18, s12                                                  // d_base[0], bytes[0]
    s_addc_u32 s19, s19, s13                                                 // d_base[1], bytes[1]
    s_mul_i32 s12, s33, 2                                                    // bytes[0], tile_m
    s_mul_hi_u32 s13, s33, 2                                                 // bytes[1], tile_m
    s_add_u32 s18, s18, s12                                                  // d_base[0], bytes[0]
    s_addc_u32 s19, s19, s13                                                 // d_base[1], bytes[1]
    s_load_dword s2, s[0:1], 128                                             // bias_type, kernarg
    s_waitcnt lgkmcnt(0)
    s_load_dword s2, s[0:1], 132                                             // stride_bias, kernarg
    s_load_dwordx2 s[12:13], s[0:1], 120                                     // bias_vector, kernarg
    s_waitcnt vmcnt(1)
    v_add_u32 v2, 0, v0                                                      // index, thread
    v_mov_b32 v1, 0                                                          // bias_part[0]
    s_waitcnt lgkmcnt(0)
    s_cmp_eq_u64 s[12:13], 0                                                 // bias_vector
    s_cbranch_scc1 .Ltyped
    s_cmp_lg_u32 0, 0
    s_cselect_b32 s20, s34, s33                                              // corner, tile_n, tile_m
    s_cselect_b32 s21, s36, s35                                              // last, columns, rows
    s_sub_u32 s21, s21, 1                                                    // last
    v_min_u32 v1, s21, v2                                                    // place, last, index
    v_add_u32 v1, s20, v1                                                    // place, corner
    s_mov_b64 s[12:13], s[12:13]                                             // of_batch, bias_vector
    s_mul_i32 s20, s29, s2                                                   // bytes[0], tile_batch, stride_bias
    s_mul_hi_u32 s21, s29, s2                                                // bytes[1], tile_batch, stride_bias
    s_lshl_b64 s[20:21], s[20:21], 2                                         // bytes
    s_add_u32 s12, s12, s20                                                  // of_batch[0], bytes[0]
    s_addc_u32 s13, s13, s21                                                 // of_batch[1], bytes[1]
    v_mad_u64_u32 v[2:3], vcc, v1, 4, s[12:13]                               // address, place, of_batch
    global_load_dword v1, v[2:3], off                                        // bias_part[0], address
.Ltyped:
    s_barrier
    v_add_u32 v2, 0, v0                                                      // index, thread
.Ltyped_2:
    v_cmp_gt_u32 vcc, 16, v2                                                 // index
    v_lshlrev_b32 v2, 2, v2                                                  // index
    s_mov_b64 exec, vcc
    s_waitcnt vmcnt(0)
    ds_write_b32 v2, v1 offset:0                                             // index, bias_part[0] lds.vectors
    s_mov_b64 exec, -1
    s_waitcnt lgkmcnt(0)
    s_barrier                                                                // lds.vectors
    s_mov_b32 s2, s39                                                        // first_producer, sharer
    s_cmp_lg_u32 s47, 0                                                      // steps_after
    s_cbranch_scc1 .Lproduce
    s_cmp_eq_u32 s30, 0                                                      // k_first
    s_cbranch_scc1 .Lhave_all
    s_load_dwordx2 s[12:13], s[0:1], 72                                      // flags, kernarg
    s_sub_u32 s20, s40, s30                                                  // tile_start, range_start, k_first
.Learlier_producer:
    s_sub_u32 s2, s2, 1                                                      // first_producer
    v_cmp_le_u32 vcc, 64, v0                                                 // thread
    s_cbranch_vccnz .Lnext_producer
    v_lshlrev_b32 v1, 2, s2                                                  // flag, first_producer
    v_mov_b32 v3, 0                                                          // zero
    s_waitcnt lgkmcnt(0)
.Lpoll:
    s_sleep 1
    global_load_dword v2, v1, s[12:13] sc1                                   // seen, flag, flags
    s_waitcnt vmcnt(0)
    v_cmp_eq_u32 vcc, 0, v2                                                  // seen
    s_cbranch_vccnz .Lpoll
    global_store_dword v1, v3, s[12:13] sc1                                  // flag, zero, flags
.Lnext_producer:
    s_mul_i32 s21, s2, s45                                                   // their_start, first_producer, share
    s_min_u32 s22, s2, s46                                                   // extra, first_producer, longer_shares
    s_add_u32 s21, s21, s22                                                  // their_start, extra
    s_cmp_gt_u32 s21, s20                                                    // their_start, tile_start
    s_cbranch_scc1 .Learlier_producer
    v_cmp_le_u32 vcc, 64, v0                                                 // thread
    s_cbranch_vccnz .Lacquired
    buffer_inv sc1
.Lacquired:
    s_waitcnt vmcnt(0) lgkmcnt(0)
    s_barrier
.Lhave_all:
    s_call_b64 s[12:13], .Leach_batch                                        // after_batches
    s_branch .Lpiece_done
.Lproduce:
    s_call_b64 s[12:13], .Leach_batch                                        // after_batches
    s_load_dwordx2 s[10:11], s[0:1], 72                                      // flags, kernarg
    s_waitcnt vmcnt(0) lgkmcnt(0)
    s_barrier
    v_cmp_le_u32 vcc, 64, v0                                                 // thread
    s_cbranch_vccnz .Lreleased
    v_lshlrev_b32 v1, 2, s39                                                 // flag, sharer
    v_mov_b32 v2, 1                                                          // one
    buffer_wbl2 sc1
    s_waitcnt vmcnt(0)
    global_store_dword v1, v2, s[10:11] sc1                                  // flag, one, flags
.Lreleased:
.Lpiece_done:
    s_barrier                                                                // the next piece fills LDS again
    s_branch .Lnext_piece
.Lno_more_pieces:
    s_endpgm

    // ---- Subroutine: pass the accumulators through the body
.Leach_batch:
    v_accvgpr_read_b32 v2, a0                                                // value[0], acc[0]
    v_accvgpr_read_b32 v3, a1                                                // value[1], acc[1]
    v_accvgpr_read_b32 v4, a2                                                // value[2], acc[2]
    v_accvgpr_read_b32 v5, a3                                                // value[3], acc[3]
    s_mov_b32 s22, 0                                                         // batch_row
    s_mov_b32 s23, 0                                                         // batch_column
    s_call_b64 s[20:21], .Lone_batch                                         // after_batch
    s_setpc_b64 s[12:13]                                                     // after_batches

    // ---- Subroutine: the body
.Lone_batch:
    v_add_u32 v10, s22, v6                                                   // row, batch_row, lane_row
    v_add_u32 v14, s23, v7                                                   // column, batch_column, lane_column
    v_mov_b32 v11, 0                                                         // row_wide[1]
    v_sub_u32 v15, s35, v10 clamp                                            // rows_left, rows, row
    v_sub_u32 v16, s36, v14 clamp                                            // columns_left, columns, column
    v_min_u32 v1, v15, v16                                                   // inside, rows_left, columns_left
    v_cmp_ne_u32 vcc, 0, v1                                                  // inside
    s_cbranch_vccz .Lbatch_done                                              // all of this wave's batch lies outside D
    s_cmp_eq_u32 s47, 0                                                      // steps_after
    s_cbranch_scc1 .Lconsume
    s_mov_b64 s[14:15], s[10:11]                                             // place, batch_in_slot
    s_mul_i32 s16, s39, 1024                                                 // bytes[0], sharer
    s_mul_hi_u32 s17, s39, 1024                                              // bytes[1], sharer
    s_add_u32 s14, s14, s16                                                  // place[0], bytes[0]
    s_addc_u32 s15, s15, s17                                                 // place[1], bytes[1]
    v_lshlrev_b32 v1, 4, v0                                                  // lane_offset, thread
    global_store_dwordx4 v1, v[2:5], s[14:15]                                // lane_offset, value[0:3], place
    s_branch .Lnext_in_slot
.Lconsume:
    s_mov_b32 s2, s2                                                         // producer, first_producer
.Lmore_producers:
    s_cmp_eq_u32 s2, s39                                                     // producer, sharer
    s_cbranch_scc1 .Lwhole_sum
    s_mov_b64 s[22:23], s[10:11]                                             // place, batch_in_slot
    s_mul_i32 s24, s2, 1024                                                  // bytes[0], producer
    s_mul_hi_u32 s25, s2, 1024                                               // bytes[1], producer
    s_add_u32 s22, s22, s24                                                  // place[0], bytes[0]
    s_addc_u32 s23, s23, s25                                                 // place[1], bytes[1]
    v_lshlrev_b32 v1, 4, v0                                                  // lane_offset, thread
    global_load_dwordx4 v[6:9], v1, s[22:23]                                 // theirs[0:3], lane_offset, place
    s_waitcnt vmcnt(0)
    v_add_f32 v2, v2, v6                                                     // value[0], theirs[0]
    v_add_f32 v3, v3, v7                                                     // value[1], theirs[1]
    v_add_f32 v4, v4, v8                                                     // value[2], theirs[2]
    v_add_f32 v5, v5, v9                                                     // value[3], theirs[3]
    s_add_u32 s2, s2, 1                                                      // producer
    s_branch .Lmore_producers
.Lwhole_sum:

    // alpha
    v_cmp_eq_f32 vcc, 1.0, s8                                                // alpha
    s_cbranch_vccnz .Lscaled
    v_mul_f32 v2, s8, v2                                                     // value[0], alpha
    v_mul_f32 v3, s8, v3                                                     // value[1], alpha
    v_mul_f32 v4, s8, v4                                                     // value[2], alpha
    v_mul_f32 v5, s8, v5                                                     // value[3], alpha
.Lscaled:

    // beta
    s_cmp_eq_u64 s[14:15], 0                                                 // reads_c
    s_cbranch_scc1 .Lwithout_c
    v_mad_u64_u32 v[12:13], vcc, v14, s32, v[10:11]                          // corner, column, c_ld, row_wide
    v_lshl_add_u64 v[12:13], v[12:13], 1, s[16:17]                           // corner, c_base
    s_cmp_eq_u32 s38, 2                                                      // edge
    s_cbranch_scc1 .Lone_by_one
    s_cmp_eq_u32 s38, 0                                                      // edge
    s_cbranch_scc1 .Linterior
    v_cmp_lt_u32 vcc, 0, v16                                                 // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v15                                                 // rows_left
    s_mov_b64 exec, vcc
    global_load_dwordx2 v[6:7], v[12:13], off offset:0                       // c_value[0:1], corner
    s_mov_b64 exec, -1
    s_branch .Lin_vectors
.Linterior:
    global_load_dwordx2 v[6:7], v[12:13], off offset:0                       // c_value[0:1], corner
.Lin_vectors:
    s_waitcnt vmcnt(0)
    v_cvt_f32_f16_sdwa v9, v7 src0_sel:WORD_1                                // c_value[3], c_value[1]
    v_cvt_f32_f16 v8, v7                                                     // c_value[2], c_value[1]
    v_cvt_f32_f16_sdwa v7, v6 src0_sel:WORD_1                                // c_value[1], c_value[0]
    v_cvt_f32_f16 v6, v6                                                     // c_value[0]
    s_branch .Lvisited
.Lone_by_one:
    v_cmp_lt_u32 vcc, 0, v16                                                 // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v15                                                 // rows_left
    s_mov_b64 exec, vcc
    global_load_ushort v6, v[12:13], off offset:0                            // c_value[0], corner
    v_cmp_lt_u32 vcc, 1, v15                                                 // rows_left
    s_mov_b64 exec, vcc
    global_load_ushort v7, v[12:13], off offset:2                            // c_value[1], corner
    v_cmp_lt_u32 vcc, 2, v15                                                 // rows_left
    s_mov_b64 exec, vcc
    global_load_ushort v8, v[12:13], off offset:4                            // c_value[2], corner
    v_cmp_lt_u32 vcc, 3, v15                                                 // rows_left
    s_mov_b64 exec, vcc
    global_load_ushort v9, v[12:13], off offset:6                            // c_value[3], corner
    s_mov_b64 exec, -1
    s_waitcnt vmcnt(0)
    v_cvt_f32_f16 v9, v9                                                     // c_value[3]
    v_cvt_f32_f16 v8, v8                                                     // c_value[2]
    v_cvt_f32_f16 v7, v7                                                     // c_value[1]
    v_cvt_f32_f16 v6, v6                                                     // c_value[0]
.Lvisited:
    v_fmac_f32 v2, s31, v6                                                   // value[0], beta, c_value[0]
    v_fmac_f32 v3, s31, v7                                                   // value[1], beta, c_value[1]
    v_fmac_f32 v4, s31, v8                                                   // value[2], beta, c_value[2]
    v_fmac_f32 v5, s31, v9                                                   // value[3], beta, c_value[3]
.Lwithout_c:

    // bias
    v_lshlrev_b32 v1, 2, v10                                                 // address, row
    ds_read_b128 v[6:9], v1 offset:0                                         // entry[0:3], address lds.vectors
    s_waitcnt lgkmcnt(0)
    v_add_f32 v2, v2, v6                                                     // value[0], entry[0]
    v_add_f32 v3, v3, v7                                                     // value[1], entry[1]
    v_add_f32 v4, v4, v8                                                     // value[2], entry[2]
    v_add_f32 v5, v5, v9                                                     // value[3], entry[3]
.Lcombined:

    // activation
.Lrelu:
    v_max_f32 v2, 0, v2                                                      // value[0]
    v_max_f32 v3, 0, v3                                                      // value[1]
    v_max_f32 v4, 0, v4                                                      // value[2]
    v_max_f32 v5, 0, v5                                                      // value[3]
.Lactivated:

    // store_d
    v_cvt_f16_f32 v2, v2                                                     // packed[0], value[0]
    v_cvt_f16_f32 v1, v3                                                     // spare_half, value[1]
    v_pack_b32_f16 v2, v2, v1                                                // packed[0], spare_half
    v_cvt_f16_f32 v3, v4                                                     // packed[1], value[2]
    v_cvt_f16_f32 v1, v5                                                     // spare_half, value[3]
    v_pack_b32_f16 v3, v3, v1                                                // packed[1], spare_half
    v_mad_u64_u32 v[4:5], vcc, v14, s37, v[10:11]                            // corner, column, d_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 1, s[18:19]                               // corner, d_base
    s_cmp_eq_u32 s38, 2                                                      // edge
    s_cbranch_scc1 .Lone_by_one_2
    s_cmp_eq_u32 s38, 0                                                      // edge
    s_cbranch_scc1 .Linterior_2
    v_cmp_lt_u32 vcc, 0, v16                                                 // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v15                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_dwordx2 v[4:5], v[2:3], off offset:0                        // corner, packed[0:1]
    s_mov_b64 exec, -1
    s_branch .Lin_vectors_2
.Linterior_2:
    global_store_dwordx2 v[4:5], v[2:3], off offset:0                        // corner, packed[0:1]
.Lin_vectors_2:
    s_branch .Lvisited_2
.Lone_by_one_2:
    v_cmp_lt_u32 vcc, 0, v16                                                 // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v15                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_short v[4:5], v2, off offset:0                              // corner, packed[0]
    v_cmp_lt_u32 vcc, 1, v15                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_short_d16_hi v[4:5], v2, off offset:2                       // corner, packed[0]
    v_cmp_lt_u32 vcc, 2, v15                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_short v[4:5], v3, off offset:4                              // corner, packed[1]
    v_cmp_lt_u32 vcc, 3, v15                                                 // rows_left
    s_mov_b64 exec, vcc
    global_store_short_d16_hi v[4:5], v3, off offset:6                       // corner, packed[1]
    s_mov_b64 exec, -1
.Lvisited_2:
.Lnext_in_slot:
    s_add_u32 s10, s10, 1024                                                 // batch_in_slot[0]
    s_addc_u32 s11, s11, 0                                                   // batch_in_slot[1]
.Lbatch_done:
    s_setpc_b64 s[20:21]                                                     // after_batch

    // ---- Subroutine: exact division
.Ldivide:
    s_sub_u32 s34, s2, 1                                                     // scratch, divisor
    s_and_b32 s14, s34, s2                                                   // quotient, scratch, divisor
    s_cbranch_scc1 .Lno_power_of_two
    s_ff1_i32_b32 s14, s2                                                    // quotient, divisor
    s_lshr_b32 s14, s15, s14                                                 // quotient, remainder
    s_and_b32 s15, s15, s34                                                  // remainder, scratch
    s_setpc_b64 s[12:13]                                                     // after_divide
.Lno_power_of_two:
    v_cvt_f32_u32 v1, s2                                                     // estimate, divisor
    v_rcp_iflag_f32 v1, v1                                                   // estimate
    s_nop 0
    v_mul_f32 v1, 0x4f7ffffe, v1                                             // estimate
    v_cvt_u32_f32 v1, v1                                                     // estimate
    s_sub_u32 s34, 0, s2                                                     // error, divisor
    v_readfirstlane_b32 s14, v1                                              // quotient, estimate
    s_mul_i32 s34, s34, s14                                                  // error, quotient
    s_mul_hi_u32 s34, s34, s14                                               // error, quotient
    s_add_u32 s14, s14, s34                                                  // quotient, error
    s_mul_hi_u32 s14, s14, s15                                               // quotient, remainder
    s_mul_i32 s34, s14, s2                                                   // scratch, quotient, divisor
    s_sub_u32 s15, s15, s34                                                  // remainder, scratch
    s_cmp_ge_u32 s15, s2                                                     // remainder, divisor
    s_cselect_b32 s34, s2, 0                                                 // scratch, divisor
    s_addc_u32 s14, s14, 0                                                   // quotient
    s_sub_u32 s15, s15, s34                                                  // remainder, scratch
    s_cmp_ge_u32 s15, s2                                                     // remainder, divisor
    s_cselect_b32 s34, s2, 0                                                 // scratch, divisor
    s_addc_u32 s14, s14, 0                                                   // quotient
    s_sub_u32 s15, s15, s34                                                  // remainder, scratch
    s_setpc_b64 s[12:13]                                                     // after_divide

.size gemm_f16_TN_16x16x16_gfx942_8c00574368, . - gemm_f16_TN_16x16x16_gfx942_8c00574368

.rodata
.p2align 6
.amdhsa_kernel gemm_f16_TN_16x16x16_gfx942_8c00574368
  .amdhsa_group_segment_fixed_size 2048
  .amdhsa_kernarg_size 184
  .amdhsa_user_sgpr_count 10
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_user_sgpr_kernarg_preload_length 8
  .amdhsa_user_sgpr_kernarg_preload_offset 0
  .amdhsa_system_sgpr_workgroup_id_x 1
  .amdhsa_system_vgpr_workitem_id 0
  .amdhsa_next_free_vgpr 24
  .amdhsa_next_free_sgpr 50
  .amdhsa_accum_offset 20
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
  - .name: gemm_f16_TN_16x16x16_gfx942_8c00574368
    .symbol: gemm_f16_TN_16x16x16_gfx942_8c00574368.kd
    .kernarg_segment_size: 184
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 2048
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .max_flat_workgroup_size: 64
    .sgpr_count: 56
    .vgpr_count: 24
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
      - {.name: workspace, .offset: 64, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: flags, .offset: 72, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: ldd, .offset: 80, .size: 4, .value_kind: by_value}
      - {.name: stride_d, .offset: 84, .size: 4, .value_kind: by_value}
      - {.name: ldc, .offset: 88, .size: 4, .value_kind: by_value}
      - {.name: stride_c, .offset: 92, .size: 4, .value_kind: by_value}
      - {.name: lda, .offset: 96, .size: 4, .value_kind: by_value}
      - {.name: stride_a, .offset: 100, .size: 4, .value_kind: by_value}
      - {.name: ldb, .offset: 104, .size: 4, .value_kind: by_value}
      - {.name: stride_b, .offset: 108, .size: 4, .value_kind: by_value}
      - {.name: alpha, .offset: 112, .size: 4, .value_kind: by_value}
      - {.name: beta, .offset: 116, .size: 4, .value_kind: by_value}
      - {.name: bias, .offset: 120, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: bias_type, .offset: 128, .size: 4, .value_kind: by_value}
      - {.name: stride_bias, .offset: 132, .size: 4, .value_kind: by_value}
      - {.name: sk_magic_tiles_m, .offset: 136, .size: 4, .value_kind: by_value}
      - {.name: sk_shift_tiles_m, .offset: 140, .size: 4, .value_kind: by_value}
      - {.name: sk_iters_per_tile, .offset: 144, .size: 4, .value_kind: by_value}
      - {.name: sk_magic_iters, .offset: 148, .size: 4, .value_kind: by_value}
      - {.name: sk_shift_iters, .offset: 152, .size: 4, .value_kind: by_value}
      - {.name: sk_magic_tiles_mn, .offset: 156, .size: 4, .value_kind: by_value}
      - {.name: sk_shift_tiles_mn, .offset: 160, .size: 4, .value_kind: by_value}
      - {.name: sk_total_iters, .offset: 164, .size: 4, .value_kind: by_value}
      - {.name: sk_iters_per_workgroup, .offset: 168, .size: 4, .value_kind: by_value}
      - {.name: sk_grid, .offset: 172, .size: 4, .value_kind: by_value}
      - {.name: sk_tiles, .offset: 176, .size: 4, .value_kind: by_value}
      - {.name: sk_extra_iters, .offset: 180, .size: 4, .value_kind: by_value}
...
.end_amdgpu_metadata
