/* The handle, and the calls into HIP. */
#include <ctype.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"

#define REMEMBERED_PLANS 2048
#define WAYS 4 /* plans that may share a hash */
#define MAX_STREAMS 4096

typedef struct { hipModule_t module; hipFunction_t function; } loaded_kernel;
typedef struct { call_form form; plan made; } remembered_plan;
typedef struct { int is_taken; hipStream_t stream; pthread_t thread; } stream_slot;

struct tensilegen_context {
    const target_row *target;
    device_row product;
    int device, stream_count;
    loaded_kernel *kernels;
    uint32_t *counters; /* on the device: STREAM_COUNTERS zeros for each slot, as kernels leave them */
    pthread_mutex_t lock; /* of all that follows */
    stream_slot *streams;
    unsigned evictions;
    remembered_plan plans[REMEMBERED_PLANS];
};

static tensilegen_status status_of(tensilegen_code code, const char *message) {
    tensilegen_status status = {code, message};
    return status;
}

static tensilegen_status invalid(const char *message) {
    return status_of(TENSILEGEN_INVALID_ARGUMENT, message);
}

static tensilegen_status from_hip(hipError_t error) {
    if (error == hipSuccess) return status_of(TENSILEGEN_OK, "ok");
    (void)hipGetLastError(); /* or the caller would take it for that of its own next launch */
    return status_of(TENSILEGEN_HIP_ERROR, hipGetErrorName(error));
}

static hipError_t find_target(tensilegen_handle it) {
    hipDevice_t device;
    hipError_t error;
    int major, minor, compute_units;
    char name[256] = "";
    if ((error = hipGetDevice(&it->device)) || (error = hipDeviceGet(&device, it->device)) ||
        (error = hipDeviceComputeCapability(&major, &minor, device)) ||
        (error = hipDeviceGetName(name, sizeof name - 1, device)) ||
        (error = hipDeviceGetAttribute(&compute_units, hipDeviceAttributeMultiprocessorCount,
                                       it->device)))
        return error;
    for (int i = 0; i < TARGET_COUNT; i++)
        if (tg_targets[i].major == major && tg_targets[i].minor == minor) it->target = &tg_targets[i];
    for (char *each = name; *each; each++) *each = (char)tolower((unsigned char)*each);
    if (it->target) tg_find_device(it->target, name, compute_units, &it->product);
    return hipSuccess;
}

static hipError_t load(tensilegen_handle it) {
    size_t bytes = (size_t)it->stream_count * STREAM_COUNTERS * sizeof(uint32_t);
    void *counters;
    hipError_t error;
    for (int i = 0; i < it->target->kernel_count; i++) {
        const kernel_row *row = &it->target->kernels[i];
        hipModule_t module;
        if ((error = hipModuleLoadData(&module, row->code_object))) return error;
        it->kernels[i].module = module;
        if ((error = hipModuleGetFunction(&it->kernels[i].function, module, row->name))) return error;
    }
    if ((error = hipMalloc(&counters, bytes))) return error;
    it->counters = (uint32_t *)counters;
    if ((error = hipMemset(counters, 0, bytes))) return error;
    return hipStreamSynchronize(NULL); /* other streams need not wait for the null stream */
}

static tensilegen_status set_up(tensilegen_handle it) {
    hipError_t error = find_target(it);
    if (error) return from_hip(error);
    if (!it->target)
        return status_of(TENSILEGEN_WRONG_DEVICE, "the library has kernels only for " TARGET_NAMES);
    it->kernels = (loaded_kernel *)calloc((size_t)it->target->kernel_count, sizeof *it->kernels);
    it->streams = (stream_slot *)calloc((size_t)it->stream_count, sizeof *it->streams);
    if (!it->kernels || !it->streams) return status_of(TENSILEGEN_OUT_OF_MEMORY, "out of memory");
    return from_hip(load(it));
}

