"""Runs a call on PyTorch's tensors: queued on their GPU, or for the CPU's on the emulator."""

import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import Any

import numpy as np
import torch

from tensilegen import mx
from tensilegen.contract.manifest import MANIFEST, read_solutions
from tensilegen.errors import Error, path_of
from tensilegen.loading import load
from tensilegen.mx.packed import Array
from tensilegen.runtime.hip.library import HipLibrary
from tensilegen.runtime.hip.plans import Method
from tensilegen.runtime.hip.tensors import Borrowed, Layout
from tensilegen.runtime.library import Library


def library_key(folder: str | os.PathLike[str], arch: str | None) -> str:
    """Text that opens the library in any process, and that changes when it is built again."""
    path = path_of(folder, "folder").absolute()
    held = sorted({solution.arch for solution in read_solutions(path)})
    if not held or arch not in (None, *held):
        raise Error(f"the library in {folder} holds {' and '.join(held) or 'no solution'}")
    digest = hashlib.sha256((path / MANIFEST).read_bytes()).hexdigest()[:8]
    return f"{arch or ''}:{digest}:{path}"


@cache
def _library(key: str, gpu: int | None) -> Library:
    """A GPU's is opened while that GPU is current. None is closed, since a graph may hold it."""
    arch, _, folder = key.split(":", 2)
    return load(folder, arch or None) if gpu is None else load(folder, backend="hip")


def run(key: str, method: Method, device: torch.device, forms: Iterator[dict[str, Any]]) -> None:
    """Runs the first form of a call that a kernel takes. A refusal is about the first of all."""
    first = next(forms)
    if (stream := stream_of(device)) is None:
        _emulate(_library(key, None), method, chain([first], forms))
        return

    def allocate(size: int) -> Borrowed:
        return on_gpu(torch.empty(size, dtype=torch.uint8, device=device))

    with torch.cuda.device(device) if device.index is not None else nullcontext():
        library = _library(key, device.index or 0)
        assert isinstance(library, HipLibrary)
        for form in chain([first], forms):
            borrowed = _converted(form, on_gpu)
            if library.dispatcher.enqueue(method, borrowed, stream, allocate):
                return
        # The slow path says why no kernel can serve it.
        getattr(library, method.__name__)(**_converted(first, on_gpu), stream=stream)


def _emulate(library: Library, method: Method, forms: Iterator[dict[str, Any]]) -> None:
    """A refusal is told from a kernel's fault by asking for the workspace, which only selects."""
    select = library.workspace_size if method is Library.gemm else library.grouped_workspace_size
    refusals = []
    for form in forms:
        given = _converted(form, on_host)
        try:
            select(**given)
        except Error as refusal:
            refusals.append(refusal)
        else:
            method(library, **given)
            return
    raise refusals[0]


def stream_of(device: torch.device) -> int | None:
    """None for the CPU."""
    if device.type == "cpu":
        return None
    if device.type != "cuda" or not torch.version.hip:
        raise Error(f"tensors on {device} cannot be used; they must be a ROCm GPU's or the CPU's")
    return int(torch.cuda.current_stream(device).cuda_stream)


def _converted(
    given: Mapping[str, Any], convert: Callable[[torch.Tensor], object]
) -> dict[str, Any]:
    def converted(value: Any) -> Any:
        if isinstance(value, mx.Packed):
            return replace(value, **_converted(vars(value), convert))
        return convert(value) if isinstance(value, torch.Tensor) else value

    return {name: converted(value) for name, value in given.items()}


def on_gpu(tensor: torch.Tensor) -> Borrowed:
    return _borrowed(tensor)


def on_host(tensor: torch.Tensor) -> Array:
    return np.asarray(_borrowed(tensor).view())


def _borrowed(tensor: torch.Tensor) -> Borrowed:
    dtype = numpy_type(tensor.dtype)
    strides = tuple(step * dtype.itemsize for step in tensor.stride())
    return Borrowed(tensor.data_ptr(), Layout(tuple(tensor.shape), strides or None, dtype), tensor)


@cache
def numpy_type(dtype: torch.dtype) -> np.dtype[Any]:
    """PyTorch and ml_dtypes use the same names."""
    try:
        return np.dtype(str(dtype).removeprefix("torch."))
    except TypeError:
        raise Error(f"no kernel takes {dtype} here") from None
