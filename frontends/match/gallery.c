#include "match/gallery.h"

#include "base/quote.h"
#include "notation/pgn.h"

static void note_mistake(Exhibit *exhibit, const GameRecord *record) {
    const Game *game = &record->game;
    int ply = record->judged ? record_deciding_ply(record) : -1;
    bool is_past_swap = game->is_swapped && game->start.ply + ply >= game->swap_after;
    exhibit->deciding_turn = ply < 0 ? -1 : ply + is_past_swap;
    if (ply >= 0) change_describe(record_change(record, ply), true, exhibit->mistake);
}

void gallery_add(Gallery *gallery, const GameRecord *record) {
    const Game *game = &record->game;
    Exhibit *exhibit = record_is_forfeit(record) && gallery->forfeit_count < LISTED_FORFEITS
                           ? &gallery->forfeits[gallery->forfeit_count++]
                           : &gallery->others[gallery->other_count++ % LISTED_OTHERS];
    *exhibit = (Exhibit){record->number,
                         {record->fixture.entrants[0], record->fixture.entrants[1]},
                         record->result,
                         record->termination,
                         .opening_length = record->opening_length};
    if (game->start.ply) fen_format(&game->start, exhibit->start);
    char *letter = exhibit->moves;
    for (int i = 0; i <= game->length; i++) {
        if (swap_precedes(game, i)) *letter++ = 's';
        if (i < game->length) *letter++ = (char)('a' + game->moves[i]);
    }
    text_copy_printable(exhibit->cause, sizeof exhibit->cause, record->cause);
    note_mistake(exhibit, record);
}

static int others_kept(const Gallery *gallery) {
    return gallery->other_count < LISTED_OTHERS ? gallery->other_count : LISTED_OTHERS;
}

int gallery_count(const Gallery *gallery) { return gallery->forfeit_count + others_kept(gallery); }

static void print_exhibit(FILE *out, const Exhibit *exhibit, const Plan *plan) {
    fprintf(out,
            "<li><button type=\"button\" data-start=\"%s\" data-moves=\"%s\" data-opening=\"%d\" "
            "data-deciding=\"%d\" data-mistake=\"%s\"><small>%d</small> ",
            exhibit->start, exhibit->moves, exhibit->opening_length, exhibit->deciding_turn,
            exhibit->mistake, exhibit->number + 1);
    for (int side = 0; side < 2; side++) {
        bool has_won = exhibit->result == (side ? RESULT_SECOND_WINS : RESULT_FIRST_WINS);
        fprintf(out, "<bdi%s>", has_won ? " class=\"winner\"" : "");
        quote_html(out, plan->entrants[exhibit->entrants[side]].name);
        fprintf(out, "</bdi> ");
        if (!side) fprintf(out, "<b>%s</b> ", pgn_result(exhibit->result));
    }
    if (exhibit->termination != TERMINATION_NORMAL) {
        fprintf(out, "<i>%s%s", termination_name(exhibit->termination),
                *exhibit->cause ? ": " : "");
        quote_html(out, exhibit->cause);
        fputs("</i>", out);
    }
    fputs("</button></li>\n", out);
}

void gallery_print(FILE *out, const Gallery *gallery, const Plan *plan) {
    const Exhibit *forfeit = gallery->forfeits, *end = forfeit + gallery->forfeit_count;
    for (int i = gallery->other_count - others_kept(gallery); i < gallery->other_count; i++) {
        const Exhibit *other = &gallery->others[i % LISTED_OTHERS];
        while (forfeit < end && forfeit->number < other->number)
            print_exhibit(out, forfeit++, plan);
        print_exhibit(out, other, plan);
    }
    while (forfeit < end) print_exhibit(out, forfeit++, plan);
}
