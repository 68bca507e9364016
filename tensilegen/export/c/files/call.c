/* Checks a call for sense, and reduces it to the form that selection needs. */
#include <float.h>
#include <math.h>
#include <string.h>

#include "internal.h"

#define MAX_EXTENT 0xFFFFFFFFll
#define MAX_ELEMENTS 4e15 /* so that no product below overflows */

tensilegen_args tensilegen_args_for(int64_t m, int64_t n, int64_t k) {
    tensilegen_args args;
    memset(&args, 0, sizeof args);
    args.m = m, args.n = n, args.k = k, args.batch = 1, args.alpha = 1;
    args.a_block.rows = args.b_block.rows = 1, args.a_block.k = args.b_block.k = MX_BLOCK;
    return args;
}

tensilegen_matrix tensilegen_row_major(const void *data, tensilegen_type type, int64_t ld) {
    tensilegen_matrix matrix = {data, type, ld, 1, 0, 0};
    return matrix;
}

tensilegen_matrix tensilegen_column_major(const void *data, tensilegen_type type, int64_t ld) {
    tensilegen_matrix matrix = {data, type, 1, ld, 0, 0};
    return matrix;
}

tensilegen_vector tensilegen_along(const void *data, tensilegen_type type, tensilegen_axis axis) {
    tensilegen_vector vector = {data, type, axis, 0};
    return vector;
}

static int is_matrix(int tensor) { return tg_tensors[tensor].shape <= SHAPE_MATRIX; }
static int side_of(int input) { return input % 2; }
static int is_of_blocks(int tensor) { return tensor >= T_A_SCALES && tensor <= T_B_ZEROS; }

static int is_batched(const call_form *form, int tensor) {
    return tg_tensors[tensor].is_batched || (tg_tensors[tensor].scales_sum && form->addressing);
}

static const void *field(const tensilegen_args *args, int tensor) {
    return (const char *)args + tg_tensors[tensor].offset;
}

const void *tg_address(const tensilegen_args *args, int tensor) {
    return is_matrix(tensor) ? ((const tensilegen_matrix *)field(args, tensor))->data
                             : ((const tensilegen_vector *)field(args, tensor))->data;
}

typedef struct { int64_t rows, columns, batches; } extents;

static extents extents_of(const call_form *form, int tensor) {
    const int64_t *size = form->size, axes = form->tensors[tensor].axes;
    int grouped = form->addressing & GROUPED;
    extents found = {size[M], size[N], size[BATCH]};
    if (tg_tensors[tensor].shape == SHAPE_INPUT) {
        int has_groups = grouped && side_of(tensor) == form->group_axis;
        found.rows = has_groups ? form->gather_rows : size[side_of(tensor)];
        found.columns = size[K];
        if (is_of_blocks(tensor)) {
            found.rows = tg_ceil_div(found.rows, form->blocks[side_of(tensor)].rows);
            found.columns = tg_ceil_div(size[K], form->blocks[side_of(tensor)].k);
        } else if (form->tensors[T_A_METADATA + side_of(tensor)].type) {
            found.columns /= tensor > T_B ? SPARSE_BLOCK : 2;
        }
        found.batches = has_groups ? 1 : size[BATCH];
    } else if (!is_matrix(tensor)) {
        found.rows = 1, found.columns = axes ? size[axes >> 1] : 1;
        found.batches = is_batched(form, tensor) ? size[BATCH] : 1;
    } else {
        if (form->gated) *(form->gated >> 1 ? &found.columns : &found.rows) /= 2;
        if (grouped && tensor == T_D)
            *(form->group_axis ? &found.columns : &found.rows) = form->scatter_rows;
        if (grouped) found.batches = 1;
    }
    return found;
}

static int is_empty(extents shape) { return !shape.rows || !shape.columns || !shape.batches; }

/* Whether the problem's kernels take the tensor with any strides. */
int tg_is_strided(const problem_row *problem, int tensor) {
    return is_of_blocks(tensor) && problem->strided_scales[side_of(tensor)];
}

