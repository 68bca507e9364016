"""A library in the forms that hipBLASLt takes."""

from tensilegen.export.custom_kernels import export_custom_kernels
from tensilegen.export.hipblaslt import export_hipblaslt
from tensilegen.export.output import ExportReport

__all__ = ["ExportReport", "export_custom_kernels", "export_hipblaslt"]
