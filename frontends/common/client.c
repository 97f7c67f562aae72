#include "common/client.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "game/geometry.h"
#include "notation/drops.h"
#include "notation/fen.h"

#define SWAP_OPTION "SwapAfter"
#define QUIT_GRACE (500 * MILLISECOND)

enum { COMMAND_SIZE = 8192 };

static const char *dialect_name(const Client *client) {
    return client->setup.dialect == DIALECT_UCI ? "uci" : "ugi";
}

Fault client_send(Client *client, Error *error, const char *format, ...) {
    char line[COMMAND_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return process_write_line(&client->process, line, clock_now() + client->setup.patience, error);
}

/* Reads a line, and notes what it tells about the engine itself. */
static Fault read_reply(Client *client, const Board *board, Microseconds deadline,
                        EngineReply *reply, Error *error) {
    char *line;
    Fault fault = process_read_line(&client->process, &line, deadline, error);
    if (fault) return fault;
    reply_parse(reply, line, client->setup.dialect, board);
    if (reply->kind == REPLY_NAME) {
        text_copy_printable(client->name, sizeof client->name, reply->text);
    } else if (reply->kind == REPLY_OPTION) {
        size_t used = strlen(client->options);
        snprintf(client->options + used, sizeof client->options - used, "%s\n", reply->text);
    } else if (reply->kind == REPLY_ERROR && !*client->complaint.text) {
        error_set(&client->complaint, "%s", reply->text);
    }
    return FAULT_NONE;
}

static Fault ask(Client *client, const char *command, ReplyKind answer, Error *error) {
    Fault fault = client_send(client, error, "%s", command);
    if (fault) return fault;
    Microseconds deadline = clock_now() + client->setup.patience;
    EngineReply reply;
    do {
        fault = read_reply(client, NULL, deadline, &reply, error);
        if (!fault && reply.kind == answer) return FAULT_NONE;
    } while (!fault);
    if (fault == FAULT_TIMEOUT)
        error_set(error, "did not answer '%s' within %g s", command,
                  clock_seconds(client->setup.patience));
    return fault;
}

Fault client_launch(Client *client, const ClientSetup *setup, Error *error) {
    client->setup = *setup;
    client->has_moved = false;
    client->swap_after = 0;
    *client->name = *client->options = *client->complaint.text = '\0';
    bool runs =
        process_start(&client->process, setup->arguments, setup->folder, setup->trace, error);
    return runs ? FAULT_NONE : FAULT_START;
}

Fault client_start(Client *client, const ClientSetup *setup, Error *error) {
    Fault fault = client_launch(client, setup, error);
    return fault ? fault : ask(client, dialect_name(client), REPLY_HANDSHAKE, error);
}

void client_stop(Client *client) {
    Error ignored;
    process_write_line(&client->process, "quit", clock_now(), &ignored);
    process_stop(&client->process, QUIT_GRACE);
}

void client_kill(Client *client) { process_stop(&client->process, 0); }

bool client_has_option(const Client *client, const char *name) {
    size_t length = strlen(name);
    for (const char *option = client->options, *end; (end = strchr(option, '\n')); option = end + 1)
        if ((size_t)(end - option) == length && strncasecmp(option, name, length) == 0) return true;
    return false;
}

Fault client_set_option(Client *client, const char *name, const char *value, Error *error) {
    return client_send(client, error, "setoption name %s%s%s", name, *value ? " value " : "",
                       value);
}

static const char *const BOARD_OPTIONS[] = {"Width", "Height", "Connect"};

static int board_option_value(Geometry geometry, int option) {
    return (int[]){geometry.width, geometry.height, geometry.connect}[option];
}

Fault client_set_board(Client *client, Geometry geometry, Error *error) {
    Fault fault = FAULT_NONE;
    for (int i = 0; i < 3 && !fault && !geometry_equals(geometry, STANDARD_GEOMETRY); i++)
        if (client_has_option(client, BOARD_OPTIONS[i]))
            fault = client_send(client, error, "setoption name %s value %d", BOARD_OPTIONS[i],
                                board_option_value(geometry, i));
    return fault;
}

const char *client_missing_option(const Client *client, Geometry geometry, int swap_after) {
    for (int i = 0; i < 3; i++)
        if (board_option_value(geometry, i) != board_option_value(STANDARD_GEOMETRY, i) &&
            !client_has_option(client, BOARD_OPTIONS[i]))
            return BOARD_OPTIONS[i];
    return swap_after && !client_has_option(client, SWAP_OPTION) ? SWAP_OPTION : NULL;
}

Fault client_synchronise(Client *client, Error *error) {
    return ask(client, "isready", REPLY_READY, error);
}

Fault client_new_game(Client *client, Error *error) {
    Fault fault = client_send(client, error, "%snewgame", dialect_name(client));
    return fault ? fault : client_synchronise(client, error);
}

static void format_drops(const Game *game, char *text) {
    Board board = game->start;
    for (int i = 0; i < game->length; board_play(&board, game->moves[i++])) {
        if (i > 0) *text++ = ' ';
        drop_format(&board, game->moves[i], text);
        text += strlen(text);
    }
}

Fault client_set_position(Client *client, const Game *game, Analysis *search, Error *error) {
    *search = (Analysis){game->board, swap_is_offered(game), .move = NO_MOVE};
    if (client->swap_after != game->swap_after && client_has_option(client, SWAP_OPTION)) {
        Fault fault = client_send(client, error, "setoption name " SWAP_OPTION " value %d",
                                  client->swap_after = game->swap_after);
        if (fault) return fault;
    }
    char fen[DROPS_FEN_SIZE] = "", moves[MAX_CELLS * DROP_SIZE] = "";
    if (client->setup.sends_drops) {
        if (game->start.ply > 0) drops_format_fen(&game->start, fen);
        format_drops(game, moves);
    } else {
        if (game->start.ply > 0) fen_format(&game->start, fen);
        moves_format(game, client->setup.notation, " ", moves);
    }
    return client_send(client, error, "position %s%s%s%s", *fen ? "fen " : "startpos", fen,
                       *moves ? " moves " : "", moves);
}

static void note_line(Analysis *search, const Info *info) {
    if (info->score.kind == SCORE_NONE || info->multipv > MAX_SIDE) return;
    search->lines[info->multipv - 1] = *info;
    if (search->line_count < info->multipv) search->line_count = info->multipv;
}

Fault client_await_move(Client *client, Analysis *search, Microseconds deadline, Error *error) {
    EngineReply reply;
    do {
        Fault fault = read_reply(client, &search->board, deadline, &reply, error);
        if (fault) return fault;
        if (reply.kind == REPLY_INFO) note_line(search, &reply.info);
    } while (reply.kind != REPLY_BESTMOVE);
    client->has_moved = true;
    search->move = SWAP_MOVE;
    if (strcasecmp(reply.text, SWAP_TEXT) == 0
            ? search->may_swap || error_set(error, "no swap is on offer")
            : reply_read_move(&search->board, reply.text, &search->move, error))
        return FAULT_NONE;
    search->move = NO_MOVE;
    error_prefix(error, "played the illegal move '%.40s'", reply.text);
    return FAULT_ILLEGAL_MOVE;
}

Fault client_search(Client *client, const Game *game, const char *limits, Microseconds deadline,
                    Analysis *search, Error *error) {
    Fault fault = client_set_position(client, game, search, error);
    if (!fault) fault = client_send(client, error, "go%s%s", *limits ? " " : "", limits);
    return fault ? fault : client_await_move(client, search, deadline, error);
}
