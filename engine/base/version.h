/* The release number, which all programs share. */
#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define FOURFOLD_VERSION "1.0"

#endif
