/* Stands in for libamdhip64. HIP's own header declares every function and constant, so a call that
 * reaches the hook with the right numbers was made as HIP defines it. */
#include <hip/hip_runtime_api.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t word;
/* Takes a call's name and numbers, leaves its result in the first, and returns an error's name. */
typedef int (*hook_type)(const char *call, word *numbers, char *error);

#define ERRORS(X)                                                                            \
    X(hipErrorInvalidValue) X(hipErrorOutOfMemory) X(hipErrorNoDevice) X(hipErrorNotFound)  \
    X(hipErrorInvalidDevice) X(hipErrorInvalidHandle) X(hipErrorNotReady)                   \
    X(hipErrorNoBinaryForGpu) X(hipErrorIllegalAddress) X(hipErrorInvalidMemcpyDirection)

static hook_type hook;
static hipError_t last_error;

void set_hook(hook_type given) { hook = given; }

const char *hipGetErrorName(hipError_t error) {
#define NAME(each) if (error == each) return #each;
    ERRORS(NAME)
    return error == hipSuccess ? "hipSuccess" : "hipErrorUnknown";
}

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
    if (attribute != hipDeviceAttributeMultiprocessorCount) return hipErrorInvalidValue;
    FETCH(value, device);
}

hipError_t hipMalloc(void **pointer, size_t size) { FETCH(pointer, size); }
hipError_t hipFree(void *pointer) { PASS((word)pointer); }
hipError_t hipMemcpyAsync(void *to, const void *from, size_t size, hipMemcpyKind kind,
                          hipStream_t stream) {
    if (kind != hipMemcpyHostToDevice && kind != hipMemcpyDeviceToHost)
        return hipErrorInvalidMemcpyDirection;
    PASS((word)to, (word)from, size, kind == hipMemcpyHostToDevice, (word)stream);
}
hipError_t hipStreamSynchronize(hipStream_t stream) { PASS((word)stream); }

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
        return hipErrorInvalidValue;
    PASS((word)function, (word)stream, (word)extra[1], *(size_t *)extra[3], lds_bytes, grid_x,
         grid_y, grid_z, block_x, block_y, block_z);
}

hipError_t hipEventCreate(hipEvent_t *event) { FETCH(event, 0); }
hipError_t hipEventDestroy(hipEvent_t event) { PASS((word)event); }
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) { PASS((word)event, (word)stream); }
hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop) {
    CALL((word)start, (word)stop);
    *milliseconds = numbers[0] / 1e6f;
    return status;
}
