/* Chooses a call's solution and sizes its launch. The estimate is in heuristic.c. */
#include <math.h>
#include <string.h>

#include "internal.h"

/* Why a solution cannot serve a call, in the order of the checks. The furthest is reported. */
#define REASONS(X)                                                                               \
    X(INPUT_TYPES, "no kernel takes the types of a and b")                                       \
    X(SCALES, "no kernel for these types takes such block scales and zero points, or none")      \
    X(SPARSITY, "no kernel for these types takes such sparse metadata, or none")                 \
    X(SWIZZLE, "no kernel for these types takes a, b and their scales swizzled as they are")     \
    X(DEST_TYPE, "no kernel for these inputs writes the type of d")                              \
    X(GROUPS, "no kernel for these types takes such groups: see GroupedGemm, GatherB, ScatterD") \
    X(LAYOUT, "no kernel for these types takes the tensors' layouts, or a stride is too small")  \
    X(GATE, "no kernel for these types and layouts has such a gate, or lacks one")               \
    X(ROUNDING, "stochastic must be set for the kernels with StochasticRounding, and only those") \
    X(BETA, "beta is not 0, and the kernels lack UseBeta")                                       \
    X(ACTIVATION, "no kernel for these types and layouts has this activation, or lacks one")     \
    X(EPILOGUE, "no kernel takes a tensor of the epilogue with its type and axis")               \
    X(SCALARS, "alpha, beta or an activation argument does not fit the compute type")            \
    X(DETERMINISTIC, "deterministic is set, and no solution is both reproducible and "           \
                     "position-independent")                                                     \
    X(MULTIPLE, "a size is no multiple of what the kernels' Assert keys need")                   \
    X(ALIGNMENT, "the kernels need a and b better aligned")                                      \
    X(SPAN, "one K step of a tile spans 2 GiB or more; use a smaller leading dimension")         \
    X(CAPACITY, "the launch is too large for its 32-bit fields or its counters")                 \
    X(WORKSPACE, "the workspace is too small; ask tensilegen_query")
#define AS_NAME(name, text) name,
#define AS_TEXT(name, text) text,
enum { REASONS(AS_NAME) SERVES };
static const char *const reasons[] = {REASONS(AS_TEXT)};

#define U32 4294967296.0

typedef struct {
    const target_row *target;
    const device_row *device;
    int compute_units, swapped, furthest;
    const call_form *form; /* transposed, if swapped */
    int64_t size[4];       /* of a batched GEMM with about the same work */
    plan best;
} search;

static int takes(const problem_row *problem, const call_form *form, int tensor) {
    return problem->types[tensor] >> form->tensors[tensor].type & 1;
}

static int against_groups(const problem_row *problem, const call_form *form) {
    const tensor_form *rows = &form->tensors[form->group_axis];
    if (!form->addressing) return 0;
    return form->addressing & ~problem->addressing || problem->blocks[form->group_axis].rows > 1 ||
           rows[T_A].swizzled ||
           rows[T_A_SCALES].swizzled || (form->addressing != GROUPED && form->group_axis == M);
}

/* Blocks of different sizes are alike where one of either holds the whole extent. */
static int takes_blocks(const problem_row *problem, const call_form *form, int side) {
    tensilegen_block own = problem->blocks[side];
    int64_t rows = form->size[side], k = form->size[K];
    if (!takes(problem, form, T_A_SCALES + side) || !takes(problem, form, T_A_ZEROS + side)) return 0;
    return !own.k || (tg_ceil_div(rows, own.rows) == tg_ceil_div(rows, form->blocks[side].rows) &&
                      tg_ceil_div(k, own.k) == tg_ceil_div(k, form->blocks[side].k));
}

static int check_type(const problem_row *problem, const call_form *form) {
    const tensor_form *tensors = form->tensors;
    if (!takes(problem, form, T_A) || !takes(problem, form, T_B)) return INPUT_TYPES;
    if (!takes_blocks(problem, form, 0) || !takes_blocks(problem, form, 1)) return SCALES;
    if (!takes(problem, form, T_A_METADATA) || !takes(problem, form, T_B_METADATA)) return SPARSITY;
    for (int input = 0; input < T_C; input++)
        if (tensors[input].swizzled != problem->swizzled[input]) return SWIZZLE;
    if (!takes(problem, form, T_D)) return DEST_TYPE;
    if (against_groups(problem, form)) return GROUPS;
    for (int tensor = 0; tensor < T_COUNT; tensor++)
        if (tensors[tensor].type && tg_tensors[tensor].shape <= SHAPE_MATRIX &&
            !tg_is_strided(problem, tensor) && !tg_leading(form, problem, tensor))
            return LAYOUT;
    if (form->gated != (problem->is_gated ? TENSILEGEN_ALONG_M : 0)) return GATE;
    if (form->is_stochastic != problem->is_stochastic) return ROUNDING;
    if (form->has_beta && !problem->use_beta) return BETA;
    if (!(problem->activations >> form->activation & 1)) return ACTIVATION;
    for (int tensor = T_D + 1; tensor < T_COUNT; tensor++) {
        int64_t given = tensors[tensor].axes, offered = problem->axes[tensor];
        if (!takes(problem, form, tensor)) return EPILOGUE;
        if (tensors[tensor].type && (given || offered) && !(given & offered)) return EPILOGUE;
    }
    if (!tg_factor_dims(form, problem)) return EPILOGUE;
    return form->compute_types >> problem->compute_type & 1 ? SERVES : SCALARS;
}

