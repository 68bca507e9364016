"""Exports libraries as C, and compiles programs with them and the stand-in runtime."""

import functools
import subprocess
from pathlib import Path

from harness import stand_in
from harness.client import Child
from harness.gpu import Gpu
from tensilegen.export import export_c

STRICT = ("-Wall", "-Wextra", "-Werror")
C99, CPP = ("gcc", "-std=c99", "-pedantic"), ("g++", "-std=c++11", "-x", "c++")
SANITISED = ("-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all")
THREADS = ("-fsanitize=thread",)
HAMMER = Path(__file__).with_name("hammer.c"), Path(stand_in.__file__).with_name("idle.c")


@functools.cache
def exported(library):
    """Do not change its files."""
    out = stand_in.lasting_folder() / "c"
    report = export_c(library, out)
    assert not report.left_out
    return out


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@functools.cache
def compiled(out, sources=(), flags=(), compiler=C99, headers=stand_in.SYSTEM_HEADERS):
    """A program, or without `sources` a shared library. Warnings are errors in exported files."""
    folder, hip = stand_in.lasting_folder(), stand_in.compiled(headers)
    common = [*flags, "-fPIC", "-pthread", "-D__HIP_PLATFORM_AMD__", "-I", out]
    common += [] if headers == stand_in.SYSTEM_HEADERS else ["-isystem", headers]
    exported_files = [*out.glob("src/*.c"), *(each for each in sources if each.parent == out)]
    others = [out / "code_objects.S", *(each for each in sources if each.parent != out)]
    run(*compiler, *STRICT, *common, "-c", *exported_files, cwd=folder)
    run("gcc", *common, "-c", *others, cwd=folder)
    linked = [*folder.glob("*.o"), hip, f"-Wl,-rpath,{hip.parent}", "-lm"]
    run(compiler[0], *common, *linked, *["-shared"] * (not sources), "-o", folder / "program")
    return folder / "program"


def output_on_the_emulator(arch, *command):
    """With the device, once the program has ended well."""
    gpu = Gpu(arch, eager=True)
    finished = Child(gpu, command, {}).finish()
    assert (finished.returncode, finished.faults) == (0, []), finished.output
    return finished.output, gpu
