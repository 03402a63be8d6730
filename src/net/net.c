/* Loads a network: chooses a kernel, and the family that the file belongs to. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "net/family.h"
#include "net/katago/reader.h"

const char *net_kernel_at(int index) {
    const Kernel *kernel = kernel_at(index);
    return kernel ? kernel->name : NULL;
}

static const Kernel *find_kernel(const char *name, Error *error) {
    char choices[64] = "";
    for (int i = 0; kernel_at(i); i++) {
        if (!name || strcmp(name, net_kernel_at(i)) == 0)
            return kernel_at(i);
        size_t used = strlen(choices);
        (void)snprintf(choices + used, sizeof choices - used, "%s%s", i ? ", " : "",
                       net_kernel_at(i));
    }
    error_set(error, "this processor has the kernels %s, but not '%s'", choices, name);
    return NULL;
}

Net *net_load_for_kernel(const void *bytes, size_t length, const char *kernel_name, Error *error) {
    const Kernel *kernel = find_kernel(kernel_name, error);
    if (!kernel)
        return NULL;
    Net *net = calloc(1, sizeof *net);
    if (net) {
        net->kernel = kernel;
        net->family = is_katago_model(bytes, length) ? &FAMILY_KATAGO : &FAMILY_NEFES;
        if (net->family->load(net, bytes, length, error))
            return net;
    }
    if (!net || net->arena.failed)
        error_set(error, "not enough memory for the network");
    net_free(net);
    return NULL;
}

Net *net_load(const void *bytes, size_t length, Error *error) {
    return net_load_for_kernel(bytes, length, NULL, error);
}

const char *net_kernel(const Net *net) {
    return net->kernel->name;
}

void net_free(Net *net) {
    if (net)
        arena_free(&net->arena);
    free(net);
}