/* Of such a tensor: from one row or block to the next, or 0 where there is no second one. */
int64_t tg_step(const call_form *form, int tensor, int along_k) {
    extents shape = extents_of(form, tensor);
    if (is_empty(shape) || (along_k ? shape.columns : shape.rows) == 1) return 0;
    return along_k ? form->tensors[tensor].along : form->tensors[tensor].down;
}

/* The leading dimension as the problem's kernels read the tensor, or 0 if they cannot. */
int64_t tg_leading(const call_form *form, const problem_row *problem, int tensor) {
    const tensor_form *held = &form->tensors[tensor];
    int is_input = tg_tensors[tensor].shape == SHAPE_INPUT, side = side_of(tensor);
    int turned = is_input && (problem->k_contiguous[side] || tensor >= T_A_METADATA);
    extents shape = extents_of(form, tensor);
    int64_t length = turned ? shape.columns : shape.rows, step = turned ? held->along : held->down;
    int64_t lines = turned ? shape.rows : shape.columns, ld = turned ? held->down : held->along;
    if (!is_empty(shape) && length > 1 && step != 1) return 0;
    if (is_empty(shape) || (lines == 1 && !held->swizzled))
        return tg_round_up(tg_max(length, 1), FREE_LEADING_UNIT);
    return ld >= length ? ld : 0;
}

/* A bit for each value of factor_dim that suits all the vectors whose axis it gives. */
int tg_factor_dims(const call_form *form, const problem_row *problem) {
    int dims = 3;
    for (int tensor = 0; tensor < T_COUNT; tensor++)
        if (form->tensors[tensor].type && problem->axes[tensor] == 3)
            dims &= (int)form->tensors[tensor].axes;
    return dims;
}

static int64_t other_axes(int64_t axes) { return axes >> 1 | (axes & 1) << 1; }

/* The same work as D' = B'A', which makes a row-major D column-major. */
void tg_transpose(const call_form *form, call_form *transposed) {
    *transposed = *form;
    for (int side = 0; side < 2; side++) {
        transposed->size[side] = form->size[!side];
        transposed->misalignment[side] = form->misalignment[!side];
        transposed->blocks[side] = form->blocks[!side];
    }
    transposed->gated = other_axes(form->gated);
    transposed->group_axis = form->addressing && !form->group_axis;
    for (int tensor = 0; tensor < T_COUNT; tensor++) {
        tensor_form held = form->tensors[tg_tensors[tensor].swaps_with];
        held.axes = other_axes(held.axes);
        if (tg_tensors[tensor].shape == SHAPE_MATRIX) {
            int64_t down = held.down;
            held.down = held.along, held.along = down;
        }
        transposed->tensors[tensor] = held;
    }
}

static int fits(int64_t count) { return count >= 0 && count <= MAX_EXTENT; }

static const char *read_matrix(const tensilegen_matrix *matrix, int tensor, tensor_form *held) {
    int is_of_b = tensor < T_C && side_of(tensor);
    held->swizzled = matrix->swizzled != 0;
    held->down = is_of_b ? matrix->column_stride : matrix->row_stride;
    held->along = is_of_b ? matrix->row_stride : matrix->column_stride;
    held->batch_stride = matrix->batch_stride;
    if (held->swizzled && tg_tensors[tensor].shape != SHAPE_INPUT)
        return "only a, b and their scales can be swizzled";
    if (tg_type_bits[held->type] < 8 && (held->down % MX_BLOCK || held->batch_stride % MX_BLOCK))
        return "a type narrower than a byte needs K contiguous, and strides that 32 divides";
    return NULL;
}

static const char *read_vector(const tensilegen_vector *vector, int tensor, const call_form *form,
                               tensor_form *held) {
    const tensor_row *row = &tg_tensors[tensor];
    if ((unsigned)vector->axis > TENSILEGEN_ALONG_N) return "a vector's axis is unknown";
    if (row->shape == SHAPE_VECTOR && !vector->axis) return "a vector must lie along M or N";
    if (vector->batch_stride && !is_batched(form, tensor))
        return "only the bias has a batch stride, and with group_ends what scales the product or c";
    held->axes = vector->axis, held->along = 1, held->batch_stride = vector->batch_stride;
    if (row->shape == SHAPE_VECTOR && form->size[M] == 1 && form->size[N] == 1) held->axes = 3;
    return NULL;
}

