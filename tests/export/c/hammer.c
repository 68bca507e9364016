/* hammer CAPABILITY THREADS CALLS SIZES: f16 TN calls on an idle device, from threads that share a
 * handle. Prints the CPU nanoseconds of a call. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "tensilegen.h"

void become_idle(int capability, int compute_units);

static tensilegen_handle handle;
static int calls, sizes;

static void *at(uintptr_t place) { return (void *)(place << 40); }

static void *call_often(void *stream) {
    tensilegen_args args = tensilegen_args_for(0, 64, 8192);
    args.a = tensilegen_row_major(at(2), TENSILEGEN_F16, args.k);
    args.b = tensilegen_column_major(at(3), TENSILEGEN_F16, args.k);
    args.d = tensilegen_column_major(at(4), TENSILEGEN_F16, 64 + sizes);
    args.workspace = at(5), args.workspace_bytes = 1 << 30;
    for (int i = 0; i < calls; i++) {
        args.m = 64 + i % sizes;
        tensilegen_status status = tensilegen_gemm(handle, &args, (hipStream_t)stream);
        if (status.code) exit(puts(status.message));
        if (i % 1000 == 999) tensilegen_forget_stream(handle, (hipStream_t)stream);
    }
    return NULL;
}

int main(int count, char **words) {
    pthread_t running[64];
    if (count != 5) return 2;
    int threads = atoi(words[2]);
    calls = atoi(words[3]), sizes = atoi(words[4]);
    become_idle(atoi(words[1]), 256);
    if (tensilegen_create(&handle, threads).code) return 1;
    clock_t start = clock();
    for (int i = 0; i < threads; i++) pthread_create(&running[i], NULL, call_often, at(8 + i));
    for (int i = 0; i < threads; i++) pthread_join(running[i], NULL);
    printf("%.0f\n", 1e9 * (clock() - start) / CLOCKS_PER_SEC / calls / threads);
    return tensilegen_destroy(handle).code;
}
