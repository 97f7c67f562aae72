/* plain-nodes WxH: the nodes of `solve -w --no-book --hash 1024` on the empty board. */
#include <inttypes.h>
#include <stdio.h>

#include "base/system.h"
#include "fourfold.h"
#include "game/geometry.h"

int main(int argc, char **argv) {
    Geometry geometry = STANDARD_GEOMETRY;
    Engine *engine = engine_create();
    Error error = {"out of memory"};
    if (!engine || !geometry_parse_size(&geometry, argv[argc - 1], "the size", &error) ||
        !engine_set_hash(engine, 1024, &error))
        system_fail("%s", error.text);
    engine_use_book(engine, false);
    Task task = {.weak = true};
    board_init(&task.board, geometry);
    engine_solve(engine, &task);
    printf("%" PRIu64 "\n", task.nodes);
    engine_destroy(engine);
}
