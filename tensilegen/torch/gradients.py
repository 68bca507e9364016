"""The operators' gradients, by PyTorch's own kernels, since a library for serving has none."""

from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType

import torch
from torch import Tensor
from torch.nn import functional

from tensilegen.errors import Error
from tensilegen.torch.call import Arguments

_ACTIVATIONS: Mapping[str, Callable[[Tensor], Tensor]] = MappingProxyType(
    {"none": lambda x: x, "abs": torch.abs, "relu": torch.relu, "sigmoid": torch.sigmoid}
    | {"silu": functional.silu, "gelu": partial(functional.gelu, approximate="tanh")}
)


def gradients(given: Arguments, gradient: Tensor) -> dict[str, Tensor]:
    """By the arguments' names."""
    is_scaled = given.scale_a is not None or given.scale_b is not None
    if given.packing or is_scaled or given.a.dtype != given.b.dtype:
        raise Error(
            f"{given.operator} has no gradients for scaled or packed inputs; call it under"
            " torch.no_grad() or torch.inference_mode()"
        )
    tensors = {name: getattr(given, name) for name in ("a", "b", "bias", "weights")}
    _, pull_back = torch.func.vjp(
        lambda inputs: _in_pytorch(given._replace(**inputs)).to(gradient.dtype),
        {name: each for name, each in tensors.items() if each is not None},
    )
    return dict(*pull_back(gradient))


def _in_pytorch(given: Arguments) -> Tensor:
    if given.offs is not None:
        return _grouped(given, given.offs)
    product = given.a @ (given.b.T if given.operator == "linear" else given.b)
    return _activated(given, product if given.bias is None else product + given.bias)


def _activated(given: Arguments, values: Tensor) -> Tensor:
    activation = _ACTIVATIONS[str(given.activation).lower()]
    if not given.gated:
        return activation(values)
    gate, up = values.chunk(2, dim=-1)
    return activation(gate) * up


def _grouped(given: Arguments, offs: Tensor) -> Tensor:
    """By masks, so that the host need not read the offsets. That is G times the work."""
    a = given.a
    if given.gather is not None:
        a = functional.pad(a, (0, 0, 0, 1))[_or_spare(given.gather, a.shape[0])]
    rows, ends = torch.arange(a.shape[0], device=a.device), offs.cummax(0).values
    starts = functional.pad(ends[:-1], (1, 0))
    inside = ((starts[:, None] <= rows) & (rows < ends[:, None]))[..., None]
    each = torch.where(inside, a, 0) @ given.b
    each = each if given.bias is None else each + given.bias[:, None]
    result = torch.where(inside, _activated(given, each), 0).sum(0)
    if given.weights is not None:
        result = result * given.weights[:, None]
    if given.scatter is None or given.out_rows is None:
        return result
    sums = result.new_zeros(given.out_rows + 1, result.shape[1])
    return sums.index_add(0, _or_spare(given.scatter, given.out_rows), result)[:-1]


def _or_spare(indices: Tensor, count: int) -> Tensor:
    """An index out of range means the spare row after the others."""
    return torch.where((indices >= 0) & (indices < count), indices, count)
