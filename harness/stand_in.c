/* Stands in for libamdhip64 and librocm_smi64, and forwards each call to gpu.py. HIP's own header
 * declares the functions and constants, so a call that arrives with the right numbers was made as
 * HIP defines it. */
#include <hip/hip_runtime_api.h>
#include <pthread.h>
#include <search.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef uint64_t word;
/* Takes a call's name and numbers, leaves its result in the first, and returns an error's name. */
typedef int (*hook_type)(const char *call, word *numbers, char *error);

#define ERRORS(X)                                                                            \
    X(hipErrorInvalidValue) X(hipErrorOutOfMemory) X(hipErrorNoDevice) X(hipErrorNotFound)  \
    X(hipErrorInvalidDevice) X(hipErrorInvalidHandle) X(hipErrorNotReady)                   \
    X(hipErrorNoBinaryForGpu) X(hipErrorIllegalAddress) X(hipErrorInvalidMemcpyDirection) \
    X(hipErrorFileNotFound) X(hipErrorStreamCaptureUnsupported)

/* The hook of a program whose device is in its parent process. client.py has the other end. */
static int ask_parent(const char *call, word *numbers, char *error) {
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    struct { char call[64]; word numbers[16]; } request = {0};
    struct { word result; char error[64]; } reply;
    int parent = atoi(getenv("TENSILEGEN_STAND_IN_SOCKET"));
    strncpy(request.call, call, sizeof request.call - 1);
    memcpy(request.numbers, numbers, sizeof request.numbers);
    pthread_mutex_lock(&turn);
    if (send(parent, &request, sizeof request, 0) < 0 ||
        recv(parent, &reply, sizeof reply, 0) != sizeof reply)
        _exit(70);
    pthread_mutex_unlock(&turn);
    numbers[0] = reply.result;
    strcpy(error, reply.error);
    return !*error;
}

static hook_type hook = ask_parent;
static _Thread_local hipError_t last_error;

void set_hook(hook_type given) { hook = given; }

const char *hipGetErrorName(hipError_t error) {
#define NAME(each) if (error == each) return #each;
    ERRORS(NAME)
    return error == hipSuccess ? "hipSuccess" : "hipErrorUnknown";
}

const char *hipGetErrorString(hipError_t error) { return hipGetErrorName(error); }
hipError_t hipPeekAtLastError(void) { return last_error; }
hipError_t hipGetLastError(void) {
    hipError_t error = last_error;
    last_error = hipSuccess;
    return error;
}

static hipError_t forward(const char *call, word *numbers) {
    char error[64] = "";
    if (hook(call, numbers, error) == 1) return hipSuccess;
#define CODE(each) if (!strcmp(error, #each)) return last_error = each;
    ERRORS(CODE)
    return last_error = hipErrorUnknown;
}

#define CALL(...) word numbers[16] = {__VA_ARGS__}; hipError_t status = forward(__func__, numbers)
#define PASS(...) CALL(__VA_ARGS__); return status
#define FETCH(out, ...) \
    CALL(__VA_ARGS__); if (!status) *out = (__typeof__(*out))numbers[0]; return status

hipError_t hipRuntimeGetVersion(int *version) { *version = HIP_VERSION; return hipSuccess; }
hipError_t hipGetDeviceCount(int *count) { *count = 1; return hipSuccess; }
hipError_t hipGetDevice(int *device) { FETCH(device, 0); }
hipError_t hipSetDevice(int device) { PASS(device); }
hipError_t hipDeviceGet(hipDevice_t *device, int ordinal) { FETCH(device, ordinal); }
hipError_t hipDeviceGetName(char *name, int length, hipDevice_t device) {
    PASS((word)name, length, device);
}
hipError_t hipDeviceComputeCapability(int *major, int *minor, hipDevice_t device) {
    CALL(device);
    *major = numbers[0] / 10;
    *minor = numbers[0] % 10;
    return status;
}
hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
    switch (attribute) {
    case hipDeviceAttributeMultiprocessorCount:
#if HIP_VERSION_MAJOR >= 6
    case hipDeviceAttributePhysicalMultiProcessorCount:
#endif
        break;
    default:
        return last_error = hipErrorInvalidValue;
    }
    FETCH(value, device);
}

#define DEVICE_BYTES (192ull << 30)
static hipError_t describe(size_t *lds_bytes, char *target) { FETCH(lds_bytes, (word)target); }

