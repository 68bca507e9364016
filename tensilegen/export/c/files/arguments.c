/* Works out the values of a launch, and packs those that a kernel takes. */
#include <string.h>

#include "internal.h"

#define SET(name, number) (values[name].whole = (uint64_t)(number))
#define POINT(name, address) SET(name, (uintptr_t)(address))

/* A multiplier and a shift that divide any 32-bit number (Hacker's Delight, chapter 10).
 * Bit 31 of the shift is the multiplier's 33rd bit. */
static void magic_division(uint64_t divisor, value *multiplier, value *shift) {
    const uint64_t base = (uint64_t)1 << 32, worst = base - 1 - base % divisor;
    uint64_t quotient = base / divisor, remainder = base % divisor, power = 32;
    while (power < 64 && (uint64_t)1 << power <= worst * (remainder ? divisor - remainder : 0)) {
        power++, quotient *= 2, remainder *= 2;
        if (remainder >= divisor) quotient++, remainder -= divisor;
    }
    quotient += remainder != 0;
    multiplier->whole = quotient % base;
    shift->whole = (power - 32) | quotient >> 32 << 31;
}

static void stream_k_values(const plan *made, value *values) {
    int64_t tiles = made->tiles, grid = made->workgroups, steps = made->steps;
    int shares_all = made->values.stream_k == 1;
    int64_t shared = shares_all ? tiles : tg_min(grid + tiles % grid, tiles);
    if (!made->solution->costs.divides_tiles) shared = 0;
    int64_t extra = shared * steps % grid;
    SET(V_SK_ITERS_PER_TILE, steps), SET(V_SK_TOTAL_ITERS, tiles * steps);
    SET(V_SK_ITERS_PER_WORKGROUP, shared * steps / grid + (shares_all && extra));
    SET(V_SK_GRID, grid), SET(V_SK_TILES, shared), SET(V_SK_EXTRA_ITERS, extra);
    SET(V_SK_QUEUE, made->values.stream_k == 4);
    magic_division((uint64_t)made->tiles_m, &values[V_SK_MAGIC_TILES_M], &values[V_SK_SHIFT_TILES_M]);
    magic_division((uint64_t)(made->tiles_m * made->tiles_n), &values[V_SK_MAGIC_TILES_MN],
                   &values[V_SK_SHIFT_TILES_MN]);
    magic_division((uint64_t)steps, &values[V_SK_MAGIC_ITERS], &values[V_SK_SHIFT_ITERS]);
}

/* Returns whether a tensor scales the product or C. */
static int tensor_values(const tensilegen_args *args, const call_form *form,
                         const problem_row *problem, const plan *made, uint32_t *counters,
                         value *values) {
    int scales_sum = 0;
    for (int tensor = 0; tensor < T_COUNT; tensor++) {
        const tensor_row *row = &tg_tensors[tensor];
        const tensor_form *held = &form->tensors[tensor];
        /* A kernel looks at the type before the pointer. */
        SET(row->type, tg_type_codes[held->type ? held->type : problem->usual_type[tensor]]);
        if (row->shape == SHAPE_REDUCTION) {
            SET(row->workspace, (uintptr_t)args->workspace + (uint64_t)made->reduction_offset);
            POINT(row->counter, counters);
        }
        if (!held->type) continue;
        scales_sum |= row->scales_sum;
        POINT(row->pointer, tg_address(args, made->swapped ? row->swaps_with : tensor));
        SET(row->batch_stride, held->batch_stride);
        if (tg_is_strided(problem, tensor))
            SET(row->leading, tg_step(form, tensor, 0)), SET(row->step, tg_step(form, tensor, 1));
        else if (row->shape <= SHAPE_MATRIX) SET(row->leading, tg_leading(form, problem, tensor));
    }
    return scales_sum;
}

