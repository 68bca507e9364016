"""Packed weights as PyTorch's tensors, and back."""

import json
from dataclasses import replace
from functools import cache
from typing import Any

import torch

from tensilegen import mx
from tensilegen.errors import require_type
from tensilegen.isa.formats import FORMATS
from tensilegen.mx.packed import Array
from tensilegen.torch.devices import on_host

_ARRAYS = ("data", "scales", "zeros", "metadata")


def as_array(tensor: torch.Tensor) -> Array:
    """For `mx` and `sparse`. Unlike `tensor.numpy()`, it takes bf16 and the 8-bit floats."""
    return on_host(tensor.detach().cpu())


class Weight(torch.nn.Module):  # type: ignore[misc]
    """Weights from `mx` or `sparse`, as buffers that move and are saved with their module.

    The buffers are integers, so that casting a model to another float type leaves them alone.
    """

    def __init__(self, packed: mx.Packed) -> None:
        super().__init__()
        require_type(packed, "packed", mx.Packed, "the result of a function of mx or sparse")
        fields = dict(vars(packed if packed.axis == -2 else packed.T))
        fields["format"] = packed.format.name
        for name in _ARRAYS:
            array = fields[name]
            bits = None if array is None else array.view(f"i{array.itemsize}").copy(order="K")
            self.register_buffer(name, None if bits is None else torch.from_numpy(bits))
            fields[name] = None if array is None else array.dtype.name
        self.packing = json.dumps(fields)  # an operator takes only tensors and plain values

    def extra_repr(self) -> str:
        packed = described(self.packing)
        return f"{packed.format.name}, {packed.T.shape}"


@cache
def described(packing: str) -> mx.Packed:
    """The operand `b`, with the name of each array's type in its place."""
    fields: dict[str, Any] = json.loads(packing)
    fields |= {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    return mx.Packed(FORMATS[fields.pop("format")], **fields)


def unpacked(packing: str, *buffers: torch.Tensor | None) -> mx.Packed:
    """The operand `b`, with tensors for its arrays."""
    packed = described(packing)
    arrays: dict[str, Any] = {
        name: each.view(getattr(torch, getattr(packed, name)))
        for name, each in zip(_ARRAYS, buffers, strict=True)
        if each is not None
    }
    return replace(packed, **arrays)
