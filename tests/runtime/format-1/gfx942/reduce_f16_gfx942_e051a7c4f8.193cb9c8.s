
// reduce_f16_gfx942_e051a7c4f8, written by tensilegen from templates/helper/reduce.s.j2
// 256 threads, 25 VGPRs, 0 AGPRs, 32 SGPRs, 0 bytes of LDS

.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.amdhsa_code_object_version 4

.text
.protected reduce_f16_gfx942_e051a7c4f8
.globl reduce_f16_gfx942_e051a7c4f8
.type reduce_f16_gfx942_e051a7c4f8,@function
.p2align 8
reduce_f16_gfx942_e051a7c4f8:
// SGPRs
//   s[0:1]      kernarg
//   s2          workgroup
//   s3          divisor, tile_batch, stride_workspace, elements, error
//   s4          corner
//   s[4:5]      after_divide, partial_base, bytes, copy_base, of_batch
//   s5          last
//   s[6:7]      copy_bytes
//   s8          quotient, bias_type
//   s[8:9]      bias_vector, bytes
//   s9          remainder, stride
//   s10         scratch, error
//   s[10:11]    reads_c
//   s[12:13]    c_base
//   s[14:15]    d_base
//   s16         size_m
//   s17         size_n
//   s18         batch
//   s19         tile_m
//   s20         tile_n
//   s21         gsu
//   s22         partial_ld
//   s23         stride_bias
//   s24         alpha
//   s25         beta
//   s26         c_ld
//   s27         d_ld
//   s28         runs
//   s29         grid
//   s30         inverse
//   s31         copies_left
// VGPRs
//   v0          thread
//   v1          value, estimate, less, spare_half
//   v[2:3]      row_wide
//   v[4:5]      corner, address
//   v6          column
//   v7          rows_left
//   v8          columns_left
//   v9          copy0, c_value, entry, place, packed
//   v10         copy1
//   v11         copy2
//   v12         copy3
//   v13         copy4
//   v14         copy5
//   v15         copy6
//   v16         copy7
//   v17         copy8
//   v18         copy9
//   v19         copy10
//   v20         copy11
//   v21         copy12
//   v22         copy13
//   v23         copy14
//   v24         copy15

    s_load_dword s16, s[0:1], 68                                             // size_m, kernarg
    s_load_dword s17, s[0:1], 72                                             // size_n, kernarg
    s_load_dword s18, s[0:1], 76                                             // batch, kernarg
    s_load_dword s21, s[0:1], 80                                             // gsu, kernarg
    s_load_dword s3, s[0:1], 52                                              // stride_workspace, kernarg
    s_mov_b64 s[6:7], 0                                                      // copy_bytes
    s_waitcnt lgkmcnt(0)
    s_mul_i32 s4, s18, s3                                                    // bytes[0], batch, stride_workspace
    s_mul_hi_u32 s5, s18, s3                                                 // bytes[1], batch, stride_workspace
    s_lshl_b64 s[4:5], s[4:5], 2                                             // bytes
    s_add_u32 s6, s6, s4                                                     // copy_bytes[0], bytes[0]
    s_addc_u32 s7, s7, s5                                                    // copy_bytes[1], bytes[1]
    s_mov_b32 s19, 0                                                         // tile_m
    s_mov_b32 s20, 0                                                         // tile_n
    s_mul_i32 s3, s16, s17                                                   // elements, size_m, size_n
    s_mul_i32 s29, s3, s18                                                   // grid, elements, batch
    s_sub_u32 s28, s3, 1                                                     // runs, elements
    s_lshr_b32 s28, s28, 8                                                   // runs
    s_add_u32 s28, s28, 1                                                    // runs
    s_sub_u32 s29, s29, 1                                                    // grid
    s_lshr_b32 s29, s29, 8                                                   // grid
    s_add_u32 s29, s29, 1                                                    // grid
    v_cvt_f32_u32 v1, s16                                                    // estimate, size_m
    v_rcp_iflag_f32 v1, v1                                                   // estimate
    s_nop 0
    v_mul_f32 v1, 0x4f7ffffe, v1                                             // estimate
    v_cvt_u32_f32 v1, v1                                                     // estimate
    s_sub_u32 s3, 0, s16                                                     // error, size_m
    v_readfirstlane_b32 s30, v1                                              // inverse, estimate
    s_mul_i32 s3, s3, s30                                                    // error, inverse
    s_mul_hi_u32 s3, s3, s30                                                 // error, inverse
    s_add_u32 s30, s30, s3                                                   // inverse, error
