"""A call without data, on packed tensors: enough to ask which solution would serve it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from tensilegen.isa.abi import ACTIVATIONS
from tensilegen.isa.formats import F32, Format
from tensilegen.runtime.call import Call, Vector
from tensilegen.runtime.changes import k_contiguous
from tensilegen.runtime.manifest import Solution
from tensilegen.runtime.schedule import Size
from tensilegen.runtime.tensors import Operand, dense, dense_operand

FEATURES = (
    *("beta", "bias", "alpha_vector", "scales", "scale_vectors", "scale_d", "e", "amax"),
    *(name for name in ACTIVATIONS if name != "none"),
)


@dataclass(frozen=True)
class Sketch:
    """The tensors of a GEMM. Pairs are for A and B."""

    types: tuple[Format, ...]
    dest_type: Format
    k_contiguous: tuple[bool, ...]
    block_scaled: tuple[bool, ...]
    swizzled: tuple[bool, ...] = (False, False)
    scales_swizzled: bool = False

    @staticmethod
    def of(solution: Solution) -> "Sketch":
        kind, swizzled = solution.signature, solution.launch.mx_scale_format == "HostPreSwizzle"
        return Sketch(
            kind.types,
            kind.dest_type,
            kind.k_contiguous,
            kind.block_scaled,
            kind.swizzled,
            swizzled,
        )

    @staticmethod
    def of_call(call: Call) -> "Sketch":
        operands = call.a, call.b
        return Sketch(
            tuple(operand.elements.format for operand in operands),
            call.dest_type or F32,
            tuple(bool(k_contiguous(operand)) for operand in operands),
            tuple(bool(operand.scales) for operand in operands),
        )

    @property
    def options(self) -> str:
        """As `select` takes them."""
        types = ",".join(self.type_names)
        return f"--type {types} --dest-type {self.dest_type.name} --layout {self.layout}"

    @property
    def type_names(self) -> tuple[str, ...]:
        pairs = zip(self.types, self.block_scaled, strict=True)
        return tuple("mx" * scaled + element.name for element, scaled in pairs)

    @property
    def layout(self) -> str:
        return "NT"[self.k_contiguous[0]] + "TN"[self.k_contiguous[1]]

    def __str__(self) -> str:
        notes = [f"{name} swizzled" for name, on in zip("AB", self.swizzled, strict=True) if on]
        notes += ["scales swizzled"] * self.scales_swizzled
        types = " x ".join(self.type_names)
        return ", ".join([f"{types} -> {self.dest_type.name}", self.layout, *notes])

    def call(
        self, size: Size, features: Collection[str] = (), workspace: int | None = None
    ) -> Call:
        """Vectors lie along M. Bias and E have D's type, but a bias has at least 16 bits."""
        m, n, batch, k = size
        d = dense(self.dest_type, (batch, m, n), rows_first=True)
        bias_type = self.dest_type if self.dest_type.bits > 8 else F32
        along_m = Vector(np.zeros((1, 1), bias_type.dtype), frozenset({0}))
        scale = np.ones(2) if "scale_vectors" in features else np.ones(1)
        scaled = "scales" in features or "scale_vectors" in features
        activation = next((name for name in features if name in ACTIVATIONS), "none")
        return Call(
            m=m,
            n=n,
            batch=batch,
            k=k,
            batched=True,
            a=self._operand(0, (batch, m, k)),
            b=self._operand(1, (batch, n, k)),
            c=d if "beta" in features else None,
            d=d,
            dest_type=self.dest_type,
            alpha=1,
            beta=float("beta" in features),
            bias=along_m if "bias" in features else None,
            alpha_vector=along_m if "alpha_vector" in features else None,
            scale_a=scale if scaled else None,
            scale_b=scale if scaled else None,
            scale_c=None,
            scale_d=np.ones(1) if "scale_d" in features else None,
            activation=activation,
            activation_args=(1.0,) * ACTIVATIONS[activation].arguments,
            e=d if "e" in features else None,
            amax=np.zeros(1, np.float32) if "amax" in features else None,
            workspace=None if workspace is None else np.broadcast_to(np.uint8(0), workspace),
        )

    def _operand(self, index: int, shape: tuple[int, int, int]) -> Operand:
        scaled = self.block_scaled[index]
        operand = dense_operand(self.types[index], shape, self.k_contiguous[index], scaled)
        return replace(
            operand,
            swizzled=self.swizzled[index],
            scales_swizzled=scaled and self.scales_swizzled,
            packed=scaled or self.swizzled[index] or self.types[index].bits < 8,
        )
