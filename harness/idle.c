/* Linked beside stand_in.c, it makes a device that does nothing and takes no lock. Timing calls
 * against it shows the host's own cost, and the thread sanitiser sees the host's own locks alone. */
#include <stdint.h>
#include <string.h>

void set_hook(int (*hook)(const char *, uint64_t *, char *));

static uint64_t capability, compute_units;

static int answer(const char *call, uint64_t *numbers, char *error) {
    if (!strcmp(call, "hipGetDevice") || !strcmp(call, "hipDeviceGet")) numbers[0] = 0;
    else if (!strcmp(call, "hipDeviceComputeCapability")) numbers[0] = capability;
    else if (!strcmp(call, "hipDeviceGetAttribute")) numbers[0] = compute_units;
    else numbers[0] = (uint64_t)1 << 40; /* as a handle or an address */
    return 1;
}

void become_idle(int as_capability, int with_compute_units) {
    capability = as_capability, compute_units = with_compute_units;
    set_hook(answer);
}
