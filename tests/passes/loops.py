"""Pipelined GEMM-like loops in symbolic assembly, for tests of the passes alone."""

import re

from tensilegen.codegen.passes import lower
from tensilegen.isa.targets import TARGETS

MFMA = {"gfx942": "v_mfma_f32_16x16x16_bf16", "gfx950": "v_mfma_f32_16x16x32_bf16"}


def lowered(text, arch="gfx942", vector_limit=512, **options):
    return lower(text, TARGETS[arch], vector_limit=vector_limit, **options)


def code_lines(text):
    """The instructions and labels, without comments."""
    lines = (" ".join(line.partition("//")[0].split()) for line in text.splitlines())
    return [line for line in lines if line]


def body(text, arch="gfx942", **options):
    return code_lines(lowered(text, arch, **options).text)


def hot_loop(text):
    lines = code_lines(text)
    start = lines.index(".Lmain_loop:")
    end = next(i for i, line in enumerate(lines) if re.match(r"s_cbranch.* \.Lmain_loop$", line))
    return lines[start + 1 : end]


def _reads(tiles, substep, buffer, into="frag"):
    return [
        f"ds_read_b128 {side}_{into}[{first}:{first + 3}], lane offset:{512 * tile} !lds.{buffer}"
        for side in "ab"
        for tile in range(tiles)
        for first in [4 * (tile + tiles * substep * (into == "frag"))]
    ]


def _packs(tiles, substep):
    first = 4 * tiles * substep
    return [
        f"v_perm_b32 {side}_frag[{first + i}], {side}_raw[{i}], {side}_raw[{i ^ 1}], n"
        for side in "ab"
        for i in range(4 * tiles)
    ]


def _mfmas(arch, tiles, substep):
    width = 2 if arch == "gfx942" else 4
    return [
        f"{MFMA[arch]} {acc}, a_frag[{a}:{a + width - 1}], b_frag[{b}:{b + width - 1}], {acc}"
        for half in range(0, 4, width)
        for j in range(tiles)
        for i in range(tiles)
        for acc in [f"acc[{4 * (tiles * j + i)}:{4 * (tiles * j + i) + 3}]"]
        for a, b in [(4 * (tiles * substep + i) + half, 4 * (tiles * substep + j) + half)]
    ]


def _stage(tiles):
    return [f"stage[{4 * i}:{4 * i + 3}]" for i in range(2 * tiles)]


def _loads(tiles):
    return [f"buffer_load_dwordx4 {regs}, lane, srd, 0 offen" for regs in _stage(tiles)]


def _loads_to_lds(arch, tiles, buffer):
    size, count = ("dwordx4", 2 * tiles) if arch == "gfx950" else ("dword", 8 * tiles)
    pair = ("s_mov_b32 m0, {}", f"buffer_load_{size} lane, srd, 0 offen lds !lds.{buffer}")
    return [line.format(256 * i) for i in range(count) for line in pair]


_ADVANCE = [
    "s_add_u32 srd[0], srd[0], 128",
    "s_addc_u32 srd[1], srd[1], 0",
    "s_sub_u32 n, n, 1",
    "s_cmp_lg_u32 n, 0",
]


def _kernel(tiles, prologue, steps):
    lines = [
        ".sgpr kernarg[2] = s0",
        ".vgpr lane = v0",
        ".sgpr srd[4], n",
        f".vgpr a_frag[{8 * tiles}], b_frag[{8 * tiles}], stage[{8 * tiles}]",
        f".vgpr a_raw[{4 * tiles}], b_raw[{4 * tiles}]",
        f".agpr acc[{4 * tiles * tiles}]",
        "s_load_dwordx4 srd, kernarg, 0",
        "s_load_dword n, kernarg, 16",
        *(f"v_accvgpr_write_b32 acc[{i}], 0" for i in range(4 * tiles * tiles)),
        *prologue,
        "main_loop:",
        *(line for step in steps for line in (".schedule", *step, *_ADVANCE, ".end")),
        "s_cbranch_scc1 main_loop",
        *(f"buffer_store_dword acc[{i}], lane, srd, 0 offen" for i in range(4 * tiles * tiles)),
        "s_endpgm",
    ]
    return "\n".join(lines)


def staged_loop(arch, tiles, packed=False):
    """One LDS buffer, filled through registers two steps ahead. `tiles` is a wave's, each way."""

    def fragments(substep):
        if packed:
            return _reads(tiles, substep, "x", into="raw") + _packs(tiles, substep)
        return _reads(tiles, substep, "x")

    writes = [f"ds_write_b128 lane, {regs} !lds.x" for regs in _stage(tiles)]
    step = [
        *fragments(1),
        *_mfmas(arch, tiles, 0),
        "s_barrier !lds.x",
        *writes,
        *_loads(tiles),
        "s_barrier !lds.x",
        *fragments(0),
        *_mfmas(arch, tiles, 1),
    ]
    return _kernel(tiles, _loads(tiles) + fragments(0), [step])


def direct_loop(arch, tiles):
    """Two LDS buffers, filled by loads to LDS two steps ahead."""
    steps = [
        [
            *_reads(tiles, 1, current),
            *_mfmas(arch, tiles, 0),
            f"s_barrier !lds.{current}",
            *_loads_to_lds(arch, tiles, current),
            f"s_barrier !lds.{following}",
            *_reads(tiles, 0, following),
            *_mfmas(arch, tiles, 1),
        ]
        for current, following in ("xy", "yx")
    ]
    return _kernel(tiles, _loads_to_lds(arch, tiles, "y") + _reads(tiles, 0, "x"), steps)
