// Asks hipBLASLt for an f16 TN algorithm without allocating anything, and prints its index or -1.
// Each argument is one call: "M N batch K lda ldb ldc ldd workspace".
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

enum { F32 = 0, F16 = 2, COMPUTE_F32 = 2, TRANSPOSED = 112 };
enum { BATCH_COUNT = 0, BATCH_STRIDE = 1, TRANS_A = 0, MAX_WORKSPACE = 1 };

static void *library;
#define CALL(name, ...) \
    if (((int (*)())dlsym(library, "hipblasLt" #name))(__VA_ARGS__)) exit(1)

static void *layout(long rows, long columns, long ld, int batch) {
    void *matrix;
    long stride = ld * columns;
    CALL(MatrixLayoutCreate, &matrix, F16, rows, columns, ld);
    CALL(MatrixLayoutSetAttribute, matrix, BATCH_COUNT, &batch, sizeof batch);
    CALL(MatrixLayoutSetAttribute, matrix, BATCH_STRIDE, &stride, sizeof stride);
    return matrix;
}

int main(int count, char **calls) {
    void *handle, *matmul, *limits;
    library = dlopen("libhipblaslt.so.1", RTLD_NOW);
    CALL(Create, &handle);
    for (int i = 1; i < count; ++i) {
        long m, n, batch, k, lda, ldb, ldc, ldd, workspace;
        int transposed = TRANSPOSED, found = 0, result[64];
        sscanf(calls[i], "%ld %ld %ld %ld %ld %ld %ld %ld %ld",
               &m, &n, &batch, &k, &lda, &ldb, &ldc, &ldd, &workspace);
        CALL(MatmulDescCreate, &matmul, COMPUTE_F32, F32);
        CALL(MatmulDescSetAttribute, matmul, TRANS_A, &transposed, sizeof transposed);
        CALL(MatmulPreferenceCreate, &limits);
        CALL(MatmulPreferenceSetAttribute, limits, MAX_WORKSPACE, &workspace, sizeof workspace);
        CALL(MatmulAlgoGetHeuristic, handle, matmul, layout(k, m, lda, batch),
             layout(k, n, ldb, batch), layout(m, n, ldc, batch), layout(m, n, ldd, batch),
             limits, 1, result, &found);
        printf("%d\n", found ? result[0] : -1);
    }
}
