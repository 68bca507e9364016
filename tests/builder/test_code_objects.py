"""One value sets the code object version everywhere, and any LLVM gives the same bytes."""

import shutil

import msgpack
import pytest
import yaml
from elftools.elf.elffile import ELFFile

import tensilegen
from tensilegen.toolchain import ToolchainError, bundled_toolchain, find_toolchain
from tests.builder.support import build, manifest, small_config
from tests.config.samples import save

# From LLVM's AMDGPUUsage: ELFABIVERSION_AMDGPU_HSA_V4 to _V6, and amdhsa.version.
ABI_BYTES = {4: 2, 5: 3, 6: 4}
METADATA_VERSIONS = {4: [1, 1], 5: [1, 2], 6: [1, 2]}


def read_back(path):
    """The ABI byte, the metadata notes, and the symbols with the ABI constant's value."""
    with path.open("rb") as file:
        elf = ELFFile(file)
        notes = [
            msgpack.unpackb(n["n_descdata"]) for n in elf.get_section_by_name(".note").iter_notes()
        ]
        symbols = list(elf.get_section_by_name(".symtab").iter_symbols())
        [constant] = [symbol for symbol in symbols if symbol.name == "__oclc_ABI_version"]
        file.seek(next(elf.address_offsets(constant["st_value"])))
        return {
            "abi byte": elf["e_ident"]["EI_ABIVERSION"],
            "metadata versions": [note["amdhsa.version"] for note in notes],
            "constant": (int.from_bytes(file.read(4), "little"), constant["st_info"]["bind"]),
            "descriptors": {symbol.name for symbol in symbols if symbol.name.endswith(".kd")},
        }


@pytest.mark.parametrize("version", [4, 5, 6])
def test_the_version_reads_back_from_each_kernel_and_from_two_linked_together(
    tmp_path, arch, toolchain, version
):
    out = tmp_path / "out"
    build(small_config(tmp_path), out, arch=arch, code_object_version=version)
    kernels = manifest(out)["kernels"]  # the GEMM and its reduction

    def expected(kernels):
        return {
            "abi byte": ABI_BYTES[version],
            "metadata versions": [METADATA_VERSIONS[version]] * len(kernels),
            "constant": (100 * version, "STB_WEAK"),
            "descriptors": {f"{kernel['name']}.kd" for kernel in kernels},
        }

    objects = [tmp_path / "first.o", tmp_path / "second.o"]
    for kernel, relocatable in zip(kernels, objects, strict=True):
        assert kernel["code_object_version"] == version
        assert read_back(out / kernel["code_object"]) == expected([kernel])
        toolchain.compile(out / kernel["source"], relocatable, arch)
    toolchain.link(objects, tmp_path / "both.co")
    assert read_back(tmp_path / "both.co") == expected(kernels)


def test_a_config_may_name_the_version_and_the_option_overrules_it(tmp_path):
    plain = yaml.safe_load(small_config(tmp_path).read_text())
    five, six = (
        save(tmp_path, plain | {"GlobalParameters": {"CodeObjectVersion": name}}, f"{name}.yaml")
        for name in ("V5", 6)
    )
    out = tmp_path / "out"
    with pytest.raises(tensilegen.Error, match=r"versions \[5, 6\]"):
        build([five, six], out)
    for inputs, option, version in ((five, None, 5), ([five, six], 4, 4)):
        build(inputs, out, code_object_version=option)
        assert manifest(out)["kernels"][0]["code_object_version"] == version


def test_the_bundled_llvm_gives_the_same_bytes_as_the_systems(tmp_path, arch, toolchain):
    bundled = bundled_toolchain()
    if toolchain == bundled or "version 22." not in toolchain.identity:
        pytest.skip("there is no LLVM 22 but the bundled one")
    build(small_config(tmp_path), tmp_path, arch=arch)
    kernel = manifest(tmp_path)["kernels"][0]
    bundled.assemble(tmp_path / kernel["source"], tmp_path / "bundled.co", arch)
    assert (tmp_path / "bundled.co").read_bytes() == (tmp_path / kernel["code_object"]).read_bytes()


@pytest.mark.skipif(shutil.which("sh") is None, reason="the stand-in tools are shell scripts")
def test_an_llvm_too_old_for_the_targets_is_passed_over_unless_named(tmp_path, monkeypatch):
    for name in ("llvm-mc", "ld.lld"):
        (tmp_path / name).write_text(
            '#!/bin/sh\n[ "$1" = --version ] && echo LLVM 14 && exit\necho bad CPU >&2\nexit 1\n'
        )
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("ROCM_PATH", str(tmp_path / "none"))
    assert find_toolchain() == bundled_toolchain()
    with pytest.raises(ToolchainError, match="bad CPU"):
        find_toolchain(tmp_path).assemble(tmp_path / "k.s", tmp_path / "k.co", "gfx950")
