"""What is computed: Tensile's ProblemType, resolved for one target."""

from dataclasses import dataclass

from tensilegen.isa.formats import F32, Format


@dataclass(frozen=True)
class Problem:
    type_a: Format = F32  # in memory
    type_b: Format = F32
    mac_type_a: Format = F32  # as the MFMA takes it
    mac_type_b: Format = F32
    dest_type: Format = F32  # of C and D
    compute_type: Format = F32  # of alpha, beta and the epilogue
    transpose_a: bool = False
    transpose_b: bool = True
    use_beta: bool = True
    scale_ab: str = ""  # or "Scalar" or "Vector"
    scale_cd: bool = False
    alpha_vector: int = 0  # 0 none, 1 along M, 2 along N, 3 chosen at launch
    bias: int = 0  # as alpha_vector
    bias_types: tuple[Format, ...] = ()
    e_type: Format | None = None  # None without the E output
    activation: str = "none"  # a lower-case name, "all" or "hipblaslt_all"
    amax_type: Format | None = None  # None without the amax output
    mx_block_a: int = 0
    mx_block_b: int = 0
    swizzle_a: bool = False
    swizzle_b: bool = False

    @property
    def has_mx_scales(self) -> bool:
        return bool(self.mx_block_a or self.mx_block_b)