tensilegen_status tensilegen_create(tensilegen_handle *handle, int streams) {
    if (!handle) return invalid("the handle is null");
    *handle = NULL;
    if (streams < 1 || streams > MAX_STREAMS) return invalid("streams must be 1 to 4096");
    tensilegen_handle it = (tensilegen_handle)calloc(1, sizeof *it);
    if (!it || pthread_mutex_init(&it->lock, NULL)) {
        free(it);
        return status_of(TENSILEGEN_OUT_OF_MEMORY, "out of memory");
    }
    it->stream_count = streams;
    tensilegen_status status = set_up(it);
    if (status.code) tensilegen_destroy(it);
    else *handle = it;
    return status;
}

tensilegen_status tensilegen_destroy(tensilegen_handle it) {
    if (!it) return from_hip(hipSuccess);
    hipError_t first = it->counters ? hipFree(it->counters) : hipSuccess;
    for (int i = 0; it->kernels && i < it->target->kernel_count && it->kernels[i].module; i++) {
        hipError_t error = hipModuleUnload(it->kernels[i].module);
        if (!first) first = error;
    }
    pthread_mutex_destroy(&it->lock);
    free(it->kernels);
    free(it->streams);
    free(it);
    return from_hip(first);
}

static size_t hash_of(const call_form *form) {
    uint64_t hash = 0, word;
    for (size_t i = 0; i < sizeof *form / sizeof word; i++) {
        memcpy(&word, (const char *)form + i * sizeof word, sizeof word);
        hash = (hash << 7 | hash >> 57) + word;
    }
    return (size_t)((hash ^ hash >> 32) * 0x9E3779B97F4A7C15u >> 40);
}

static tensilegen_status plan_for(tensilegen_handle it, const char *forced, call_form *form,
                                  plan *made) {
    form->forced = -1;
    for (int i = 0; forced && form->forced < 0; i++) {
        if (i == it->target->solution_count) return invalid("no solution has that name");
        if (!strcmp(forced, it->target->solutions[i].name)) form->forced = i;
    }
    remembered_plan *set = &it->plans[hash_of(form) % (REMEMBERED_PLANS / WAYS) * WAYS];
    int way = 0;
    pthread_mutex_lock(&it->lock);
    while (way < WAYS && memcmp(&set[way].form, form, sizeof *form)) way++;
    if (way < WAYS) *made = set[way].made;
    pthread_mutex_unlock(&it->lock);
    if (way < WAYS) return from_hip(hipSuccess);

    const char *reason = tg_choose(it->target, &it->product, form, made);
    if (reason) return status_of(TENSILEGEN_NO_SOLUTION, reason);
    pthread_mutex_lock(&it->lock);
    for (way = 0; way < WAYS && set[way].made.solution;) way++;
    if (way == WAYS) way = (int)(it->evictions++ % WAYS);
    set[way].form = *form, set[way].made = *made;
    pthread_mutex_unlock(&it->lock);
    return from_hip(hipSuccess);
}

tensilegen_status tensilegen_query(tensilegen_handle it, const tensilegen_args *args,
                                   tensilegen_choice *choice) {
    call_form form;
    plan made;
    if (!it || !args || !choice) return invalid("the handle, the arguments or the choice is null");
    const char *fault = tg_form_of(args, &form);
    if (fault) return invalid(fault);
    form.workspace_bytes = MAX_WORKSPACE;
    tensilegen_status status = plan_for(it, args->solution, &form, &made);
    if (status.code) return status;
    choice->solution = made.solution->name;
    choice->workspace_bytes = (size_t)made.workspace_bytes;
    choice->microseconds = made.microseconds;
    return status;
}

/* hipStreamPerThread is one handle for a different stream in each thread. */
static int is_slot_of(const stream_slot *slot, hipStream_t stream) {
    return slot->is_taken && slot->stream == stream &&
           (stream != hipStreamPerThread || pthread_equal(slot->thread, pthread_self()));
}

