#include "play/advice.h"

#include <stdio.h>

#include "play/outlook.h"
#include "play/spinner.h"

static bool consult(Computer *adviser, const Game *game, int lines, Search *search, Error *error) {
    spinner_start("Thinking");
    bool answered = computer_analyse(adviser, game, lines, search, error);
    spinner_stop();
    return answered;
}

bool advice_print_hint(Computer *adviser, const View *view, const Game *game, Error *error) {
    Search search;
    if (!consult(adviser, game, 1, &search, error)) return false;
    Outlook outlook = outlook_of(&search.lines[0], &game->board);
    Player winner = outlook_winner(outlook, board_side_to_move(&game->board));
    const char *leader = disc_symbol(view_disc(view, winner));
    printf("Column %s %s best. ", view_column(view, search.move),
           outlook.kind == SCORE_EXACT ? "is" : "looks");
    if (outlook.kind == SCORE_NONE)
        printf("The engine gave no score.\n");
    else if (outlook.kind == SCORE_ESTIMATE && outlook.outcome)
        printf("%s seems to be ahead; that is an estimate.\n", leader);
    else if (outlook.kind == SCORE_ESTIMATE)
        printf("The game seems even; that is an estimate.\n");
    else if (outlook.moves)
        printf("With perfect play, %s wins in %d.\n", leader, outlook.moves);
    else if (outlook.outcome)
        printf("With perfect play, %s wins.\n", leader);
    else
        printf("With perfect play, the game is a draw.\n");
    return true;
}

static void format_note(Note note, Outlook outlook) {
    char letter = "LDW"[1 + outlook.outcome];
    if (outlook.kind == SCORE_NONE)
        snprintf(note, sizeof(Note), "?");
    else if (outlook.moves)
        snprintf(note, sizeof(Note), "%c%u", letter, outlook.moves % 100U);
    else
        snprintf(note, sizeof(Note), "%c%s", letter, outlook_is_proven(outlook) ? "" : "?");
}

bool advice_print_scores(Computer *adviser, const View *view, const Game *game, Error *error) {
    const Board *board = &game->board;
    Search search;
    if (!consult(adviser, game, board->geometry.width, &search, error)) return false;
    Outlook outlooks[MAX_SIDE] = {0};
    for (int i = search.line_count - 1; i >= 0; i--)
        if (search.lines[i].pv_length > 0)
            outlooks[search.lines[i].pv[0]] = outlook_of(&search.lines[i], board);

    Note notes[MAX_SIDE] = {0};
    bool all_proven = true;
    for (int column = 0; column < board->geometry.width; column++) {
        if (!board_can_play(board, column)) continue;
        format_note(notes[column], outlooks[column]);
        all_proven &= outlook_is_proven(outlooks[column]);
    }
    view_print_board(view, game, notes);
    printf("For %s: W is a win and L a loss, in so many moves; D is a draw.\n",
           disc_symbol(view_disc(view, board_side_to_move(board))));
    if (!all_proven) puts(ESTIMATE_LEGEND);
    return true;
}
