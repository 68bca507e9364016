"""What one CU gets of L2, the Infinity Cache and HBM while the others are as busy as it is."""

from tensilegen.analysis.compute_unit import MemoryShare
from tensilegen.analysis.constants import CONSTANTS
from tensilegen.analysis.locality import Traffic
from tensilegen.isa.arithmetic import round_up
from tensilegen.isa.devices import Device
from tensilegen.isa.targets import L1_RATE

# The conditions of a replay are rounded, so that nearby sizes share it.
_CU_GRANULE, _SHARE_LEVELS = 4, 24


def memory_share(device: Device, active_cus: float, traffic: Traffic, mhz: float) -> MemoryShare:
    """Beyond L2, rates and latencies do not follow the CUs' clock."""
    constants, sharing = CONSTANTS[device.arch], round_up(round(active_cus), _CU_GRANULE)
    past_l2, from_hbm = (
        round(share**0.5 * _SHARE_LEVELS) ** 2 / _SHARE_LEVELS**2 for share in traffic
    )

    def cost(tb_s: float) -> float:
        return sharing * mhz / (1e6 * tb_s)

    def awaited(share: float) -> float:
        """How often the slowest of a wave's lines is one of these."""
        return float(1 - (1 - share) ** device.lines_awaited)

    l2_cost = max(1 / L1_RATE, sharing / (device.xcds * constants.l2_rate))
    cache_cost, hbm_cost = cost(device.cache_tb_s), cost(device.hbm_tb_s * device.hbm_share)
    far_ns = awaited(past_l2) * device.miss_ns + awaited(from_hbm) * device.hbm_ns
    return MemoryShare(
        miss_latency=constants.l2_latency + device.miss_ns * mhz / 1000,
        operand_latency=constants.l2_latency + far_ns * mhz / 1000,
        l2_cost=l2_cost,
        miss_cost=cache_cost,
        operand_cost=(past_l2 - from_hbm) * cache_cost + from_hbm * hbm_cost,
        store_cost=max(l2_cost, cost(device.write_tb_s)),
        queueing=device.queueing,
    )
