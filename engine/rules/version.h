/* The release number, which all programs share. */
#ifndef RULES_VERSION_H
#define RULES_VERSION_H

#define FOURFOLD_VERSION "1.0"

#endif
