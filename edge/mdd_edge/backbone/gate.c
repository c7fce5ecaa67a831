/* llama.cpp asks its callback about every node of the graph: a thousand times for each generated token.
 * Python is slow to enter once the weights have swept the processor's caches, so this answers in its place. */

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The same as _Gate in capture.py. */
struct gate {
    const char *(*name_of)(const void *tensor);
    size_t (*bytes_of)(const void *tensor);
    void (*copy)(const void *tensor, void *to, size_t offset, size_t bytes);
    bool (*forward)(void *tensor, bool asking, void *unused);
    char *rows; /* one for each of `layers`; while it is NULL, the residual stream is forwarded */
    const int32_t *layers;
    size_t layer_count, row_bytes, copied;
};

bool mdd_gate(void *tensor, bool asking, void *data) {
    struct gate *gate = data;
    const char *name = gate->name_of(tensor);
    if (strncmp(name, "l_out-", 6) != 0)
        return false;
    if (!gate->rows)
        return gate->forward(tensor, asking, NULL);

    char *suffix; /* a view of the tensor has one */
    const long layer = strtol(name + 6, &suffix, 10) + 1;
    for (size_t slot = 0; slot < gate->layer_count && !*suffix; slot++) {
        if (gate->layers[slot] != layer)
            continue;
        if (!asking && gate->bytes_of(tensor) == gate->row_bytes) {
            gate->copy(tensor, gate->rows + slot * gate->row_bytes, 0, gate->row_bytes);
            gate->copied++;
        }
        return true;
    }
    return false;
}
