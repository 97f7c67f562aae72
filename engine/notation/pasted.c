#include "notation/pasted.h"

#include <string.h>

#include "base/line_reader.h"
#include "base/text.h"
#include "notation/json.h"
#include "notation/json_position.h"
#include "notation/plain.h"

bool pasted_parse(Game *game, const char *text, TextDialect dialect, char *first_disc,
                  Error *error) {
    char copy[MAX_LINE_LENGTH + 1];
    text = text_skip_spaces(text);
    if (*text == '{')
        return json_check(text, error) &&
               json_position_parse(game, text, dialect, copy, first_disc, error);
    size_t length = strlen(text);
    if (length > MAX_LINE_LENGTH)
        return error_set(error, "the text is longer than %d bytes", MAX_LINE_LENGTH);
    return plain_parse(game, memcpy(copy, text, length + 1), dialect, first_disc, error);
}
