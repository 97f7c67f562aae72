/* Where Fourfold's own engine is. */
#ifndef COMMON_LOCATE_H
#define COMMON_LOCATE_H

#define ENGINE_PROGRAM "fourfold-engine"

/* The engine beside this executable, or else its bare name, which process_start looks up on PATH.
 * `program` is argv[0]. The result is in static storage. */
const char *locate_engine(const char *program);

#endif
