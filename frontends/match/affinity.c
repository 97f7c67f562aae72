#define _GNU_SOURCE /* for sched_setaffinity */
#include "match/affinity.h"

#include <errno.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "base/program.h"

#ifdef CPU_COUNT
static bool read_list(const char *text, cpu_set_t *set, Error *error) {
    CPU_ZERO(set);
    for (char *end = (char *)text;; end++) {
        const char *start = end;
        long first = strtol(start, &end, 10), last = first;
        if (end > start && *end == '-') last = strtol(start = end + 1, &end, 10);
        if (end == start || first < 0 || last < first || last >= MAX_PROCESSORS ||
            (*end && *end != ','))
            return error_set(error, "'%.60s' is no list of processors, such as 3,5,7-11", text);
        while (first <= last) CPU_SET(first++, set);
        if (!*end) return true;
    }
}

bool affinity_read(const Flag *flag, const Clause *clause, Error *error) {
    Affinity *affinity = flag->target;
    cpu_set_t allowed, wanted;
    if (clause->count > 1) return error_set(error, "unexpected '%.60s'", clause->words[1]);
    if (sched_getaffinity(0, sizeof allowed, &allowed) < 0)
        return error_set(error, "%s", strerror(errno));
    wanted = allowed;
    if (clause->count && !read_list(*clause->words, &wanted, error)) return false;
    affinity->count = 0;
    for (int processor = 0; processor < MAX_PROCESSORS; processor++) {
        if (!CPU_ISSET(processor, &wanted)) continue;
        if (!CPU_ISSET(processor, &allowed))
            return error_set(error, "this program may not run on processor %d", processor);
        affinity->processors[affinity->count++] = processor;
    }
    return true;
}

bool affinity_bind(const Affinity *affinity, int game, int share, Error *error) {
    if (!affinity->count) return true;
    cpu_set_t own;
    CPU_ZERO(&own);
    for (int i = 0; i < share; i++) CPU_SET(affinity->processors[game * share + i], &own);
    return sched_setaffinity(0, sizeof own, &own) == 0 ||
           error_set(error, "cannot bind to a processor: %s", strerror(errno));
}
#else
bool affinity_read(const Flag *flag UNUSED, const Clause *clause UNUSED, Error *error) {
    return error_set(error, "this system cannot bind a program to processors");
}

bool affinity_bind(const Affinity *affinity UNUSED, int game UNUSED, int share UNUSED,
                   Error *error UNUSED) {
    return true;
}
#endif
