"""An export ships the very bytes that the emulator ran, and nothing if one of them is wrong."""

import re
from dataclasses import replace

import pytest
from click.testing import CliRunner
from elftools.elf.elffile import ELFFile

from tensilegen import codegen, emulator
from tensilegen.cli import main
from tests.export.libraries import built, logic_file
from tests.support import problem, tile

FORMS = ["hipblaslt", "custom-kernels"]
ONE_WAVE = {"MatrixInstruction": [16, 16, 16, 1, 1, 1, 1, 1, 1], "DepthU": 16}
SPLIT = logic_file(
    "gfx942", problem("TN", "f16", UseBias=1), [(tile(**ONE_WAVE, GlobalSplitU=2), [(9, 9, 1, 99)])]
)


@pytest.fixture(autouse=True)
def _nothing_has_passed_before(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def export(form, out, *options):
    arguments = ["export", form, str(built(SPLIT)), "-o", str(out), "-j", "1", *options]
    return CliRunner().invoke(main, arguments)


def kernels_in(code_object):
    """By name, each kernel's instructions, and its descriptor less the distance between the two."""
    with code_object.open("rb") as file:
        elf, held = ELFFile(file), {}
        for symbol in list(elf.get_section_by_name(".dynsym").iter_symbols())[1:]:
            section = elf.get_section(symbol["st_shndx"])
            start = symbol["st_value"] - section["sh_addr"]
            held[symbol.name] = section.data()[start : start + symbol["st_size"]]
    names = (name.removesuffix(".kd") for name in held if name.endswith(".kd"))
    return {name: (held[name], held[f"{name}.kd"][:16], held[f"{name}.kd"][24:]) for name in names}


@pytest.mark.parametrize("form", FORMS)
def test_every_exported_kernel_has_the_bytes_that_were_run(form, tmp_path, toolchain, monkeypatch):
    ran, load = [], emulator.load_kernel

    def load_to_run(source, code_object, *, name, **rest):
        ran.append(kernels_in(code_object)[name])
        return load(source, code_object, name=name, **rest)

    monkeypatch.setattr(emulator, "load_kernel", load_to_run)
    out = tmp_path / "out"
    assert export(form, out).exit_code == 0
    for source in out.glob("*/*.s"):
        toolchain.assemble(source, out / f"{source.stem}.co", "gfx942")
    shipped = {name: code for path in out.glob("*co") for name, code in kernels_in(path).items()}
    assert all(instructions for instructions, *_ in shipped.values())
    assert set(shipped.values()) == set(ran)
    # Three grids for each of ten bias types.
    assert sum(name.startswith("Cijk") for name in shipped) == (30 if form == "hipblaslt" else 0)

    ran.clear()
    assert export(form, tmp_path / "again").exit_code == 0
    assert not ran


@pytest.mark.parametrize(
    ("form", "marker"),
    [("hipblaslt", "v_mfma"), ("hipblaslt", "Cijk_SH_BiasB_"), ("custom-kernels", "v_mfma")],
)
def test_a_wrong_kernel_stops_the_export(form, marker, tmp_path, monkeypatch):
    built(SPLIT)
    generate = codegen.generate

    def with_subtractions(*arguments):
        assembly = generate(*arguments)
        wrong = re.sub(r"\bv_add_f32", "v_sub_f32", assembly.text)
        return replace(assembly, text=wrong) if marker in assembly.text else assembly

    monkeypatch.setattr(codegen, "generate", with_subtractions)
    result = export(form, tmp_path / "out")
    assert result.exit_code == 1
    assert "failed on the emulator, so nothing was exported" in result.stderr
    assert not (tmp_path / "out").exists()
    assert export(form, tmp_path / "out", "--no-verify").exit_code == 0
