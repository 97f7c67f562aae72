#include "eval/network.h"

#include <assert.h>
#include <string.h>

#include "base/embed.h"

EMBED(built_in_networks, "engine/eval/networks.bin");

NetworkKind network_kind(Geometry geometry) {
    return geometry.connect > 4 ? LONG_LINES : SHORT_LINES;
}

void network_load(Network *network, NetworkKind kind) {
    assert(!memcmp(built_in_networks, NETWORKS_HEADER, strlen(NETWORKS_HEADER)));
    const uint8_t *bytes = built_in_networks + strlen(NETWORKS_HEADER) + kind * sizeof *network;
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++, bytes += 2)
            network->rows[row][unit] = (int16_t)(bytes[0] | bytes[1] << 8);
}
