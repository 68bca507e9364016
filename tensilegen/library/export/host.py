"""How hipBLASLt's host at 7d9fb683 names things, and what it cannot be made to launch."""

from collections.abc import Iterator
from types import MappingProxyType

from tensilegen.isa.formats import F32, XF32, Format
from tensilegen.runtime.manifest import Signature, Solution

ARCH = "gfx942"
INDEX_FILE = f"TensileLibrary_lazy_{ARCH}.dat"
HELPERS_FILE = f"Kernels.so-000-{ARCH}.hsaco"
WORKSPACE_LIMIT = 128 * 2**20  # above it, the host's WorkspaceCheck always fails

# By format: the name in a .dat file, and the letters in a helper kernel's name.
TYPES = MappingProxyType(
    {
        "f32": ("Float", "S"),
        "f64": ("Double", "D"),
        "f16": ("Half", "H"),
        "bf16": ("BFloat16", "B"),
        "i32": ("Int32", "I"),
        "i8": ("Int8", "I8"),
        "fp8_fnuz": ("Float8", "F8"),
        "bf8_fnuz": ("BFloat8", "B8"),
    }
)


def type_name(number_format: Format) -> str:
    return TYPES[number_format.name][0]


def letters(number_format: Format) -> str:
    return TYPES[number_format.name][1]


def mac_type_name(signature: Signature) -> str:
    """Of a mixed pair, both names run together."""
    pair = (F32 if mac is XF32 else mac for mac in signature.mac_types)
    return "".join(dict.fromkeys(map(type_name, pair)))


def math_op(signature: Signature) -> str:
    return "XFloat32" if XF32 in signature.mac_types else "Float"


def accumulates_wider(signature: Signature) -> bool:
    """HighPrecisionAccumulate, as hipBLASLt works it out for a call."""
    return signature.compute_type.bits > signature.types[0].bits


def operation(signature: Signature) -> str:
    a_along_k, b_along_k = signature.k_contiguous
    a, b = "Alik" if a_along_k else "Ailk", "Bljk" if b_along_k else "Bjlk"
    return f"Contraction_l_{a}_{b}_Cijk_Dijk"


def activates(signature: Signature) -> bool:
    return signature.activations != ("none",)


def activation_type(signature: Signature) -> str:
    return "Hipblaslt_all" if activates(signature) else "None"


def obstacles(solution: Solution) -> Iterator[str]:
    """Why the host cannot be given a solution at all."""
    signature, conditions = solution.signature, solution.conditions
    if solution.arch != ARCH:
        yield f"this host has no {solution.arch}; use `export custom-kernels`"
    if any(signature.swizzled):
        yield "this host has no swizzled operands; use `export custom-kernels`"
    alignments = conditions.a_alignment, conditions.b_alignment
    for name, alignment, element in zip("AB", alignments, signature.types, strict=True):
        if alignment > element.bytes:
            yield (
                f"DirectToLds needs {name} aligned to {alignment} bytes, and no predicate sees"
                " an address; build with DirectToLds 0"
            )
    if signature.dest_type.is_integer and not signature.compute_type.is_integer:
        yield "no predicate tells its f32 compute type from i32, whose alpha it would misread"
    if signature.e_type not in (None, signature.dest_type):
        yield "the host's E always has D's type; leave out DataTypeE"
    if signature.amax_type not in (None, signature.compute_type):
        yield "the host's amax always has the compute type; leave out DataTypeAmaxD"
    # The host remembers its choice under a key that holds neither the activation nor beta.
    if "none" not in signature.activations:
        only = signature.activations[0]
        yield f"the host would reuse it for other activations than {only}; use ActivationType all"
    if not signature.use_beta:
        yield "the host would reuse it for calls whose beta is not 0; build with UseBeta"


def split_obstacles(solution: Solution) -> Iterator[str]:
    """Why the host cannot share a solution's K among workgroups."""
    signature, split = solution.signature, solution.launch.split
    if signature.amax_type:
        yield "the host gives amax the same counters and workspace as a split"
    if split == "MultipleBufferSingleKernel" and not solution.tuned_sizes:
        yield (
            "the host launches MultipleBufferSingleKernel as if C and D were packed, which"
            " predicates can check only at tuned sizes; build with MultipleBuffer"
        )
    if split == "StreamKAtomic" and "reduce" in solution.helpers:
        yield "the host cannot finish an atomic Stream-K sum; build with StreamKAtomic 0"
    converts = signature.dest_type != signature.compute_type or activates(signature)
    if split == "SingleBuffer" and "reduce" in solution.helpers and not converts:
        yield "the host would add into D before the epilogue runs; build with MultipleBuffer"
