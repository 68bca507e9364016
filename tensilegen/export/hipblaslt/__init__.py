"""The folder that HIPBLASLT_TENSILE_LIBPATH takes, for a released hipBLASLt."""

from tensilegen.export.hipblaslt.export import export_hipblaslt

__all__ = ["export_hipblaslt"]
