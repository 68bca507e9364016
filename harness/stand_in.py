"""Compiling stand_in.c, and putting a device behind it in this process."""

import atexit
import ctypes
import functools
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from harness.gpu import Gpu
from tensilegen import Error

SYSTEM_HEADERS = Path("/usr/include")
HEADER = "hip/hip_runtime_api.h"
_SYMBOL_VERSIONS = "hip_4.2 { global: *; }; hip_6.0 { global: hipGetDevicePropertiesR0600; };"
_HOOK = ctypes.CFUNCTYPE(
    ctypes.c_int, ctypes.c_char_p, ctypes.POINTER(ctypes.c_uint64), ctypes.c_void_p
)


def lasting_folder() -> Path:
    """A temporary folder that lasts as long as this process."""
    folder = Path(tempfile.mkdtemp(prefix="tensilegen-hip-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@functools.cache
def compiled(headers: Path = SYSTEM_HEADERS, soname: str = "libamdhip64.so") -> Path:
    """The library, in a folder of its own."""
    if not (headers / HEADER).exists() or not shutil.which("cc"):
        raise Error(f"the stand-in HIP runtime needs cc and {headers / HEADER}")
    folder = lasting_folder()
    (folder / "versions").write_text(_SYMBOL_VERSIONS)
    command = ["cc", "-shared", "-fPIC", "-Werror=incompatible-pointer-types", "-I", str(headers)]
    command += ["-D__HIP_PLATFORM_AMD__", f"-Wl,-soname,{soname},--version-script,versions"]
    command += ["-Wl,-Bsymbolic", str(Path(__file__).with_suffix(".c")), "-o", soname]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise Error(f"the stand-in HIP runtime does not compile with {headers}:\n{done.stderr}")
    return folder / soname


def attach(gpu: Gpu) -> ctypes.CDLL:
    """Make `gpu` answer the calls that this process makes to `compiled()`."""

    def answer(call: bytes, numbers: Any, error: int) -> bool:
        numbers[0], name = gpu.answer(call.decode(), numbers[:16])
        ctypes.memmove(error, name.encode(), len(name))
        return not name

    library = _loaded()
    hook = vars(library)["hook"] = _HOOK(answer)  # the library keeps it alive
    library.set_hook(hook)
    return library


@functools.cache
def _loaded() -> ctypes.CDLL:
    return ctypes.CDLL(str(compiled()))