static int64_t gcd(int64_t a, int64_t b) { return b ? gcd(b, a % b) : a; }

static int64_t alignment_of(const call_form *form, const problem_row *problem, int side) {
    const tensor_form *held = &form->tensors[side];
    int64_t bits = tg_type_bits[held->type];
    int64_t fixed = gcd(gcd(form->misalignment[side], held->batch_stride * bits / 8), AMPLE_ALIGNMENT);
    if (!form->size[side] || !form->size[K] || !form->size[BATCH]) return AMPLE_ALIGNMENT;
    return gcd(fixed, tg_leading(form, problem, side) * bits / 8);
}

/* The most bytes of an input that a kernel addresses from one base. */
static double span_of(const call_form *form, const problem_row *problem,
                      const solution_row *solution, int input) {
    int side = input % 2, is_strided = tg_is_strided(problem, input);
    tensilegen_block block = {1, 1};
    if (input >= T_A_METADATA)
        return (double)solution->macro_tile[side] * (double)tg_leading(form, problem, input);
    if (input != side) block = problem->blocks[side];
    int64_t rows = solution->macro_tile[side] + (problem->is_gated && !side ? form->size[M] / 2 : 0);
    int64_t depth = solution->launch.depth_u / block.k, ld = tg_leading(form, problem, input);
    double down = (double)(problem->k_contiguous[side] ? ld : 1);
    double along = (double)(problem->k_contiguous[side] ? 1 : ld);
    if (is_strided) down = (double)tg_step(form, input, 0), along = (double)tg_step(form, input, 1);
    double span = (double)tg_ceil_div(rows - 1, block.rows) * down +
                  (is_strided ? (double)depth * along : (double)(depth - 1) * along + 1);
    if (problem->addressing & GATHERS && side == N) { /* a bad index points just past the rows */
        int64_t all = tg_ceil_div(form->addressing ? form->gather_rows : form->size[N], block.rows);
        span = fmax(span, (double)(all + 1) * down + (double)tg_ceil_div(form->size[K], block.k) * along);
    }
    return span * tg_type_bits[form->tensors[input].type] / 8;
}

static int check_conditions(const search *it, const solution_row *solution) {
    const call_form *form = it->form;
    const problem_row *problem = &it->target->problems[solution->problem];
    if (form->deterministic && (!solution->is_deterministic || form->adds_atomically))
        return DETERMINISTIC;
    if (form->addressing && solution->multiples[form->group_axis] > 1) return MULTIPLE;
    for (int axis = 0; axis < 4; axis++)
        if (form->size[axis] % solution->multiples[axis]) return MULTIPLE;
    for (int input = 0; input < T_C; input++) {
        int side = input % 2;
        if (!form->tensors[input].type || !form->size[side] || !form->size[K]) continue;
        if (input == side && alignment_of(form, problem, side) % solution->alignment[side])
            return ALIGNMENT;
        if (span_of(form, problem, solution, input) >= (double)solution->step_span) return SPAN;
    }
    for (int tensor = 0; tensor < T_COUNT; tensor++)
        if (form->tensors[tensor].type && tg_tensors[tensor].shape <= SHAPE_MATRIX &&
            (double)tg_leading(form, problem, tensor) >= U32)
            return CAPACITY;
    return SERVES;
}

static int64_t tiles_of(const search *it, const solution_row *solution, const plan *made) {
    const call_form *form = it->form;
    if (!form->addressing) return made->tiles_m * made->tiles_n * form->size[BATCH];
    /* The most that any division of the rows into groups can need. */
    int64_t rows = form->size[form->group_axis], tile = solution->macro_tile[form->group_axis];
    int64_t along = tg_min(rows, (rows + tg_min(form->size[BATCH], rows) * (tile - 1)) / tile);
    return form->size[BATCH] ? along * (form->group_axis ? made->tiles_m : made->tiles_n) : 0;
}

