"""Loads a built library and runs GEMMs from it. It needs only the manifest."""

from tensilegen.runtime.library import Library, Stream, load

__all__ = ["Library", "Stream", "load"]
