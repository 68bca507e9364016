"""Runs GEMMs from a built library. It needs only the manifest."""

from tensilegen.runtime.library import Library, Stream

__all__ = ["Library", "Stream"]
