"""Device tensors as other libraries hand them over."""

import ctypes

import numpy as np

from tensilegen.runtime.hip.tensors import span_of

_ROCM = 10
_DLPACK_CODES = {"bfloat16": 4, "float8_e4m3fn": 10, "float8_e4m3fnuz": 11}


class _OnDevice:
    def __init__(self, gpu, array):
        """Keeps the array's layout."""
        self.gpu, self.like, self.size = gpu, array, span_of(array)
        self.address = gpu.hipMalloc(self.size)
        self.set(array)

    def _elements(self):
        raw = self.gpu.bytes_at(self.address, self.size)
        return np.ndarray(self.like.shape, self.like.dtype, raw, strides=self.like.strides)

    def set(self, values):
        self._elements()[...] = values

    def get(self):
        return self._elements().copy()


class Interface(_OnDevice):
    """As CuPy's and Numba's."""

    stream = None

    @property
    def __cuda_array_interface__(self):
        return self.like.__array_interface__ | {
            "data": (self.address, False),
            "stream": self.stream,
        }


class DlPack(_OnDevice):
    """As PyTorch's. NumPy builds the capsule, and three of its fields are then changed."""

    ordinal = 0

    def __dlpack_device__(self):
        return _ROCM, self.ordinal

    def __dlpack__(self, stream=None):
        self.consumer = stream
        code = _DLPACK_CODES.get(self.like.dtype.name)
        capsule = (self.like.view(f"u{self.like.itemsize}") if code else self.like).__dlpack__()
        pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
        tensor = pointer(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dltensor")
        ctypes.c_uint64.from_address(tensor).value = self.address
        ctypes.c_int32.from_address(tensor + 8).value = _ROCM
        if code:
            ctypes.c_uint8.from_address(tensor + 20).value = code
        return capsule
