"""tensilegen.h in ctypes, and a device that only records its launches."""

import ctypes
from ctypes import c_char_p, c_double, c_int, c_int64, c_size_t, c_void_p

from harness.gpu import Gpu
from tensilegen.contract.epilogue import ACTIVATIONS
from tensilegen.export.c.tables import EPILOGUE, TYPES
from tests.export.c.programs import compiled, exported

OK, INVALID_ARGUMENT, NO_SOLUTION, WRONG_DEVICE, TOO_MANY_STREAMS, _, HIP_ERROR = range(7)


def _structure(*groups):
    members = [(name, kind) for kind, names in groups for name in names.split()]
    return type("Structure", (ctypes.Structure,), {"_fields_": members})


_HEAD = (c_void_p, "data"), (c_int, "type")
Status = _structure((c_int, "code"), (c_char_p, "message"))
Choice = _structure((c_char_p, "solution"), (c_size_t, "workspace_bytes"), (c_double, "time"))
Matrix = _structure(*_HEAD, (c_int64, "row_stride column_stride batch_stride"), (c_int, "swizzled"))
Vector = _structure(*_HEAD, (c_int, "axis"), (c_int64, "batch_stride"))
Args = _structure(
    (c_int64, "m n k batch"),
    (Matrix, "a b c d"),
    (c_double, "alpha beta"),
    (Matrix, "a_scales b_scales a_zeros b_zeros"),
    (c_int * 2, "a_block b_block"),
    (Matrix, "a_metadata b_metadata"),
    *((Matrix if each.shape == "matrix" else Vector, name) for name, each in EPILOGUE.items()),
    (c_int, "activation"),
    (c_double * 2, "activation_args"),
    (c_int, "gated stochastic"),
    (ctypes.c_uint32, "seed"),
    (c_void_p, "group_ends gather scatter weights"),
    (c_int64, "a_rows d_rows"),
    (c_void_p, "workspace"),
    (c_size_t, "workspace_bytes"),
    (c_int, "deterministic"),
    (c_char_p, "solution"),
)


def args_of(call):
    """The C form of a call that Python has bound."""

    def matrix(tensor, swizzled=False):
        if tensor is None:
            return Matrix()
        kind = TYPES.index(tensor.format) + 1
        return Matrix(tensor.address, kind, *tensor.strides[1:], tensor.batch_stride, swizzled)

    args = Args(call.m, call.n, call.k, call.batch, c=matrix(call.c), d=matrix(call.d))
    args.a = matrix(call.a.elements, call.a.swizzled)
    args.b = matrix(call.b.elements.transposed(), call.b.swizzled)
    args.a_scales = matrix(call.a.scales, call.a.scales_swizzled)
    args.b_scales = matrix(call.b.scales and call.b.scales.transposed(), call.b.scales_swizzled)
    args.a_zeros = matrix(call.a.zeros)
    args.b_zeros = matrix(call.b.zeros and call.b.zeros.transposed())
    args.a_metadata = matrix(call.a.metadata)
    args.b_metadata = matrix(call.b.metadata and call.b.metadata.transposed())
    args.stochastic, args.seed = call.seed is not None, call.seed or 0
    args.a_block, args.b_block = call.a.block, call.b.block
    args.gated = 0 if call.gated is None else call.gated + 1
    args.alpha, args.beta, args.deterministic = call.alpha, call.beta, call.deterministic
    args.activation = list(ACTIVATIONS).index(call.activation)
    args.activation_args = call.activation_args
    for name, each in call.epilogue.items():
        axis = min(each.axes, default=-1) + 1
        stride = 0 if each.matrix else each.batch_stride
        vector = Vector(each.values.ctypes.data, TYPES.index(each.format) + 1, axis, stride)
        setattr(args, name, matrix(each.matrix) if each.matrix else vector)
    if call.groups:
        for name, array in call.groups.arrays():
            setattr(args, name, array.ctypes.data)
        args.a_rows, args.d_rows = call.a.shape[0], call.d.shape[1]
    if call.workspace is not None:
        args.workspace, args.workspace_bytes = call.workspace.ctypes.data, call.workspace.size
    return args


class Handle:
    """On the device that is attached to the stand-in."""

    def __init__(self, library, streams=1):
        self.c, self._handle = ctypes.CDLL(str(compiled(exported(library)))), c_void_p()
        for name in "create", "destroy", "query", "gemm":
            getattr(self.c, f"tensilegen_{name}").restype = Status
        self.created = self.c.tensilegen_create(ctypes.byref(self._handle), streams)

    def gemm(self, args, stream=0):
        return self.c.tensilegen_gemm(self._handle, ctypes.byref(args), c_void_p(stream))

    def query(self, args):
        choice = Choice()
        status = self.c.tensilegen_query(self._handle, ctypes.byref(args), ctypes.byref(choice))
        assert status.code == OK, status.message
        return choice

    def forget_stream(self, stream):
        self.c.tensilegen_forget_stream(self._handle, c_void_p(stream))

    def destroy(self):
        return self.c.tensilegen_destroy(self._handle)


class Recorder(Gpu):
    """`sent` has each launch's kernel, workgroups, threads and argument bytes."""

    def __init__(self, *device):
        super().__init__(*device)
        self.sent, self._names = [], {}

    def hipModuleGetFunction(self, _module, name):  # noqa: N802
        self._names[name] = self.host.string(name)
        return name

    def hipModuleLaunchKernel(self, function, _stream, arguments, size, _lds, x, _y, _z, threads):  # noqa: N802
        self.sent.append((self._names[function], x, threads, self.host.read(arguments, size)))
