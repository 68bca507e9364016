"""Modelled speed, from assembled kernels alone: ours and other generators' are judged alike."""

from tensilegen.analysis.foreign import ForeignKernel
from tensilegen.analysis.gemm import Geometry
from tensilegen.analysis.model import Estimate, Model

__all__ = ["Estimate", "ForeignKernel", "Geometry", "Model"]
