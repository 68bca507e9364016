"""The hosts that kernels can be generated for, one table each."""

from types import MappingProxyType

from tensilegen.contract.hosts.custom_kernels import CUSTOM_KERNELS
from tensilegen.contract.hosts.hipblaslt_7 import HIPBLASLT_7
from tensilegen.contract.hosts.host import HELPER_THREADS, STRUCT_CODES, Argument, Host
from tensilegen.contract.hosts.kernargs_3 import KERNARGS_3
from tensilegen.contract.hosts.library import LIBRARY

__all__ = ["HELPER_THREADS", "HOSTS", "KERNARGS_3", "LIBRARY", "STRUCT_CODES", "Argument", "Host"]

HOSTS = MappingProxyType(
    {host.name: host for host in (LIBRARY, KERNARGS_3, HIPBLASLT_7, CUSTOM_KERNELS)}
)