.Lnext_run:
    s_mov_b32 s9, s2                                                         // remainder, workgroup
    s_mov_b32 s3, s28                                                        // divisor, runs
    s_call_b64 s[4:5], .Ldivide                                              // after_divide
    s_mov_b32 s3, s8                                                         // tile_batch, quotient
    s_cmp_ge_u32 s3, s18                                                     // tile_batch, batch
    s_cbranch_scc1 .Lall_done
    v_lshl_add_u32 v2, s9, 8, v0                                             // row, remainder, thread
    v_mul_hi_u32 v6, v2, s30                                                 // column, row, inverse
    v_mul_lo_u32 v1, v6, s16                                                 // less, column, size_m
    v_sub_u32 v2, v2, v1                                                     // row, less
    v_cmp_le_u32 vcc, s16, v2                                                // size_m, row
    v_subrev_u32 v1, s16, v2                                                 // less, size_m, row
    s_nop 0
    v_cndmask_b32 v2, v2, v1, vcc                                            // row, less
    v_addc_co_u32 v6, vcc, 0, v6, vcc                                        // column
    v_cmp_le_u32 vcc, s16, v2                                                // size_m, row
    v_subrev_u32 v1, s16, v2                                                 // less, size_m, row
    s_nop 0
    v_cndmask_b32 v2, v2, v1, vcc                                            // row, less
    v_addc_co_u32 v6, vcc, 0, v6, vcc                                        // column
    v_mov_b32 v3, 0                                                          // row_wide[1]
    v_sub_u32 v7, s16, v2 clamp                                              // rows_left, rows, row
    v_sub_u32 v8, s17, v6 clamp                                              // columns_left, columns, column
    s_load_dwordx2 s[4:5], s[0:1], 8                                         // partial_base, kernarg
    s_load_dword s22, s[0:1], 48                                             // partial_ld, kernarg
    s_load_dword s9, s[0:1], 52                                              // stride, kernarg
    s_waitcnt lgkmcnt(0)
    s_mul_i32 s8, s3, s9                                                     // bytes[0], tile_batch, stride
    s_mul_hi_u32 s9, s3, s9                                                  // bytes[1], tile_batch, stride
    s_lshl_b64 s[8:9], s[8:9], 2                                             // bytes
    s_add_u32 s4, s4, s8                                                     // partial_base[0], bytes[0]
    s_addc_u32 s5, s5, s9                                                    // partial_base[1], bytes[1]
    s_mul_i32 s8, s20, s22                                                   // bytes[0], tile_n, partial_ld
    s_mul_hi_u32 s9, s20, s22                                                // bytes[1], tile_n, partial_ld
    s_lshl_b64 s[8:9], s[8:9], 2                                             // bytes
    s_add_u32 s4, s4, s8                                                     // partial_base[0], bytes[0]
    s_addc_u32 s5, s5, s9                                                    // partial_base[1], bytes[1]
    s_mul_i32 s8, s19, 4                                                     // bytes[0], tile_m
    s_mul_hi_u32 s9, s19, 4                                                  // bytes[1], tile_m
    s_add_u32 s4, s4, s8                                                     // partial_base[0], bytes[0]
    s_addc_u32 s5, s5, s9                                                    // partial_base[1], bytes[1]
    s_load_dword s24, s[0:1], 32                                             // alpha, kernarg
    s_load_dword s25, s[0:1], 36                                             // beta, kernarg
    s_load_dwordx2 s[12:13], s[0:1], 16                                      // c_base, kernarg
    s_load_dword s26, s[0:1], 56                                             // c_ld, kernarg
    s_load_dword s9, s[0:1], 60                                              // stride, kernarg
    s_waitcnt lgkmcnt(0)
    s_mul_i32 s8, s3, s9                                                     // bytes[0], tile_batch, stride
    s_mul_hi_u32 s9, s3, s9                                                  // bytes[1], tile_batch, stride
    s_lshl_b64 s[8:9], s[8:9], 1                                             // bytes
    s_add_u32 s12, s12, s8                                                   // c_base[0], bytes[0]
    s_addc_u32 s13, s13, s9                                                  // c_base[1], bytes[1]
    s_mul_i32 s8, s20, s26                                                   // bytes[0], tile_n, c_ld
    s_mul_hi_u32 s9, s20, s26                                                // bytes[1], tile_n, c_ld
    s_lshl_b64 s[8:9], s[8:9], 1                                             // bytes
    s_add_u32 s12, s12, s8                                                   // c_base[0], bytes[0]
    s_addc_u32 s13, s13, s9                                                  // c_base[1], bytes[1]
    s_mul_i32 s8, s19, 2                                                     // bytes[0], tile_m
    s_mul_hi_u32 s9, s19, 2                                                  // bytes[1], tile_m
    s_add_u32 s12, s12, s8                                                   // c_base[0], bytes[0]
    s_addc_u32 s13, s13, s9                                                  // c_base[1], bytes[1]
    v_cmp_neq_f32 s[10:11], 0, s25                                           // reads_c, beta
    s_load_dwordx2 s[14:15], s[0:1], 0                                       // d_base, kernarg
    s_load_dword s27, s[0:1], 40                                             // d_ld, kernarg
    s_load_dword s9, s[0:1], 44                                              // stride, kernarg
    s_waitcnt lgkmcnt(0)
    s_mul_i32 s8, s3, s9                                                     // bytes[0], tile_batch, stride
    s_mul_hi_u32 s9, s3, s9                                                  // bytes[1], tile_batch, stride
    s_lshl_b64 s[8:9], s[8:9], 1                                             // bytes
    s_add_u32 s14, s14, s8                                                   // d_base[0], bytes[0]
    s_addc_u32 s15, s15, s9                                                  // d_base[1], bytes[1]
    s_mul_i32 s8, s20, s27                                                   // bytes[0], tile_n, d_ld
    s_mul_hi_u32 s9, s20, s27                                                // bytes[1], tile_n, d_ld
    s_lshl_b64 s[8:9], s[8:9], 1                                             // bytes
    s_add_u32 s14, s14, s8                                                   // d_base[0], bytes[0]
    s_addc_u32 s15, s15, s9                                                  // d_base[1], bytes[1]
    s_mul_i32 s8, s19, 2                                                     // bytes[0], tile_m
    s_mul_hi_u32 s9, s19, 2                                                  // bytes[1], tile_m
    s_add_u32 s14, s14, s8                                                   // d_base[0], bytes[0]
    s_addc_u32 s15, s15, s9                                                  // d_base[1], bytes[1]
    s_load_dword s8, s[0:1], 84                                              // bias_type, kernarg
    s_load_dword s23, s[0:1], 64                                             // stride_bias, kernarg
    s_waitcnt lgkmcnt(0)
    s_load_dwordx2 s[8:9], s[0:1], 24                                        // bias_vector, kernarg
    s_mov_b64 s[4:5], s[4:5]                                                 // copy_base, partial_base
    s_mov_b32 s31, s21                                                       // copies_left, gsu
    v_mov_b32 v1, 0                                                          // value[0]
