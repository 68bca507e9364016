"""A library in the forms that other programs take: hipBLASLt's, and C sources."""

from tensilegen.export.c import export_c
from tensilegen.export.custom_kernels import export_custom_kernels
from tensilegen.export.hipblaslt import export_hipblaslt
from tensilegen.export.output import ExportReport

__all__ = ["ExportReport", "export_c", "export_custom_kernels", "export_hipblaslt"]
