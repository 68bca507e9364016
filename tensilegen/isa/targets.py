"""The supported chips.

Sources: the CDNA3 and CDNA4 ISA manuals, and LLVM's AMDGPUUsage.
"""

from dataclasses import dataclass, replace
from types import MappingProxyType

from tensilegen.isa.arithmetic import round_up
from tensilegen.isa.devices import DEVICES, MI300X, MI355X, Device

WAVE_SIZE = 64
LINE_BYTES = 128  # of a cache line
L1_BYTES = 32 * 1024  # which also bound the loads in flight
L1_RATE = 64  # bytes a cycle
MAX_WAVES = 16
SIMDS_PER_CU = 4
WAVES_PER_SIMD = 8
MAX_SGPRS = 102
MAX_VGPRS = 256  # and as many AGPRs
VECTOR_REGISTERS_PER_SIMD = 512  # VGPRs and AGPRs of all resident waves together
REGISTER_GRANULE = 8


@dataclass(frozen=True)
class Target:
    name: str
    device: Device  # that launches are sized and timed for
    lds_bytes: int
    lds_granule: int
    load_to_lds_bytes: tuple[int, ...]
    has_transposed_reads: bool
    has_bf16_convert: bool
    least_fp8: float  # the subnormal that the code 1 stands for

    @property
    def compute_units(self) -> int:
        return self.device.compute_units

    def on(self, device: Device | None = None, compute_units: int | None = None) -> "Target":
        """For another device, or a part of one. A product's count of CUs stands for the product."""
        products = (each for each in DEVICES.values() if each.arch == self.name)
        device = device or next(
            (d for d in products if d.compute_units == compute_units), self.device
        )
        return replace(self, device=device.partition(compute_units or device.compute_units))

    def workgroup_limits(self, waves: int, registers: int, lds_bytes: int) -> dict[str, int]:
        """The workgroups that a CU has room for, by resource. `registers` are those of a lane."""
        allocated = round_up(registers, REGISTER_GRANULE)
        limits = {
            "wave slots": WAVES_PER_SIMD * SIMDS_PER_CU // waves,
            "registers": VECTOR_REGISTERS_PER_SIMD // allocated * SIMDS_PER_CU // waves,
        }
        if lds_bytes:
            limits["LDS"] = self.lds_bytes // round_up(lds_bytes, self.lds_granule)
        return limits

    def resident(self, waves: int, registers: int, lds_bytes: int) -> int:
        return min(self.workgroup_limits(waves, registers, lds_bytes).values())


GFX942 = Target(
    name="gfx942",
    device=MI300X,
    lds_bytes=64 * 1024,
    lds_granule=512,
    load_to_lds_bytes=(1, 2, 4),
    has_transposed_reads=False,
    has_bf16_convert=False,
    least_fp8=2**-10,
)
GFX950 = Target(
    name="gfx950",
    device=MI355X,
    lds_bytes=160 * 1024,
    lds_granule=1280,
    load_to_lds_bytes=(1, 2, 4, 12, 16),
    has_transposed_reads=True,
    has_bf16_convert=True,
    least_fp8=2**-9,
)
TARGETS = MappingProxyType({target.name: target for target in (GFX942, GFX950)})