.Lmore:
    s_cmp_lt_u32 s31, 16                                                     // copies_left
    s_cbranch_scc1 .Lfewer
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v9, v[4:5], off offset:0                               // copy0[0], corner
    s_mov_b64 exec, -1
.Lin_vectors:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v10, v[4:5], off offset:0                              // copy1[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_2:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v11, v[4:5], off offset:0                              // copy2[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_3:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v12, v[4:5], off offset:0                              // copy3[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_4:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v13, v[4:5], off offset:0                              // copy4[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_5:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v14, v[4:5], off offset:0                              // copy5[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_6:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v15, v[4:5], off offset:0                              // copy6[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_7:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v16, v[4:5], off offset:0                              // copy7[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_8:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v17, v[4:5], off offset:0                              // copy8[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_9:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v18, v[4:5], off offset:0                              // copy9[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_10:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v19, v[4:5], off offset:0                              // copy10[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_11:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v20, v[4:5], off offset:0                              // copy11[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_12:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v21, v[4:5], off offset:0                              // copy12[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_13:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v22, v[4:5], off offset:0                              // copy13[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_14:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v23, v[4:5], off offset:0                              // copy14[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_15:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v24, v[4:5], off offset:0                              // copy15[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_16:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    s_waitcnt vmcnt(15)
    v_add_f32 v1, v1, v9                                                     // value[0], copy0[0]
    s_waitcnt vmcnt(14)
    v_add_f32 v1, v1, v10                                                    // value[0], copy1[0]
    s_waitcnt vmcnt(13)
    v_add_f32 v1, v1, v11                                                    // value[0], copy2[0]
    s_waitcnt vmcnt(12)
    v_add_f32 v1, v1, v12                                                    // value[0], copy3[0]
    s_waitcnt vmcnt(11)
    v_add_f32 v1, v1, v13                                                    // value[0], copy4[0]
    s_waitcnt vmcnt(10)
    v_add_f32 v1, v1, v14                                                    // value[0], copy5[0]
    s_waitcnt vmcnt(9)
    v_add_f32 v1, v1, v15                                                    // value[0], copy6[0]
    s_waitcnt vmcnt(8)
    v_add_f32 v1, v1, v16                                                    // value[0], copy7[0]
    s_waitcnt vmcnt(7)
    v_add_f32 v1, v1, v17                                                    // value[0], copy8[0]
    s_waitcnt vmcnt(6)
    v_add_f32 v1, v1, v18                                                    // value[0], copy9[0]
    s_waitcnt vmcnt(5)
    v_add_f32 v1, v1, v19                                                    // value[0], copy10[0]
    s_waitcnt vmcnt(4)
    v_add_f32 v1, v1, v20                                                    // value[0], copy11[0]
    s_waitcnt vmcnt(3)
    v_add_f32 v1, v1, v21                                                    // value[0], copy12[0]
    s_waitcnt vmcnt(2)
    v_add_f32 v1, v1, v22                                                    // value[0], copy13[0]
    s_waitcnt vmcnt(1)
    v_add_f32 v1, v1, v23                                                    // value[0], copy14[0]
    s_waitcnt vmcnt(0)
    v_add_f32 v1, v1, v24                                                    // value[0], copy15[0]
    s_sub_u32 s31, s31, 16                                                   // copies_left
    s_branch .Lmore
