/* Asks the processor, at run time, which kernels it can run. */
#include "net/kernel.h"

#if defined(__x86_64__)
#include <cpuid.h>

/* Clang 14's __builtin_cpu_supports does not know this one. */
static bool has_avx_vnni(void) {
    unsigned features = 0, unused = 0;
    return __builtin_cpu_supports("avx2") &&
           __get_cpuid_count(7, 1, &features, &unused, &unused, &unused) &&
           (features & bit_AVXVNNI);
}
#endif

const Kernel *kernel_at(int index) {
    const struct {
        const Kernel *kernel;
        bool runs;
    } kernels[] = {
#if defined(__x86_64__)
        {&KERNEL_AVX512_VNNI,
         __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni")},
        {&KERNEL_AVX_VNNI, has_avx_vnni()},
        {&KERNEL_AVX512, __builtin_cpu_supports("avx512bw") != 0},
        {&KERNEL_AVX2, __builtin_cpu_supports("avx2") != 0},
        {&KERNEL_SSE2, true},
#elif defined(__aarch64__)
        {&KERNEL_NEON, true},
#elif defined(__wasm_simd128__)
        {&KERNEL_WASM, true},
#endif
        {&KERNEL_SCALAR, true},
    };
    for (size_t i = 0; i < sizeof kernels / sizeof *kernels; i++)
        if (kernels[i].runs && index-- == 0)
            return kernels[i].kernel;
    return NULL;
}

bool convolution_init(Convolution *layer, const Kernel *kernel, Arena *arena) {
    layer->filters = arena_take(arena, kernel->filter_bytes(layer));
    layer->bias = arena_floats(arena, 1, layer->outputs);
    return layer->filters && layer->bias;
}
