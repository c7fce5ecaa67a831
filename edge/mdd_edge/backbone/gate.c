/* llama.cpp asks its callback about every node of the graph: a thousand times for each generated token.
 * This answers for all but the residual stream, so that Python is entered once a layer. */

#include <stdbool.h>
#include <string.h>

struct gate {
    const char *(*name_of)(const void *tensor);
    bool (*forward)(void *tensor, bool asking, void *unused);
};

bool mdd_gate(void *tensor, bool asking, void *data) {
    const struct gate *gate = data;
    return strncmp(gate->name_of(tensor), "l_out-", 6) == 0 && gate->forward(tensor, asking, NULL);
}