/* The clocks and the cache are an MI300X's. hipBLASLt's model of Stream-K grids reads them. */
hipError_t hipGetDeviceProperties(hipDeviceProp_t *it, int device) {
    *it = (hipDeviceProp_t){
        .totalGlobalMem = DEVICE_BYTES, .warpSize = 64, .maxThreadsPerBlock = 1024,
        .maxThreadsDim = {1024, 1024, 1024}, .maxGridSize = {INT32_MAX, 65536, 65536},
        .clockRate = 2100000, .memoryClockRate = 1300000, .memoryBusWidth = 8192,
        .l2CacheSize = 4 << 20, .maxThreadsPerMultiProcessor = 2048, .managedMemory = 1};
    hipError_t status = describe(&it->sharedMemPerBlock, it->gcnArchName);
    it->maxSharedMemoryPerMultiProcessor = it->sharedMemPerBlock;
    return status ?: hipDeviceGetName(it->name, sizeof it->name, device)
                  ?: hipDeviceComputeCapability(&it->major, &it->minor, device)
                  ?: hipDeviceGetAttribute(&it->multiProcessorCount,
                                           hipDeviceAttributeMultiprocessorCount, device);
}

hipError_t hipMemGetInfo(size_t *free, size_t *total) {
    *free = *total = DEVICE_BYTES;
    return hipSuccess;
}
hipError_t hipMalloc(void **pointer, size_t size) { FETCH(pointer, size); }
hipError_t hipMallocManaged(void **pointer, size_t size, unsigned flags) {
    return hipMalloc(pointer, size);
}

/* Host allocations are remembered, because hipFree takes them too. */
static void *pinned;
static pthread_mutex_t pinned_turn = PTHREAD_MUTEX_INITIALIZER;
static int compare(const void *a, const void *b) { return (a > b) - (a < b); }

hipError_t hipHostMalloc(void **pointer, size_t size, unsigned flags) {
    if (posix_memalign(pointer, 4096, size)) return last_error = hipErrorOutOfMemory;
    pthread_mutex_lock(&pinned_turn);
    tsearch(*pointer, &pinned, compare);
    pthread_mutex_unlock(&pinned_turn);
    return hipSuccess;
}
hipError_t hipFree(void *pointer) {
    pthread_mutex_lock(&pinned_turn);
    void *found = tdelete(pointer, &pinned, compare);
    pthread_mutex_unlock(&pinned_turn);
    if (found) return free(pointer), hipSuccess;
    PASS((word)pointer);
}
hipError_t hipHostFree(void *pointer) { return hipFree(pointer); }

hipError_t hipMemset(void *to, int byte, size_t size) { PASS((word)to, (uint8_t)byte, size); }
hipError_t hipMemsetAsync(void *to, int byte, size_t size, hipStream_t stream) {
    PASS((word)to, (uint8_t)byte, size, (word)stream);
}
hipError_t hipMemcpyAsync(void *to, const void *from, size_t size, hipMemcpyKind kind,
                          hipStream_t stream) {
    int to_device = kind == hipMemcpyHostToDevice || kind == hipMemcpyDeviceToDevice;
    int from_device = kind == hipMemcpyDeviceToHost || kind == hipMemcpyDeviceToDevice;
    if (kind == hipMemcpyDefault) return last_error = hipErrorInvalidMemcpyDirection;
    PASS((word)to, (word)from, size, to_device, from_device, (word)stream);
}
hipError_t hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind kind) {
    return hipMemcpyAsync(to, from, size, kind, 0) ?: hipStreamSynchronize(0);
}
hipError_t hipMemcpyDtoH(void *to, hipDeviceptr_t from, size_t size) {
    return hipMemcpy(to, from, size, hipMemcpyDeviceToHost);
}
hipError_t hipMemcpyHtoD(hipDeviceptr_t to,
#if HIP_VERSION_MAJOR >= 7
                         const
#endif
                         void *from, size_t size) {
    return hipMemcpy(to, from, size, hipMemcpyHostToDevice);
}

hipError_t hipStreamCreate(hipStream_t *stream) { FETCH(stream, 0); }
hipError_t hipStreamDestroy(hipStream_t stream) { return hipSuccess; }
hipError_t hipStreamSynchronize(hipStream_t stream) { PASS((word)stream); }
hipError_t hipDeviceSynchronize(void) { PASS(0); }