/* Numbers of the compute type. */
static void set_scalar(const problem_row *problem, value *to, double number) {
    float single = problem->compute_type == TENSILEGEN_F32 ? (float)number : 0;
    uint32_t bits;
    memcpy(&bits, &single, sizeof bits);
    if (problem->compute_type == TENSILEGEN_F64) to->real = number;
    else to->whole = problem->compute_type == TENSILEGEN_I32 ? (uint32_t)(int32_t)number : bits;
}

void tg_values(const target_row *target, const tensilegen_args *args, const call_form *given,
               const plan *made, uint32_t *counters, value *values) {
    const problem_row *problem = &target->problems[made->solution->problem];
    const call_form *form = given;
    call_form transposed;
    if (made->swapped) tg_transpose(given, &transposed), form = &transposed;
    const int64_t *size = form->size;
    memset(values, 0, V_COUNT * sizeof *values);
    tg_bit_fields(&made->values, values);
    SET(V_GEMM_COUNT, 1), SET(V_GSU, made->values.gsu);
    SET(V_SIZE_M, size[M]), SET(V_SIZE_N, size[N]), SET(V_BATCH, size[BATCH]), SET(V_SIZE_K, size[K]);

    /* An atomic sum takes alpha and beta early, unless a scale would then reach beta * C too. */
    int waits = tensor_values(args, form, problem, made, counters, values);
    set_scalar(problem, &values[V_ALPHA], args->alpha);
    set_scalar(problem, &values[V_BETA], args->beta);
    set_scalar(problem, &values[V_EARLY_ALPHA], waits ? args->alpha != 0 : args->alpha);
    set_scalar(problem, &values[V_EARLY_BETA], waits ? 0 : args->beta);
    set_scalar(problem, &values[V_LATE_ALPHA], waits ? args->alpha : 1);
    set_scalar(problem, &values[V_LATE_BETA], waits ? args->beta : 0);
    set_scalar(problem, &values[V_ACTIVATION_0], args->activation_args[0]);
    set_scalar(problem, &values[V_ACTIVATION_1], args->activation_args[1]);
    SET(V_ACTIVATION_TYPE, tg_activation_codes[form->activation]);
    SET(V_SEED, args->seed);
    SET(V_FACTOR_DIM, tg_factor_dims(form, problem) == 2);

    POINT(V_FINAL_D, args->d.data), POINT(V_WORKSPACE, args->workspace);
    SET(V_LD_WORKSPACE, size[M]), SET(V_STRIDE_WORKSPACE, size[M] * size[N]);
    if (counters) POINT(V_FLAGS, counters + REDUCTION_COUNTERS), values[V_COUNTERS] = values[V_FLAGS];
    if (made->values.stream_k) stream_k_values(made, values);

    POINT(V_GROUP_ENDS, args->group_ends), POINT(V_GATHER, args->gather);
    POINT(V_SCATTER, args->scatter), POINT(V_WEIGHTS, args->weights);
    SET(V_GROUP_AXIS, form->group_axis);
    SET(V_GATHER_ROWS, args->gather ? form->gather_rows : size[N]);
    SET(V_SCATTER_ROWS, args->scatter ? form->scatter_rows : size[N]);
}

/* Both host and device are little-endian. */
void tg_pack(const kernel_row *kernel, const run_row *run, int64_t workgroups, const value *values,
             unsigned char *packed) {
    memset(packed, 0, kernel->argument_bytes);
    for (unsigned i = 0; i < kernel->argument_count; i++) {
        const argument_row *argument = &kernel->arguments[i];
        value sent = values[argument->value];
        if (argument->value == V_NUM_WORKGROUPS) sent.whole = (uint64_t)workgroups;
        for (int j = 0; j < run->change_count; j++) {
            const change_row *change = &run->changes[j];
            if (change->value != argument->value) continue;
            sent.whole = change->source ? values[change->source].whole : (uint64_t)change->number;
        }
        if (argument->bytes == 8) memcpy(packed + argument->offset, &sent, 8);
        else memcpy(packed + argument->offset, &sent, 4);
    }
}