/* `made->values` holds the launch values, and `grid` is Stream-K's or 0. */
static int size_launch(const search *it, const solution_row *solution, int64_t grid, plan *made) {
    const heuristic *rules = it->target->rules;
    const int64_t *size = it->size, elements = size[M] * size[N] * size[BATCH];
    launch_values *values = &made->values;
    float units = (float)it->compute_units;
    made->solution = solution, made->swapped = it->swapped;
    made->tiles_m = tg_ceil_div(size[M], solution->macro_tile[M]);
    made->tiles_n = tg_ceil_div(size[N], solution->macro_tile[N]);
    int64_t tiles = made->tiles = tiles_of(it, solution, made);
    int64_t steps = made->steps = tg_max(tg_ceil_div(size[K], values->depth_u), 1);
    if ((double)tiles >= U32) return CAPACITY;

    if (!solution->launch.gsu) values->gsu = 0;
    if (values->gsu == -1)
        values->gsu = (int64_t)rules->automatic_gsu((float)tg_max(tiles, 1), (float)steps, units);
    if (values->wgm_xcc < 1) values->wgm_xcc = (int64_t)it->device->xcd_groups;
    if (values->wgm_xcc > 1) {
        if (values->wgm_xcc_group == -1) values->wgm_xcc_group = it->compute_units;
        values->wgm_xcc_group -= values->wgm_xcc_group % values->wgm_xcc;
    }
    int64_t workgroups = tiles * tg_max(values->gsu, 1);
    if (values->stream_k && tiles && grid) workgroups = grid;
    else if (values->stream_k && tiles)
        workgroups = (int64_t)(solution->costs.divides_tiles
                                   ? rules->automatic_grid((float)tiles, (float)steps, units)
                                   : rules->even_grid((float)tiles, units));
    made->workgroups = workgroups;
    made->helper_workgroups = tg_ceil_div(elements, HELPER_THREADS);
    made->splits = tiles && (values->stream_k || values->gsu > 1);

    int has_helpers = made->splits && solution->run_count > 1;
    if ((double)workgroups * it->target->kernels[solution->kernel].threads >= U32 ||
        (has_helpers && (double)made->helper_workgroups * HELPER_THREADS >= U32) ||
        (values->stream_k && (double)(tiles + workgroups) * (double)steps >= U32))
        return CAPACITY;
    int64_t partial = 0, finishers = workgroups;
    made->counters = 0;
    if (made->splits) {
        partial = elements * (solution->workspace.bytes_per_element +
                              solution->workspace.bytes_per_element_and_split * values->gsu) +
                  workgroups * solution->workspace.bytes_per_workgroup;
        made->counters = tiles * solution->workspace.counters_per_tile +
                         workgroups * solution->workspace.counters_per_workgroup;
        if (solution->runs[solution->run_count - 1].is_reduce) finishers = made->helper_workgroups;
    }
    int64_t reduction = finishers * solution->workspace.amax_bytes_per_workgroup;
    made->reduction_offset = tg_round_up(partial, REDUCTION_ALIGNMENT);
    made->workspace_bytes = reduction ? made->reduction_offset + reduction : partial;
    if (made->counters + REDUCTION_COUNTERS > tg_min(solution->counters, STREAM_COUNTERS))
        return CAPACITY;
    return made->workspace_bytes > it->form->workspace_bytes ? WORKSPACE : SERVES;
}

static int passes(search *it, int reason) {
    if (reason != SERVES && reason > it->furthest) it->furthest = reason;
    return reason == SERVES;
}

static int plan_own(search *it, const solution_row *solution, plan *made) {
    made->values = solution->launch;
    return passes(it, size_launch(it, solution, 0, made));
}

/* Keeps the solution if it can launch and is the quickest so far. */
static void consider(search *it, const solution_row *solution, const query *asked, int own_values) {
    const heuristic *rules = it->target->rules;
    const cost_row *costs = &solution->costs;
    int is_stream_k = solution->launch.stream_k != 0;
    float splits[OPTION_COUNT + 1], split = 0, least = INFINITY;
    plan made;
    if (!passes(it, check_conditions(it, solution))) return;
    (is_stream_k ? rules->grids : rules->gsus)(costs, asked, splits);
    for (int i = own_values ? OPTION_COUNT : 0; i < OPTION_COUNT + own_values; i++) {
        if (!own_values && i && splits[i] == splits[i - 1]) continue;
        float time = rules->microseconds(costs, asked, splits[i], is_stream_k);
        if (time < least || (time == least && splits[i] > split)) least = time, split = splits[i];
    }
    /* Among equals, the first in the manifest wins. */
    if (it->best.solution && (least > it->best.microseconds ||
                              (least == it->best.microseconds &&
                               costs->order >= it->best.solution->costs.order)))
        return;
    made.values = solution->launch, made.microseconds = least;
    if (!own_values) {
        (is_stream_k ? rules->map_grid : rules->map_gsu)(costs, asked, split, &made.values);
        if (!solution->launch.gsu) made.values.gsu_round_robin = solution->launch.gsu_round_robin;
        if (passes(it, size_launch(it, solution, (int64_t)split, &made))) {
            it->best = made;
            return;
        }
    }
    if (plan_own(it, solution, &made)) it->best = made;
}

