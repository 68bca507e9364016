"""Modelled speed, from assembled kernels alone: ours and other generators' are judged alike."""

from tensilegen.analysis.model import Estimate, Model

__all__ = ["Estimate", "Model"]
