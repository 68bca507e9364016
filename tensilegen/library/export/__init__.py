"""A library in the forms that hipBLASLt takes."""

from tensilegen.library.export.custom_kernels import export_custom_kernels
from tensilegen.library.export.hipblaslt import export_hipblaslt
from tensilegen.library.export.output import Outcome

__all__ = ["Outcome", "export_custom_kernels", "export_hipblaslt"]
