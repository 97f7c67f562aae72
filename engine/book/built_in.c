#include "base/embed.h"

EMBED(built_in_book, "engine/book/7x6.book");