.Lfewer:
.Lmore_2:
    s_cmp_lt_u32 s31, 4                                                      // copies_left
    s_cbranch_scc1 .Lfewer_2
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v9, v[4:5], off offset:0                               // copy0[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_17:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v10, v[4:5], off offset:0                              // copy1[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_18:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v11, v[4:5], off offset:0                              // copy2[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_19:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v12, v[4:5], off offset:0                              // copy3[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_20:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    s_waitcnt vmcnt(3)
    v_add_f32 v1, v1, v9                                                     // value[0], copy0[0]
    s_waitcnt vmcnt(2)
    v_add_f32 v1, v1, v10                                                    // value[0], copy1[0]
    s_waitcnt vmcnt(1)
    v_add_f32 v1, v1, v11                                                    // value[0], copy2[0]
    s_waitcnt vmcnt(0)
    v_add_f32 v1, v1, v12                                                    // value[0], copy3[0]
    s_sub_u32 s31, s31, 4                                                    // copies_left
    s_branch .Lmore_2
.Lfewer_2:
.Lmore_3:
    s_cmp_lt_u32 s31, 1                                                      // copies_left
    s_cbranch_scc1 .Lfewer_3
    v_mad_u64_u32 v[4:5], vcc, v6, s22, v[2:3]                               // corner, column, copy_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]                                 // corner, copy_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_dword v9, v[4:5], off offset:0                               // copy0[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_21:
    s_add_u32 s4, s4, s6                                                     // copy_base[0], copy_bytes[0]
    s_addc_u32 s5, s5, s7                                                    // copy_base[1], copy_bytes[1]
    s_waitcnt vmcnt(0)
    v_add_f32 v1, v1, v9                                                     // value[0], copy0[0]
    s_sub_u32 s31, s31, 1                                                    // copies_left
    s_branch .Lmore_3
