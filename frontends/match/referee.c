#include "match/referee.h"

#include <errno.h>
#include <poll.h>

#include "base/text.h"
#include "common/children.h"
#include "match/traffic_log.h"

/* A batch system or a shutdown signals the engines together with us, in no fixed order. */
enum { SHARED_SIGNAL_MILLISECONDS = 100 };

static bool interruption_follows(void) {
    struct pollfd interrupt = {children_interrupt_descriptor(), POLLIN, 0};
    while (poll(&interrupt, 1, SHARED_SIGNAL_MILLISECONDS) < 0 && errno == EINTR) continue;
    return interrupt.revents != 0;
}

Termination termination_of(Fault fault, bool out_of_time) {
    switch (fault) {
    case FAULT_TIMEOUT:
        return out_of_time ? TERMINATION_TIME : TERMINATION_STALL;
    case FAULT_FLOOD:
        return TERMINATION_FLOOD;
    case FAULT_ILLEGAL_MOVE:
        return TERMINATION_ILLEGAL_MOVE;
    default:
        return TERMINATION_DISCONNECT;
    }
}

static bool forfeit(EngineInstance *const engines[2], int side, Fault fault, bool out_of_time,
                    const Error *cause, GameRecord *record) {
    EngineInstance *loser = engines[side];
    client_kill(&loser->client);
    if (fault == FAULT_INTERRUPT || (fault == FAULT_DISCONNECT && interruption_follows()))
        return false;
    record->result = side ? RESULT_FIRST_WINS : RESULT_SECOND_WINS;
    record->termination = termination_of(fault, out_of_time);
    text_copy_printable(record->cause, sizeof record->cause, cause->text);
    traffic_log_write(loser->game, loser->name, '#', record->cause);
    return true;
}

bool referee_play(EngineInstance *const engines[2], GameRecord *record) {
    Game *game = &record->game;
    GameClock clocks[2];
    Error cause;
    for (int side = 0; side < 2; side++) {
        clocks[side] = game_clock_start(engines[side]->spec->time);
        Fault fault = engine_instance_new_game(engines[side], &cause);
        if (fault) return forfeit(engines, side, fault, false, &cause, record);
    }
    while (game->board.result == RESULT_NONE) {
        int side = swap_seat_to_act(game) == PLAYER_SECOND;
        EngineAnswer answer;
        Fault fault = engine_instance_search(engines[side], game, &clocks[side], &clocks[!side],
                                             &answer, &cause);
        if (fault) return forfeit(engines, side, fault, answer.is_out_of_time, &cause, record);
        Move move = answer.search.move;
        *(move == SWAP_MOVE ? &record->swap_note : &record->notes[game->length]) =
            move_note_of(game, &answer.search, answer.time);
        game_play(game, move);
    }
    record->result = swap_apply_to_result(game, game->board.result);
    record->termination = TERMINATION_NORMAL;
    return true;
}