static const char *read_tensor(const tensilegen_args *args, int tensor, call_form *form) {
    const tensilegen_matrix *matrix = (const tensilegen_matrix *)field(args, tensor);
    const tensilegen_vector *vector = (const tensilegen_vector *)field(args, tensor);
    tensor_form *held = &form->tensors[tensor];
    const char *fault;
    held->type = is_matrix(tensor) ? matrix->type : vector->type;
    if (!held->type) return tg_address(args, tensor) ? "a tensor has data but no type" : NULL;
    if (held->type < 0 || held->type >= TENSILEGEN_TYPE_COUNT) return "a tensor's type is unknown";
    fault = is_matrix(tensor) ? read_matrix(matrix, tensor, held)
                              : read_vector(vector, tensor, form, held);
    if (fault) return fault;
    extents shape = extents_of(form, tensor);
    if (shape.batches <= 1 || is_empty(shape)) held->batch_stride = 0;
    if (!fits(held->down) || !fits(held->along) || !fits(held->batch_stride))
        return "a stride is negative, or does not fit 32 bits";
    return NULL;
}

/* A bit for each compute type that holds the number. */
static int64_t types_holding(double number) {
    double size = fabs(number);
    int is_whole = number >= INT32_MIN && number <= INT32_MAX && number == (int32_t)number;
    int is_single = !isfinite(number) || !number || (size <= FLT_MAX && (float)size > 0);
    return 1 << TENSILEGEN_F64 | is_single << TENSILEGEN_F32 | is_whole << TENSILEGEN_I32;
}

static const char *read_groups(const tensilegen_args *args, call_form *form) {
    if (!args->group_ends)
        return args->gather || args->scatter || args->weights
                   ? "gather, scatter and weights need group_ends" : NULL;
    form->addressing = GROUPED | (args->gather ? GATHERS : 0) |
                       (args->scatter || args->weights ? SCATTERS : 0);
    form->gather_rows = args->gather ? args->a_rows : args->m;
    form->scatter_rows = args->scatter ? args->d_rows : args->m;
    form->adds_atomically = args->scatter != NULL;
    if (args->m > MAX_GROUP_ROWS || args->batch > MAX_GROUP_ROWS)
        return "there are too many rows or groups";
    if (!fits(form->gather_rows) || !fits(form->scatter_rows) ||
        (args->m && !(form->gather_rows && form->scatter_rows)))
        return "gather needs a_rows, and scatter needs d_rows";
    return NULL;
}

static const char *read_gate(const tensilegen_args *args, call_form *form) {
    if (!(form->gated = args->gated)) return NULL;
    if ((unsigned)args->gated > TENSILEGEN_ALONG_N) return "the gate's axis is unknown";
    if (form->size[form->gated >> 1] % 2) return "gate and up share an axis, so its size must be even";
    if (form->addressing && (args->gated == TENSILEGEN_ALONG_M || form->addressing & SCATTERS))
        return "with group_ends, only b can be gated, and without scatter or weights";
    return args->beta != 0 ? "a gated GEMM takes no beta" : NULL;
}

static const char *read_blocks(const tensilegen_args *args, call_form *form) {
    for (int side = 0; side < 2; side++) {
        tensilegen_block block = side ? args->b_block : args->a_block;
        if (block.rows < 1 || block.k < 1) return "a block is empty; start from tensilegen_args_for";
        form->blocks[side].rows = block.rows, form->blocks[side].k = block.k;
    }
    return NULL;
}

