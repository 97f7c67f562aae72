#include "eval/network.h"

#include <assert.h>
#include <string.h>

#include "base/embed.h"

EMBED(built_in_networks, "engine/eval/networks.bin");

NetworkKind network_kind(Geometry geometry) {
    return geometry.connect > 4 ? LONG_LINES : SHORT_LINES;
}

const Network *network_built_in(NetworkKind kind) {
    assert(!strcmp((const char *)built_in_networks, NETWORKS_HEADER));
    return (const Network *)(built_in_networks + NETWORKS_HEADER_BYTES) + kind;
}
