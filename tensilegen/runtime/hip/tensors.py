"""Tensors in device memory, seen through DLPack or `__cuda_array_interface__`.

Sources: dlpack.h, the array API's `__dlpack__`, and version 3 of Numba's CUDA Array Interface.
"""

import ctypes
import struct
from functools import lru_cache
from types import MappingProxyType, SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from tensilegen.errors import Error
from tensilegen.mx.packed import Array

_GPUS = (2, 10)  # kDLCUDA, which some ROCm builds report, and kDLROCM
_LEGACY_STREAM = 1  # the array interface's name for the default stream
PER_THREAD_STREAM = 2
_RESERVED_STREAMS = (1, PER_THREAD_STREAM)  # 1 is hipStreamLegacy. DLPack takes neither on ROCm
_DLPACK_KINDS = MappingProxyType(
    {0: "int{}", 1: "uint{}", 2: "float{}", 4: "bfloat{}", 5: "complex{}"}
)
_DLPACK_FLOAT8 = MappingProxyType(
    {10: "e4m3fn", 11: "e4m3fnuz", 12: "e5m2", 13: "e5m2fnuz", 14: "e8m0fnu"}
)
# DLTensor: data, the device, ndim, the type's code, bits and lanes, shape, strides and byte_offset.
_DL_TENSOR = struct.Struct("<Q8xiBBHQQQ")
_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


class DeviceArray(np.ndarray[Any, Any]):
    """Shape, strides and type over a device address. The host must never read its elements."""

    def __repr__(self) -> str:
        return f"<device array {self.shape} of {self.dtype}>"

    __str__ = __repr__


class Layout(NamedTuple):
    shape: tuple[int, ...]
    strides: tuple[int, ...] | None  # in bytes; None for C order
    dtype: np.dtype[Any]
    read_only: bool = False


class Borrowed(NamedTuple):
    """A tensor in device memory."""

    address: int
    layout: Layout
    owner: object = None  # which keeps the memory alive
    ready_on: int | None = None  # the stream whose work comes before its use

    def view(self) -> DeviceArray:
        shape, strides, dtype, read_only = self.layout
        if 0 in shape:  # its address may be null, which NumPy refuses
            return np.empty(shape, dtype).view(DeviceArray)
        interface = {"data": (self.address, read_only), "shape": shape, "strides": strides}
        interface |= {"typestr": f"|V{dtype.itemsize}", "version": 3}  # type: ignore[dict-item]
        raw = np.asarray(SimpleNamespace(__array_interface__=interface, owner=self.owner))
        return raw.view(dtype).view(DeviceArray)


def borrow(value: Any, name: str, device: int, stream: int) -> Borrowed | None:
    """None unless it is a device tensor. DLPack is asked to make it ready on the stream."""
    if isinstance(value, Borrowed):
        return value
    try:
        kind, ordinal = value.__dlpack_device__() if hasattr(value, "__dlpack__") else (0, 0)
        if kind in _GPUS:
            if ordinal != device:
                raise Error(f"{name} is on device {ordinal}, and the library on device {device}")
            # On ROCm the default stream is 0. To older PyTorch, None means "do not synchronise".
            consumer = 0 if stream in _RESERVED_STREAMS else stream
            return _from_dlpack(value.__dlpack__(stream=consumer), name, consumer)
        interface = getattr(value, "__cuda_array_interface__", None)
    except (AssertionError, BufferError, RuntimeError, TypeError, ValueError) as error:
        raise Error(f"{name} cannot be shared: {error}") from error
    return None if interface is None else _from_interface(value, interface, name)


def _from_dlpack(capsule: object, name: str, stream: int) -> Borrowed:
    """The capsule is left unconsumed, so it releases the tensor when it is dropped."""
    record = ctypes.string_at(_capsule_pointer(capsule, b"dltensor"), _DL_TENSOR.size)
    data, axes, code, bits, lanes, shape, strides, offset = _DL_TENSOR.unpack(record)
    extents = ctypes.string_at(shape, 8 * axes)
    steps = ctypes.string_at(strides, 8 * axes) if strides else None
    layout = _dlpack_layout(name, (code, bits, lanes), extents, steps)
    return Borrowed(data + offset, layout, capsule, stream)


@lru_cache(maxsize=4096)
def _dlpack_layout(name: str, kind: tuple[int, ...], shape: bytes, steps: bytes | None) -> Layout:
    dtype = _dlpack_type(name, *kind)
    strides = steps and tuple(step * dtype.itemsize for step in memoryview(steps).cast("q"))
    return Layout(tuple(memoryview(shape).cast("q")), strides or None, dtype)


def _dlpack_type(name: str, code: int, bits: int, lanes: int) -> np.dtype[Any]:
    if lanes == 1 and code in _DLPACK_KINDS:
        return np.dtype(_DLPACK_KINDS[code].format(bits))
    if lanes == 1 and code in _DLPACK_FLOAT8:
        return np.dtype(f"float8_{_DLPACK_FLOAT8[code]}")
    raise Error(
        f"{name} has DLPack type {code} of {lanes} x {bits} bits, which no"
        " kernel takes; pass packed elements as uint8 in an mx.Packed"
    )


def _from_interface(owner: object, interface: dict[str, Any], name: str) -> Borrowed:
    dtype = np.dtype(interface["typestr"])
    if dtype.kind not in "iufc":
        raise Error(f"{name} does not say its type ({dtype.str}); pass a tensor that has DLPack")
    if interface.get("mask") is not None:
        raise Error(f"{name} has a mask, which no kernel takes")
    (address, read_only), strides = interface["data"], interface.get("strides")
    layout = Layout(tuple(interface["shape"]), tuple(strides or ()) or None, dtype, read_only)
    producer = interface.get("stream")
    return Borrowed(address, layout, owner, 0 if producer == _LEGACY_STREAM else producer)


def span_of(array: Array) -> int:
    """The bytes from the first element to the end of the last."""
    steps = zip(array.shape, array.strides, strict=True)
    return array.size and array.itemsize + sum((size - 1) * step for size, step in steps)