.Lfewer_3:

    // alpha
    v_cmp_eq_f32 vcc, 1.0, s24                                               // alpha
    s_cbranch_vccnz .Lscaled
    v_mul_f32 v1, s24, v1                                                    // value[0], alpha
.Lscaled:

    // beta
    s_cmp_eq_u64 s[10:11], 0                                                 // reads_c
    s_cbranch_scc1 .Lwithout_c
    v_mad_u64_u32 v[4:5], vcc, v6, s26, v[2:3]                               // corner, column, c_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 1, s[12:13]                               // corner, c_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_load_ushort v9, v[4:5], off offset:0                              // c_value[0], corner
    s_mov_b64 exec, -1
.Lin_vectors_22:
    s_waitcnt vmcnt(0)
    v_cvt_f32_f16 v9, v9                                                     // c_value[0]
    v_fmac_f32 v1, s25, v9                                                   // value[0], beta, c_value[0]
.Lwithout_c:

    // bias
    v_mov_b32 v9, 0                                                          // entry
    s_waitcnt lgkmcnt(0)
    s_cmp_eq_u64 s[8:9], 0                                                   // bias_vector
    s_cbranch_scc1 .Ltyped
    s_cmp_lg_u32 0, 0
    s_cselect_b32 s4, s20, s19                                               // corner, tile_n, tile_m
    s_cselect_b32 s5, s17, s16                                               // last, columns, rows
    s_sub_u32 s5, s5, 1                                                      // last
    v_min_u32 v9, s5, v2                                                     // place, last, row
    v_add_u32 v9, s4, v9                                                     // place, corner
    s_mov_b64 s[4:5], s[8:9]                                                 // of_batch, bias_vector
    s_mul_i32 s8, s3, s23                                                    // bytes[0], tile_batch, stride_bias
    s_mul_hi_u32 s9, s3, s23                                                 // bytes[1], tile_batch, stride_bias
    s_lshl_b64 s[8:9], s[8:9], 2                                             // bytes
    s_add_u32 s4, s4, s8                                                     // of_batch[0], bytes[0]
    s_addc_u32 s5, s5, s9                                                    // of_batch[1], bytes[1]
    v_mad_u64_u32 v[4:5], vcc, v9, 4, s[4:5]                                 // address, place, of_batch
    global_load_dword v9, v[4:5], off                                        // entry, address
.Ltyped:
.Ltyped_2:
    s_waitcnt vmcnt(0)
    v_add_f32 v1, v1, v9                                                     // value[0], entry[0]
.Lcombined:

    // activation
.Lrelu:
    v_max_f32 v1, 0, v1                                                      // value[0]
.Lactivated:

    // store_d
    v_cvt_f16_f32 v9, v1                                                     // packed[0], value[0]
    v_cvt_f16_f32 v1, v1                                                     // spare_half, value[0]
    v_pack_b32_f16 v9, v9, v1                                                // packed[0], spare_half
    v_mad_u64_u32 v[4:5], vcc, v6, s27, v[2:3]                               // corner, column, d_ld, row_wide
    v_lshl_add_u64 v[4:5], v[4:5], 1, s[14:15]                               // corner, d_base
    v_cmp_lt_u32 vcc, 0, v8                                                  // columns_left
    s_mov_b64 exec, vcc
    v_cmp_lt_u32 vcc, 0, v7                                                  // rows_left
    s_mov_b64 exec, vcc
    global_store_short v[4:5], v9, off offset:0                              // corner, packed[0]
    s_mov_b64 exec, -1
.Lin_vectors_23:
    s_add_u32 s2, s2, s29                                                    // workgroup, grid
    s_branch .Lnext_run
