"""Loads a built library and runs GEMMs from it. It needs only the manifest."""

from tensilegen.runtime.library import Library, Stream
from tensilegen.runtime.loading import load

__all__ = ["Library", "Stream", "load"]
