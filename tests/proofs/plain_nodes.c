/* plain-nodes WxH MOVES: the nodes of `solve -w --no-book --hash 1024`. MOVES may be "-". */
#include <inttypes.h>
#include <stdio.h>

#include "base/system.h"
#include "checker/route.h"
#include "fourfold.h"
#include "game/geometry.h"

int main(int argc, char **argv) {
    Geometry geometry = STANDARD_GEOMETRY;
    Engine *engine = engine_create();
    Error error = {.text = "out of memory"};
    if (argc != 3) return EXIT_USAGE;
    if (!engine || !geometry_parse_size(&geometry, argv[1], "the size", &error) ||
        !engine_set_hash(engine, 1024, &error))
        system_fail("%s", error.text);
    engine_use_book(engine, false);
    Route route;
    if (!route_follow(&route, geometry, argv[2])) system_fail("the moves are illegal");
    Task task = {.board = route.board, .weak = true};
    engine_solve(engine, &task);
    printf("%" PRIu64 "\n", task.nodes);
    engine_destroy(engine);
}