hipError_t hipModuleLoad(hipModule_t *module, const char *path) { FETCH(module, (word)path); }
hipError_t hipModuleLoadData(hipModule_t *module, const void *image) { FETCH(module, (word)image); }
hipError_t hipModuleUnload(hipModule_t module) { PASS((word)module); }
hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
    FETCH(function, (word)module, (word)name);
}
hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y,
                                 unsigned grid_z, unsigned block_x, unsigned block_y,
                                 unsigned block_z, unsigned lds_bytes, hipStream_t stream,
                                 void **parameters, void **extra) {
    if (parameters || !extra || extra[0] != HIP_LAUNCH_PARAM_BUFFER_POINTER ||
        extra[2] != HIP_LAUNCH_PARAM_BUFFER_SIZE || extra[4] != HIP_LAUNCH_PARAM_END ||
        !grid_x || !grid_y || !grid_z)
        return last_error = hipErrorInvalidValue;
    PASS((word)function, (word)stream, (word)extra[1], *(size_t *)extra[3], lds_bytes, grid_x,
         grid_y, grid_z, block_x, block_y, block_z);
}

/* Its sizes count work-items. hip_ext.h, which declares it, is C++. */
hipError_t hipExtModuleLaunchKernel(hipFunction_t function, uint32_t x, uint32_t y, uint32_t z,
                                    uint32_t block_x, uint32_t block_y, uint32_t block_z,
                                    size_t lds_bytes, hipStream_t stream, void **parameters,
                                    void **extra, hipEvent_t start, hipEvent_t stop,
                                    uint32_t flags) {
    if (!block_x || !block_y || !block_z || x % block_x || y % block_y || z % block_z)
        return last_error = hipErrorInvalidValue;
    return (start ? hipEventRecord(start, stream) : hipSuccess)
        ?: hipModuleLaunchKernel(function, x / block_x, y / block_y, z / block_z, block_x, block_y,
                                 block_z, lds_bytes, stream, parameters, extra)
        ?: (stop ? hipEventRecord(stop, stream) : hipSuccess);
}

/* Kernels that are compiled into a program, which registers their names when it starts. */
static struct compiled { const void *stub; const char *name; struct compiled *next; } *compiled;
static _Thread_local struct { dim3 grid, block; size_t lds_bytes; hipStream_t stream; } pushed;

void **__hipRegisterFatBinary(const void *binary) { return (void **)binary; }
void __hipUnregisterFatBinary(void **binary) {}
void __hipRegisterFunction(void **binary, const void *stub, char *device_function,
                           const char *name) {
    struct compiled *added = malloc(sizeof *added);
    *added = (struct compiled){stub, name, compiled};
    compiled = added;
}
hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t lds_bytes, hipStream_t stream) {
    pushed = (__typeof__(pushed)){grid, block, lds_bytes, stream};
    return hipSuccess;
}
hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *lds_bytes,
                                     hipStream_t *stream) {
    *grid = pushed.grid, *block = pushed.block;
    *lds_bytes = pushed.lds_bytes, *stream = pushed.stream;
    return hipSuccess;
}
hipError_t hipLaunchKernel(const void *stub, dim3 grid, dim3 block, void **parameters,
                           size_t lds_bytes, hipStream_t stream) {
    struct compiled *kernel = compiled;
    while (kernel && kernel->stub != stub) kernel = kernel->next;
    if (!kernel) return last_error = hipErrorInvalidHandle;
    PASS((word)kernel->name, (word)parameters, (word)stream);
}

hipError_t hipEventCreate(hipEvent_t *event) { FETCH(event, 0); }
hipError_t hipEventDestroy(hipEvent_t event) { PASS((word)event); }
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) { PASS((word)event, (word)stream); }
hipError_t hipEventSynchronize(hipEvent_t event) { return hipDeviceSynchronize(); }
hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop) {
    CALL((word)start, (word)stop);
    *milliseconds = numbers[0] / 1e6f;
    return status;
}

/* rocm_smi, which the clients ask for clocks only on request. 2 is RSMI_STATUS_NOT_SUPPORTED. */
#define UNSUPPORTED(name) int name(void) { return 2; }
UNSUPPORTED(rsmi_dev_gpu_clk_freq_get) UNSUPPORTED(rsmi_dev_gpu_metrics_info_get)
int rsmi_dev_metrics_xcd_counter_get(uint32_t device, uint16_t *count) { *count = 8; return 0; }
int rsmi_dev_pci_id_get(uint32_t device, uint64_t *id) { *id = 0; return 0; }
int rsmi_init(uint64_t flags) { return 0; }
int rsmi_num_monitor_devices(uint32_t *count) { *count = 1; return 0; }
int rsmi_status_string(int status, const char **text) { *text = "there is no GPU"; return 0; }