.Lall_done:
    s_endpgm
.Ldivide:
    v_cvt_f32_u32 v1, s3                                                     // estimate, divisor
    v_rcp_iflag_f32 v1, v1                                                   // estimate
    s_nop 0
    v_mul_f32 v1, 0x4f7ffffe, v1                                             // estimate
    v_cvt_u32_f32 v1, v1                                                     // estimate
    s_sub_u32 s10, 0, s3                                                     // error, divisor
    v_readfirstlane_b32 s8, v1                                               // quotient, estimate
    s_mul_i32 s10, s10, s8                                                   // error, quotient
    s_mul_hi_u32 s10, s10, s8                                                // error, quotient
    s_add_u32 s8, s8, s10                                                    // quotient, error
    s_mul_hi_u32 s8, s8, s9                                                  // quotient, remainder
    s_mul_i32 s10, s8, s3                                                    // scratch, quotient, divisor
    s_sub_u32 s9, s9, s10                                                    // remainder, scratch
    s_cmp_ge_u32 s9, s3                                                      // remainder, divisor
    s_cselect_b32 s10, s3, 0                                                 // scratch, divisor
    s_addc_u32 s8, s8, 0                                                     // quotient
    s_sub_u32 s9, s9, s10                                                    // remainder, scratch
    s_cmp_ge_u32 s9, s3                                                      // remainder, divisor
    s_cselect_b32 s10, s3, 0                                                 // scratch, divisor
    s_addc_u32 s8, s8, 0                                                     // quotient
    s_sub_u32 s9, s9, s10                                                    // remainder, scratch
    s_setpc_b64 s[4:5]                                                       // after_divide

.size reduce_f16_gfx942_e051a7c4f8, . - reduce_f16_gfx942_e051a7c4f8

.rodata
.p2align 6
.amdhsa_kernel reduce_f16_gfx942_e051a7c4f8
  .amdhsa_group_segment_fixed_size 0
  .amdhsa_kernarg_size 88
  .amdhsa_user_sgpr_count 2
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_user_sgpr_kernarg_preload_length 0
  .amdhsa_user_sgpr_kernarg_preload_offset 0
  .amdhsa_system_sgpr_workgroup_id_x 1
  .amdhsa_system_vgpr_workitem_id 0
  .amdhsa_next_free_vgpr 28
  .amdhsa_next_free_sgpr 32
  .amdhsa_accum_offset 28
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
  - .name: reduce_f16_gfx942_e051a7c4f8
    .symbol: reduce_f16_gfx942_e051a7c4f8.kd
    .kernarg_segment_size: 88
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .max_flat_workgroup_size: 256
    .sgpr_count: 38
    .vgpr_count: 28
    .agpr_count: 0
    .args:
      - {.name: d, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: workspace, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: c, .offset: 16, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: bias, .offset: 24, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: alpha, .offset: 32, .size: 4, .value_kind: by_value}
      - {.name: beta, .offset: 36, .size: 4, .value_kind: by_value}
      - {.name: ldd, .offset: 40, .size: 4, .value_kind: by_value}
      - {.name: stride_d, .offset: 44, .size: 4, .value_kind: by_value}
      - {.name: ld_workspace, .offset: 48, .size: 4, .value_kind: by_value}
      - {.name: stride_workspace, .offset: 52, .size: 4, .value_kind: by_value}
      - {.name: ldc, .offset: 56, .size: 4, .value_kind: by_value}
      - {.name: stride_c, .offset: 60, .size: 4, .value_kind: by_value}
      - {.name: stride_bias, .offset: 64, .size: 4, .value_kind: by_value}
      - {.name: size_m, .offset: 68, .size: 4, .value_kind: by_value}
      - {.name: size_n, .offset: 72, .size: 4, .value_kind: by_value}
      - {.name: batch, .offset: 76, .size: 4, .value_kind: by_value}
      - {.name: gsu, .offset: 80, .size: 4, .value_kind: by_value}
      - {.name: bias_type, .offset: 84, .size: 4, .value_kind: by_value}
...
.end_amdgpu_metadata