static query query_for(const search *it, const problem_row *problem) {
    query asked;
    for (int axis = 0; axis < 4; axis++) asked.size[axis] = (float)it->size[axis];
    for (int side = 0; side < 2; side++)
        asked.alignments[side] = (float)alignment_of(it->form, problem, side);
    asked.workspace = (float)it->form->workspace_bytes;
    asked.device = it->device;
    return asked;
}

static int is_fast(const solution_row *solution, const query *asked) {
    return !((int64_t)asked->alignments[0] % solution->fast_alignment[0]) &&
           !((int64_t)asked->alignments[1] % solution->fast_alignment[1]);
}

enum { TUNED, ESTIMATED, MISALIGNED, ROUNDS };

static void search_problem(search *it, int number, int round) {
    const target_row *target = it->target;
    const problem_row *problem = &target->problems[number];
    if (!passes(it, check_type(problem, it->form))) return;
    query asked = query_for(it, problem), aligned = asked;
    aligned.alignments[0] = aligned.alignments[1] = AMPLE_ALIGNMENT;
    for (int i = 0; round == TUNED && i < target->tuned_count; i++) {
        const tuned_row *row = &target->tuned[i];
        const solution_row *solution = &target->solutions[row->solution];
        if (solution->problem == number && row->compute_units == it->compute_units &&
            !memcmp(row->size, it->size, sizeof row->size) && is_fast(solution, &asked))
            consider(it, solution, &asked, 1);
    }
    for (int i = 0; round != TUNED && i < problem->solution_count; i++) {
        const solution_row *solution = &target->solutions[problem->first_solution + i];
        if (is_fast(solution, &asked) == (round == ESTIMATED))
            consider(it, solution, round == ESTIMATED ? &asked : &aligned,
                     (int)it->form->deterministic);
    }
}

static void orient(search *it, const call_form *both, int swapped) {
    const call_form *form = it->form = &both[swapped];
    it->swapped = swapped;
    memcpy(it->size, form->size, sizeof it->size);
    if (form->addressing) { /* groups are taken to be equal */
        int64_t rows = form->size[form->group_axis];
        it->size[BATCH] = tg_max(tg_min(form->size[BATCH], rows), 1);
        it->size[form->group_axis] = tg_ceil_div(rows, it->size[BATCH]);
    }
}

/* Groups of rows try every row-major D before any column-major one. */
static void search_tiers(search *it, const call_form *both) {
    int count = it->target->tier_count;
    for (int i = 0; i < (both->addressing ? 2 : 1) * count && !it->best.solution; i++) {
        const tier_row *tier = &it->target->tiers[i % count];
        if (both->addressing && tier->swapped != (i < count)) continue;
        if (tier->a_type != both->tensors[T_A].type || tier->b_type != both->tensors[T_B].type)
            continue;
        orient(it, both, tier->swapped);
        for (int round = 0; round < ROUNDS && !it->best.solution; round++)
            for (int j = 0; j < tier->problem_count; j++)
                search_problem(it, tier->problems[j], round);
    }
}

static void try_forced(search *it, const call_form *both) {
    const solution_row *solution = &it->target->solutions[both->forced];
    for (int turn = 0; turn < 2 && !it->best.solution; turn++) {
        plan made;
        made.microseconds = 0;
        orient(it, both, both->addressing ? !turn : turn);
        if (passes(it, check_type(&it->target->problems[solution->problem], it->form)) &&
            passes(it, check_conditions(it, solution)) && plan_own(it, solution, &made))
            it->best = made;
    }
}

/* A product is known by its name, which must be in lower case, or else by its count of CUs. */
void tg_find_device(const target_row *target, const char *name, int compute_units,
                    device_row *found) {
    const device_row *named = NULL, *counted = target->devices;
    for (int i = target->device_count; i--;) {
        if (strstr(name, target->devices[i].name)) named = &target->devices[i];
        if (target->devices[i].compute_units == (float)compute_units) counted = &target->devices[i];
    }
    target->rules->partition(named ? named : counted, (float)compute_units, found);
}

const char *tg_choose(const target_row *target, const device_row *device, const call_form *form,
                      plan *chosen) {
    call_form both[2];
    search it;
    memset(&it, 0, sizeof it);
    it.target = target, it.device = device, it.compute_units = (int)device->compute_units;
    both[0] = *form;
    tg_transpose(form, &both[1]);
    (form->forced < 0 ? search_tiers : try_forced)(&it, both);
    *chosen = it.best;
    return it.best.solution ? NULL : reasons[it.furthest];
}
