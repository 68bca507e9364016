"""Which of TensileLite's kernels are run, and the emulator's rules that each one breaks."""

# A short name for each waiver: the rule, and why the kernel breaks it.
_WAIVERS = {
    "vcc": (
        "hazard:valu-sgpr-to-valu",
        "a compare's result is read by the next instruction, where LLVM leaves two wait states",
    ),
    "exec": (
        "hazard:valu-exec",
        "its scalar division reads a lane two wait states after v_cmpx, and the rule asks for four",
    ),
    "soffset": (
        "range-check",
        "load offsets are in soffset, so edge tiles rely on the hardware range-checking it",
    ),
    "mfma": (
        "hazard:valu-to-mfma",
        "an operand is packed one wait state before its MFMA, and the rule asks for two",
    ),
    "packed": (
        "hazard:packed-f32-to-valu",
        "it adds straight after v_pk_mul_f32; only llc, not the ISA manual, asks for a wait state",
    ),
    "partials": (
        "hand-over",
        "Stream-K reads partial tiles with neither sc1 nor a buffer_inv after it has seen the flag",
    ),
    "sdwa": (
        "hazard:partial-result-to-valu",
        "it converts into both halves of a register back to back, with no wait state between",
    ),
}


def waivers(names):
    return dict(_WAIVERS[name] for name in names.split())


# A logic file, a position among its generated solutions, and the waivers.
FROM_LOGIC = [
    ("Ailk_Bjlk_BBS_BH", 4, "vcc exec soffset"),
    ("Ailk_Bjlk_BBS_BH", 7, "vcc exec soffset"),
    ("Ailk_Bjlk_BBS_BH", 8, "vcc exec soffset"),
    ("Ailk_Bjlk_BBS_BH", 16, "vcc exec"),
    ("Ailk_Bljk_HHS_BH", 8, "vcc exec soffset"),
    ("Ailk_Bljk_HHS_BH", 17, "vcc exec soffset mfma"),
    ("Ailk_Bljk_HHS_BH", 72, "vcc exec"),
    ("Ailk_Bljk_SB", 1, "vcc exec soffset"),
    ("Ailk_Bljk_SB", 2, "vcc exec soffset"),
    ("Ailk_Bljk_SB", 9, "vcc exec soffset"),
    ("Ailk_Bljk_DB", 0, "vcc exec"),
    ("Ailk_Bljk_DB", 1, "vcc exec"),
    ("Alik_Bljk_HHS_BH", 4, "vcc exec soffset"),
    ("Alik_Bljk_HHS_BH", 8, "vcc exec soffset"),
    ("Alik_Bljk_HHS_BH", 16, "vcc exec soffset"),
    ("Alik_Bljk_HHS_BH", 36, "vcc exec soffset"),
    ("Alik_Bljk_I8BH", 4, "vcc exec soffset"),
    ("Alik_Bljk_I8BH", 18, "vcc exec soffset"),
    ("Alik_Bjlk_BBS_BH_Bias_HAS_SAV", 0, "vcc exec soffset"),
    ("Alik_Bjlk_BBS_BH_Bias_HAS_SAV", 1, "vcc exec soffset"),
    ("Alik_Bjlk_BBS_BH_Bias_HAS_SAV", 2, "vcc exec soffset packed"),
    ("Alik_Bjlk_BBS_BH_Bias_HAS_SAV", 4, "vcc exec soffset"),
    ("Alik_Bljk_BBS_BH_Bias_HAS_SAV", 6, "vcc exec soffset"),
    ("Alik_Bljk_BBS_BH_Bias_HAS_SAV", 34, "vcc exec soffset"),
    ("Alik_Bljk_BBS_BH_Bias_HAS_SAV", 145, "vcc exec soffset"),
    ("Alik_Bljk_BBS_BH_Bias_HAS_SAV", 216, "vcc exec soffset"),
    ("Ailk_Bljk_F8H_HHS_BH_Bias_HAS_SAB_SAV", 8, "vcc exec soffset packed sdwa"),
    ("Ailk_Bljk_F8H_HHS_BH_Bias_HAS_SAB_SAV", 36, "vcc exec soffset mfma packed sdwa"),
    ("Ailk_Bljk_F8H_HHS_BH_Bias_HAS_SAB_SAV", 54, "vcc exec sdwa"),
    ("Alik_Bljk_F8BS_BH_BiasSB_HAS_SAB_SAV", 2, "vcc exec soffset"),
    ("Alik_Bljk_F8BS_BH_BiasSB_HAS_SAB_SAV", 34, "vcc exec soffset"),
    ("Alik_Bljk_F8BS_BH_BiasSB_HAS_SAB_SAV", 145, "vcc exec soffset packed"),
    ("Alik_Bljk_F8BS_BH_BiasSB_HAS_SAB_SAV", 195, "vcc exec soffset"),
]

# A config, one of its problems, changes to its candidates, and the waivers.
FROM_CONFIGS = [
    ("sk_hgemm_quick", 0, {}, "vcc partials"),
    ("sk_hgemm_quick", 2, {"StreamK": 1}, "vcc partials"),
    ("sk_sgemm_quick", 3, {"StreamK": 2}, "vcc soffset partials"),
    ("f32_gsu", 0, {}, "vcc exec"),
    ("xfp32", 0, {}, "vcc exec"),
    ("8r_amaxd", 0, {}, "vcc exec soffset"),
    ("fp8_rowwise", 1, {}, "vcc exec soffset"),
    ("fp8", 0, {}, "vcc exec"),
    ("fp8", 2, {}, "vcc exec"),
    ("fp8fp16mix_fp8ss", 4, {}, "vcc exec mfma packed"),
    ("fp16fp32mix", 0, {}, "vcc exec sdwa"),
    ("i8_gsu_gfx940", 0, {}, "vcc exec"),
    ("i8_gsu_gfx940", 1, {}, "vcc exec"),
    ("i8_gsu_gfx940", 3, {}, "vcc exec"),
    # With DirectToVgprSparseMetadata, an edge tile reads past the end of the metadata.
    *(
        ("spmm_fp16", place, {"DirectToVgprSparseMetadata": 0}, "vcc exec soffset mfma packed")
        for place in (0, 1, 3, 4)
    ),
    # It stores E rightly only if built with GlobalSplitU 1, and spoils D if E is bf16.
    (
        "gemm_bias_strided_batched_gfx940",
        0,
        {"ProblemType": {"UseE": True}, "GlobalSplitU": 1},
        "vcc exec",
    ),
    (
        "fp32_scalealphavec",
        0,
        {"ProblemType": {"UseBias": 3, "UseScaleAlphaVec": 3}},
        "vcc exec soffset",
    ),
]
