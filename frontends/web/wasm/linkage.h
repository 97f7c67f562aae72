/* The functions that cross between C and the page's scripts. */
#ifndef WEB_WASM_LINKAGE_H
#define WEB_WASM_LINKAGE_H

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name
#else /* for the linter */
#define EXPORT(name) name
#define IMPORT(name) name
#endif

#endif