const char *tg_form_of(const tensilegen_args *args, call_form *form) {
    const char *fault;
    memset(form, 0, sizeof *form);
    form->size[M] = args->m, form->size[N] = args->n;
    form->size[BATCH] = args->batch, form->size[K] = args->k;
    if (!fits(args->m) || !fits(args->n) || !fits(args->batch) || !fits(args->k))
        return "a size is negative, or does not fit 32 bits";
    if ((double)args->m * (double)args->n * (double)args->batch > MAX_ELEMENTS)
        return "the result is larger than any memory";
    if ((unsigned)args->activation >= TENSILEGEN_ACTIVATION_COUNT)
        return "the activation is unknown";
    if ((fault = read_groups(args, form)) || (fault = read_gate(args, form)) ||
        (fault = read_blocks(args, form)))
        return fault;
    form->has_beta = args->beta != 0;
    form->is_stochastic = args->stochastic != 0;
    if (args->stochastic && args->deterministic) return "deterministic excludes stochastic";
    if ((args->a_metadata.type || args->b_metadata.type) && args->k % SPARSE_BLOCK)
        return "a sparse operand needs a K that 8 divides";
    for (int tensor = T_COUNT; tensor--;) /* an operand's extents depend on its metadata */
        if ((tensor != T_C || form->has_beta) && (fault = read_tensor(args, tensor, form)))
            return fault;
    if (!args->a.type || !args->b.type || !args->d.type) return "a, b and d are needed";
    if (form->has_beta && args->c.type != args->d.type)
        return "beta is not 0, so c is needed, with the type of d";
    form->misalignment[0] = (uintptr_t)args->a.data % ADDRESS_ALIGNMENT;
    form->misalignment[1] = (uintptr_t)args->b.data % ADDRESS_ALIGNMENT;
    form->activation = args->activation;
    form->compute_types = types_holding(args->alpha) & types_holding(args->beta) &
                          types_holding(args->activation_args[0]) &
                          types_holding(args->activation_args[1]);
    form->workspace_bytes = args->workspace_bytes > MAX_WORKSPACE ? MAX_WORKSPACE
                                                                  : (int64_t)args->workspace_bytes;
    form->deterministic = args->deterministic != 0;
    return NULL;
}

static int overlaps_itself(const tensor_form *held, extents shape) {
    int64_t steps[3] = {held->down, held->along, held->batch_stride};
    int64_t sizes[3] = {shape.rows, shape.columns, shape.batches};
    for (int axis = 0; axis < 3; axis++) {
        double reach = 1; /* of the axes with smaller strides */
        for (int other = 0; other < 3; other++)
            if (steps[other] < steps[axis] || (steps[other] == steps[axis] && other < axis))
                reach += (double)steps[other] * (double)(sizes[other] - 1);
        if (sizes[axis] > 1 && (double)steps[axis] < reach) return 1;
    }
    return 0;
}

/* Blocks of one matrix may interleave, so only tensors that start together are known to overlap. */
static int is_also_another(const tensilegen_args *args, const call_form *form, int output) {
    for (int other = 0; other < T_COUNT; other++) {
        const tensor_form *held = &form->tensors[other];
        if (other == output || !held->type || tg_address(args, other) != tg_address(args, output) ||
            is_empty(extents_of(form, other)))
            continue;
        if (output != T_D || other != T_C || form->adds_atomically ||
            memcmp(held, &form->tensors[T_D], sizeof *held))
            return 1;
    }
    return 0;
}

const char *tg_check_memory(const tensilegen_args *args, const call_form *form) {
    if (args->workspace_bytes && (!args->workspace || (uintptr_t)args->workspace % 16))
        return "the workspace must be aligned to 16 bytes, and not null";
    for (int tensor = 0; tensor < T_COUNT; tensor++) {
        const tensor_form *held = &form->tensors[tensor];
        if (!held->type) continue;
        extents shape = extents_of(form, tensor);
        uintptr_t address = (uintptr_t)tg_address(args, tensor);
        if (is_empty(shape)) continue;
        if (!address) return "a tensor has a type but no data";
        if (address & (uintptr_t)(tg_ceil_div(tg_type_bits[held->type], 8) - 1))
            return "a tensor is not aligned to its elements";
        if (!tg_tensors[tensor].is_output) continue;
        if (overlaps_itself(held, shape)) return "elements of an output share memory";
        if (is_also_another(args, form, tensor))
            return "an output overlaps another tensor; only c itself may be d";
    }
    return NULL;
}
