/* llama.cpp asks its callback about every node of the graph: a thousand times for each batch. This answers in
 * Python's place, so that Python is free to score one batch while the next is computed. */

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The same as _Request in capture.py. */
struct request {
    const char *(*name_of)(const void *tensor);
    size_t (*bytes_of)(const void *tensor);
    void (*copy)(const void *tensor, void *to, size_t offset, size_t bytes);
    char *states; /* `bytes` for each of `layers` */
    const int32_t *layers;
    const void *last_tensor;
    size_t layer_count, tensor_bytes, offset, bytes, copied;
    bool stop_early;
};

bool mdd_gate(void *tensor, bool asking, void *data) {
    struct request *request = data;
    if (!request->layer_count)
        return false;
    const char *name = request->name_of(tensor);
    if (strncmp(name, "l_out-", 6) != 0)
        return false;

    char *suffix; /* a view of the tensor has one */
    const long layer = strtol(name + 6, &suffix, 10) + 1;
    for (size_t slot = 0; slot < request->layer_count && !*suffix; slot++) {
        if (request->layers[slot] != layer)
            continue;
        if (asking)
            return true;
        /* ggml aborts on a read past the end of a tensor. */
        if (request->bytes && request->bytes_of(tensor) != request->tensor_bytes)
            return false;
        if (request->bytes)
            request->copy(tensor, request->states + slot * request->bytes, request->offset, request->bytes);
        request->last_tensor = tensor;
        return ++request->copied < request->layer_count || !request->stop_early;
    }
    return false;
}
