"""The few calls of the HIP runtime library that we need. Each raises its error by name.

Source: hip_runtime_api.h. None of these takes a structure, so one binding serves HIP 5 and later.
"""

import ctypes
import os
from collections.abc import Iterator
from contextlib import suppress
from ctypes import POINTER, c_char_p, c_float, c_int, c_size_t, c_uint, c_void_p
from pathlib import Path
from types import MappingProxyType
from typing import Any

from tensilegen.errors import Error

LIBRARY_VARIABLE = "TENSILEGEN_HIP_LIBRARY"
HOST_TO_DEVICE, DEVICE_TO_HOST = 1, 2
MULTIPROCESSOR_COUNT = 63
_ARGUMENTS_POINTER, _ARGUMENTS_SIZE, _ARGUMENTS_END = 1, 2, 3

_NAMES = ("libamdhip64.so", *(f"libamdhip64.so.{major}" for major in range(10, 4, -1)))
_HANDLE, _NEW_HANDLE, _INT_RESULT = c_void_p, POINTER(c_void_p), POINTER(c_int)
_PARAMETERS: MappingProxyType[str, tuple[Any, ...]] = MappingProxyType(
    {
        "hipGetDevice": (_INT_RESULT,),
        "hipSetDevice": (c_int,),
        "hipDeviceGet": (_INT_RESULT, c_int),
        "hipDeviceGetName": (c_char_p, c_int, c_int),
        "hipDeviceComputeCapability": (_INT_RESULT, _INT_RESULT, c_int),
        "hipDeviceGetAttribute": (_INT_RESULT, c_int, c_int),
        "hipMalloc": (_NEW_HANDLE, c_size_t),
        "hipFree": (c_void_p,),
        "hipMemcpyAsync": (c_void_p, c_void_p, c_size_t, c_int, _HANDLE),
        "hipMemset": (c_void_p, c_int, c_size_t),
        "hipDeviceSynchronize": (),
        "hipStreamSynchronize": (_HANDLE,),
        "hipModuleLoadData": (_NEW_HANDLE, c_char_p),
        "hipModuleUnload": (_HANDLE,),
        "hipModuleGetFunction": (_NEW_HANDLE, _HANDLE, c_char_p),
        "hipModuleLaunchKernel": (_HANDLE, *(c_uint,) * 7, _HANDLE, c_void_p, c_void_p),
        "hipEventCreate": (_NEW_HANDLE,),
        "hipEventDestroy": (_HANDLE,),
        "hipEventRecord": (_HANDLE, _HANDLE),
        "hipEventElapsedTime": (POINTER(c_float), _HANDLE, _HANDLE),
    }
)


class HipError(Error):
    """A call into HIP failed. `name` is HIP's own, such as hipErrorOutOfMemory."""

    def __init__(self, call: str, name: str) -> None:
        super().__init__(call, name)
        self.call, self.name = call, name

    def __str__(self) -> str:
        return f"{self.call} failed with {self.name}"


class Api:
    def __init__(self) -> None:
        library = _open_library()
        try:
            self._error_name = ctypes.CFUNCTYPE(c_char_p, c_int)(("hipGetErrorName", library))
            self._forget_error = ctypes.CFUNCTYPE(c_int)(("hipGetLastError", library))
            self._functions = {
                name: ctypes.CFUNCTYPE(c_int, *parameters)((name, library))
                for name, parameters in _PARAMETERS.items()
            }
        except AttributeError as error:
            raise Error(f"this is no HIP runtime library: {error}") from error

    def call(self, name: str, *arguments: object) -> None:
        if status := self._functions[name](*arguments):
            # HIP keeps the error, and PyTorch would report it as that of its own next launch.
            self._forget_error()
            raise HipError(name, self._error_name(status).decode())

    def result(self, name: str, *arguments: object) -> Any:
        """Of a call that returns it through its first parameter."""
        value = _PARAMETERS[name][0]._type_()
        self.call(name, ctypes.byref(value), *arguments)
        return value.value


def launch_extra(arguments: ctypes.Array[ctypes.c_char], size: c_size_t) -> object:
    """hipModuleLaunchKernel's last parameter. It keeps both alive, and sees changes to them."""
    return (c_void_p * 5)(
        _ARGUMENTS_POINTER,
        ctypes.cast(arguments, c_void_p),
        _ARGUMENTS_SIZE,
        ctypes.cast(ctypes.pointer(size), c_void_p),
        _ARGUMENTS_END,
    )


def _open_library() -> ctypes.CDLL:
    if chosen := os.environ.get(LIBRARY_VARIABLE):
        try:
            return ctypes.CDLL(chosen)
        except OSError as error:
            raise Error(f"{LIBRARY_VARIABLE} names no library that loads: {error}") from error
    for name, mode in _places():
        with suppress(OSError):
            return ctypes.CDLL(name, mode)
    raise Error(
        f"found no HIP runtime ({_NAMES[0]}): install ROCm, set ROCM_PATH or {LIBRARY_VARIABLE},"
        ' or use backend="emulator"'
    )


def _places() -> Iterator[tuple[str, int]]:
    # One already loaded comes first: PyTorch brings its own, and its streams work only there.
    yield from ((name, getattr(os, "RTLD_NOLOAD", 0)) for name in _NAMES)
    yield str(Path(os.environ.get("ROCM_PATH", "/opt/rocm"), "lib", _NAMES[0])), 0
    yield from ((name, 0) for name in _NAMES)
