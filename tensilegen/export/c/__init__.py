"""A library as C99 sources that need only the HIP runtime."""

from tensilegen.export.c.export import export_c

__all__ = ["export_c"]
