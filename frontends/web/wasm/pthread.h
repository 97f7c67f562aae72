/* WebAssembly in a page on disk has one thread, so no other can start and no lock is contested. */
#ifndef WEB_WASM_PTHREAD_H
#define WEB_WASM_PTHREAD_H

#include <errno.h>
#include <sys/types.h>

#define PTHREAD_MUTEX_INITIALIZER                                                                  \
    { 0 }

static inline int succeed(int ignored, ...) { return ignored; }

#define pthread_create(...) succeed(ENOSYS, __VA_ARGS__)
#define pthread_join(...) succeed(0, __VA_ARGS__)
#define pthread_detach(...) succeed(0, __VA_ARGS__)
#define pthread_attr_init(...) succeed(0, __VA_ARGS__)
#define pthread_attr_setstacksize(...) succeed(0, __VA_ARGS__)
#define pthread_attr_destroy(...) succeed(0, __VA_ARGS__)
#define pthread_mutex_init(...) succeed(0, __VA_ARGS__)
#define pthread_mutex_lock(...) succeed(0, __VA_ARGS__)
#define pthread_mutex_unlock(...) succeed(0, __VA_ARGS__)
#define pthread_mutex_destroy(...) succeed(0, __VA_ARGS__)
#define pthread_cond_init(...) succeed(0, __VA_ARGS__)
#define pthread_cond_wait(...) succeed(0, __VA_ARGS__)
#define pthread_cond_signal(...) succeed(0, __VA_ARGS__)
#define pthread_cond_broadcast(...) succeed(0, __VA_ARGS__)
#define pthread_cond_destroy(...) succeed(0, __VA_ARGS__)
#define flockfile(...) succeed(0, __VA_ARGS__)

#endif