static uint32_t *counters_of(tensilegen_handle it, hipStream_t stream) {
    int count = it->stream_count, slot = 0;
    pthread_mutex_lock(&it->lock);
    while (slot < count && !is_slot_of(&it->streams[slot], stream)) slot++;
    if (slot == count) {
        stream_slot taken = {1, stream, pthread_self()};
        for (slot = 0; slot < count && it->streams[slot].is_taken;) slot++;
        if (slot < count) it->streams[slot] = taken;
    }
    pthread_mutex_unlock(&it->lock);
    return slot < count ? it->counters + (size_t)slot * STREAM_COUNTERS : NULL;
}

void tensilegen_forget_stream(tensilegen_handle it, hipStream_t stream) {
    if (!it) return;
    pthread_mutex_lock(&it->lock);
    for (int slot = 0; slot < it->stream_count; slot++)
        if (is_slot_of(&it->streams[slot], stream)) it->streams[slot].is_taken = 0;
    pthread_mutex_unlock(&it->lock);
}

static hipError_t launch(tensilegen_handle it, const plan *made, const value *values,
                         hipStream_t stream) {
    const solution_row *solution = made->solution;
    const run_row unsplit = {solution->kernel, 1, 0, 0, NULL};
    hipError_t error = hipSuccess;
    for (int i = 0; !error && i < (made->splits ? solution->run_count : 1); i++) {
        const run_row *run = made->splits ? &solution->runs[i] : &unsplit;
        const kernel_row *kernel = &it->target->kernels[run->kernel];
        int64_t workgroups = run->is_main ? made->workgroups : made->helper_workgroups;
        uint64_t packed[MAX_ARGUMENT_BYTES / 8];
        size_t bytes = kernel->argument_bytes;
        void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, packed, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                         &bytes, HIP_LAUNCH_PARAM_END};
        tg_pack(kernel, run, workgroups, values, (unsigned char *)packed);
        error = hipModuleLaunchKernel(it->kernels[run->kernel].function, (unsigned)workgroups, 1, 1,
                                      kernel->threads, 1, 1, 0, stream, NULL, extra);
    }
    return error;
}

/* No kernel runs for an empty D, and what is reduced over it is 0. */
static hipError_t clear_reductions(const tensilegen_args *args, const call_form *form,
                                   hipStream_t stream) {
    hipError_t error = hipSuccess;
    for (int tensor = 0; !error && tensor < T_COUNT; tensor++)
        if (tg_tensors[tensor].shape == SHAPE_REDUCTION && form->tensors[tensor].type)
            error = hipMemsetAsync((void *)(uintptr_t)tg_address(args, tensor), 0,
                                   (size_t)tg_type_bits[form->tensors[tensor].type] / 8, stream);
    return error;
}

tensilegen_status tensilegen_gemm(tensilegen_handle it, const tensilegen_args *args,
                                  hipStream_t stream) {
    value values[V_COUNT];
    uint32_t *counters = NULL;
    call_form form;
    plan made;
    const char *fault;
    int device;
    if (!it || !args) return invalid("the handle or the arguments are null");
    if ((fault = tg_form_of(args, &form)) || (fault = tg_check_memory(args, &form)))
        return invalid(fault);
    tensilegen_status status = plan_for(it, args->solution, &form, &made);
    if (status.code || (status = from_hip(hipGetDevice(&device))).code) return status;
    if (device != it->device)
        return status_of(TENSILEGEN_WRONG_DEVICE, "the handle's device is not the current one");
    if (!made.tiles) return from_hip(clear_reductions(args, &form, stream));
    if ((made.counters || made.solution->workspace.amax_bytes_per_workgroup) &&
        !(counters = counters_of(it, stream)))
        return status_of(TENSILEGEN_TOO_MANY_STREAMS,
                         "all the handle's streams are taken; create it with more, or call "
                         "tensilegen_forget_stream");
    tg_values(it->target, args, &form, &made, counters, values);
    return from_hip(launch(it, &made, values, stream));
}
