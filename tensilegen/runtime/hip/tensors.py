"""Tensors in device memory, seen through DLPack or `__cuda_array_interface__`.

Sources: dlpack.h, the array API's `__dlpack__`, and version 3 of Numba's CUDA Array Interface.
"""

import ctypes
from ctypes import POINTER, c_int32, c_int64, c_uint8, c_uint16, c_uint64, c_void_p
from types import MappingProxyType, SimpleNamespace
from typing import Any

import numpy as np

from tensilegen.errors import Error
from tensilegen.mx import Array

_GPUS = (2, 10)  # kDLCUDA, which some ROCm builds report, and kDLROCM
_LEGACY_STREAM = 1  # the array interface's name for the default stream
_RESERVED_STREAMS = (1, 2)  # hipStreamLegacy and hipStreamPerThread: DLPack takes neither on ROCm
_DLPACK_KINDS = MappingProxyType({0: "int{}", 1: "uint{}", 2: "float{}", 4: "bfloat{}"})
_DLPACK_FLOAT8 = MappingProxyType(
    {10: "e4m3fn", 11: "e4m3fnuz", 12: "e5m2", 13: "e5m2fnuz", 14: "e8m0fnu"}
)


class DeviceArray(np.ndarray[Any, Any]):
    """Shape, strides and type over a device address. The host must never read its elements."""

    def __repr__(self) -> str:
        return f"<device array {self.shape} of {self.dtype}>"

    __str__ = __repr__


class _DlTensor(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device_type", c_int32),
        ("device_id", c_int32),
        ("ndim", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


def device_array(
    value: Any, name: str, device: int, stream: int
) -> tuple[DeviceArray | None, int | None]:
    """A view of `value` if it is a device tensor, and the stream whose work comes before its use.

    DLPack is asked to make that the given stream.
    """
    try:
        kind, ordinal = value.__dlpack_device__() if hasattr(value, "__dlpack__") else (0, 0)
        if kind in _GPUS:
            if ordinal != device:
                raise Error(f"{name} is on device {ordinal}, and the library on device {device}")
            # On ROCm the default stream is 0. To older PyTorch, None means "do not synchronise".
            consumer = 0 if stream in _RESERVED_STREAMS else stream
            return _from_dlpack(value.__dlpack__(stream=consumer), name), consumer
        interface = getattr(value, "__cuda_array_interface__", None)
    except (AssertionError, BufferError, RuntimeError, TypeError, ValueError) as error:
        raise Error(f"{name} cannot be shared: {error}") from error
    if interface is None:
        return None, None
    producer = interface.get("stream")
    return _from_interface(value, interface, name), 0 if producer == _LEGACY_STREAM else producer


def _from_dlpack(capsule: object, name: str) -> DeviceArray:
    """The capsule is left unconsumed, so it releases the tensor when the view is dropped."""
    prototype = ctypes.PYFUNCTYPE(POINTER(_DlTensor), ctypes.py_object, ctypes.c_char_p)
    tensor = prototype(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dltensor").contents
    dtype = _dlpack_type(tensor, name)
    steps = tensor.strides[: tensor.ndim] if tensor.strides else None
    layout = {
        "data": ((tensor.data or 0) + tensor.byte_offset, False),
        "shape": tuple(tensor.shape[: tensor.ndim]),
        "strides": None if steps is None else tuple(step * dtype.itemsize for step in steps),
    }
    return _view(capsule, layout, dtype)


def _dlpack_type(tensor: _DlTensor, name: str) -> np.dtype[Any]:
    if tensor.lanes == 1 and tensor.code in _DLPACK_KINDS:
        return np.dtype(_DLPACK_KINDS[tensor.code].format(tensor.bits))
    if tensor.lanes == 1 and tensor.code in _DLPACK_FLOAT8:
        return np.dtype(f"float8_{_DLPACK_FLOAT8[tensor.code]}")
    raise Error(
        f"{name} has DLPack type {tensor.code} of {tensor.lanes} x {tensor.bits} bits, which no"
        " kernel takes; pass packed elements as uint8 in an mx.Packed"
    )


def _from_interface(owner: object, interface: dict[str, Any], name: str) -> DeviceArray:
    dtype = np.dtype(interface["typestr"])
    if dtype.kind not in "iuf":
        raise Error(f"{name} does not say its type ({dtype.str}); pass a tensor that has DLPack")
    if interface.get("mask") is not None:
        raise Error(f"{name} has a mask, which no kernel takes")
    strides = interface.get("strides")
    layout = {
        "data": tuple(interface["data"]),
        "shape": tuple(interface["shape"]),
        "strides": None if strides is None else tuple(strides),
    }
    return _view(owner, layout, dtype)


def _view(owner: object, layout: dict[str, Any], dtype: np.dtype[Any]) -> DeviceArray:
    if 0 in layout["shape"]:  # its address may be null, which NumPy refuses
        return np.empty(layout["shape"], dtype).view(DeviceArray)
    interface = {**layout, "typestr": f"<u{dtype.itemsize}", "version": 3}
    raw = np.asarray(SimpleNamespace(__array_interface__=interface, owner=owner))
    return raw.view(dtype).view(DeviceArray)


def span_of(array: Array) -> int:
    """The bytes from the first element to the end of the last."""
    steps = zip(array.shape, array.strides, strict=True)
    return array.size and array.itemsize + sum((size - 1) * step for size, step in steps)
