/* The object behind fourfold.h. */
#ifndef API_ENGINE_H
#define API_ENGINE_H

#include "fourfold.h"
#include "search/root.h"

struct Engine {
    SolverContext context;
    SearchContext search;
    Worker *workers;
    ThreadPool *pool; /* theirs */
    Book book;        /* the user's, or the one that is built in for this board */
    bool uses_books;
    size_t hash_mebibytes;
    Engine **searchers; /* for tasks that search, one for each thread; or NULL */
    Geometry geometry;  /* of what the tables hold */
};

/* Makes the tables those of this board. Every call that searches starts with it. */
void engine_turn_to(Engine *engine, Geometry geometry);

#endif
