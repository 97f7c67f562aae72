#include "match/report_html.h"

#include <math.h>

#include "base/embed.h"
#include "base/quote.h"
#include "base/replacement.h"
#include "match/league.h"

EMBED(report_style, "frontends/match/page/report.css");
EMBED(report_script, "frontends/match/page/replay.js");

enum { REST_PER_WRITE = 50, CHART_WIDTH = 600, CHART_HEIGHT = 200 };

typedef struct {
    FILE *out;
    const Totals *totals;
    const Plan *plan;
    League league;
} Page;

static void print_figure(FILE *out, const char *format, double value) {
    fputs("<td>", out);
    if (isnan(value))
        fputs("–", out);
    else if (isinf(value))
        fputs(value < 0 ? "−∞" : "∞", out);
    else
        fprintf(out, format, value);
    fputs("</td>", out);
}

static const Standing *start_row(const Page *page, int place) {
    int entrant = page->league.order[place];
    fprintf(page->out, "<tr><th scope=\"row\"><small>%d</small> <bdi>", place + 1);
    quote_html(page->out, page->plan->entrants[entrant].name);
    fputs("</bdi></th>", page->out);
    return &page->totals->standings[entrant];
}

static void print_heading(const Page *page) {
    FILE *out = page->out;
    const Plan *plan = page->plan;
    const char *event = *plan->event ? plan->event : DEFAULT_EVENT;
    fputs("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'unsafe-inline' "
          "data:\">\n"
          "<link rel=\"icon\" href=\"data:,\">\n<title>",
          out);
    quote_html(out, event);
    fprintf(out, "</title>\n<style>\n%s</style>\n<h1>", report_style);
    quote_html(out, event);
    fputs("</h1>\n<p>", out);
    quote_html(out, plan->site);
    Wdl first = page->totals->first_player;
    fprintf(out,
            "%s%d of %d games on %dx%d, with lines of %d%s. The first player won %d, lost %d and "
            "drew %d.</p>\n",
            *plan->site ? ": " : "", page->totals->games, totals_planned_games(page->totals),
            plan->geometry.width, plan->geometry.height, plan->geometry.connect,
            plan->swap_after ? " and the swap rule" : "", first.wins, first.losses, first.draws);
}

/* From 0 to 100 across a chart that reaches `reach` Elo to each side. */
static double across(double elo, double reach) { return 50 + 47 * fmax(-1, fmin(1, elo / reach)); }

static void print_interval(FILE *out, Rating rating, double reach) {
    fputs("<td class=\"chart\"><svg aria-hidden=\"true\"><line class=\"axis\" x1=\"50%\" "
          "x2=\"50%\" y2=\"100%\"/>",
          out);
    if (isfinite(rating.elo) && !isnan(rating.error))
        fprintf(out,
                "<line class=\"interval%s\" x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"50%%\" y2=\"50%%\"/>",
                isinf(rating.error) ? " open" : "", across(rating.elo - rating.error, reach),
                across(rating.elo + rating.error, reach));
    if (!isnan(rating.elo))
        fprintf(out, "<circle cx=\"%.2f%%\" cy=\"50%%\" r=\"5\"/>", across(rating.elo, reach));
    fputs("</svg></td>", out);
}

static void print_ratings(const Page *page) {
    FILE *out = page->out;
    double reach = 50;
    for (const Rating *each = page->league.ratings;
         each < page->league.ratings + page->plan->entrant_count; each++)
        if (isfinite(each->elo))
            reach = fmax(reach, fabs(each->elo) + (isfinite(each->error) ? each->error : 0));
    reach = 50 * ceil(reach / 50);
    fprintf(out,
            "<h2>Ratings</h2>\n<div class=\"wide\"><table "
            "id=\"ratings\">\n<tr><th>Engine</th><th>Elo</th><th>±</th>"
            "<th "
            "class=\"chart\"><span>−%.0f</span><span>0</span><span>%.0f</span></th><th>Score</"
            "th><th>Games</th>"
            "<th>Won</th><th>Lost</th><th>Drawn</th><th>Forfeits</th></tr>\n",
            reach, reach);
    for (int place = 0; place < page->plan->entrant_count; place++) {
        const Standing *standing = start_row(page, place);
        Rating rating = page->league.ratings[page->league.order[place]];
        Wdl score = standing->score;
        int forfeits = 0;
        for (Termination kind = 0; kind < TERMINATION_COUNT; kind++)
            forfeits += standing->forfeits[kind];
        print_figure(out, "%.0f", rating.elo);
        print_figure(out, "%.0f", rating.error);
        print_interval(out, rating, reach);
        print_figure(out, "%.1f%%", 100 * wdl_share(score));
        fprintf(out, "<td>%d</td><td>%d</td><td>%d</td><td>%d</td><td>%d</td></tr>\n",
                wdl_games(score), score.wins, score.losses, score.draws, forfeits);
    }
    fprintf(out, "</table></div>\n<p class=\"aside\">A bar is the 95%% interval. %s</p>\n",
            page->plan->entrant_count > 2
                ? "The ratings come from one fit of all games, with a mean of 0."
                : "Each engine is rated against the other.");
}

static void print_crosstable(const Page *page) {
    FILE *out = page->out;
    int count = page->plan->entrant_count;
    fputs("<h2>Crosstable</h2>\n<div class=\"wide\"><table id=\"crosstable\">\n<tr><th>Points "
          "against</th>",
          out);
    for (int place = 0; place < count; place++) fprintf(out, "<th>%d</th>", place + 1);
    for (int place = 0; place < count; place++) {
        fputs("</tr>\n", out);
        const Standing *standing = start_row(page, place);
        for (int other = 0; other < count; other++) {
            Wdl score = standing->against[page->league.order[other]];
            if (!wdl_games(score))
                fputs("<td></td>", out);
            else
                fprintf(out, "<td style=\"--share:%.2f\">%.10g/%d</td>", wdl_share(score),
                        wdl_points(score), wdl_games(score));
        }
    }
    fputs("</tr>\n</table></div>\n", out);
}

static void print_sprt(const Page *page) {
    static const char *const VERDICTS[] = {[SPRT_OPEN] = "There is no verdict",
                                           [SPRT_H0] = "H0 was accepted",
                                           [SPRT_H1] = "H1 was accepted"};
    const Totals *totals = page->totals;
    const Sprt *sprt = &page->plan->sprt;
    double lower = sprt_lower_bound(sprt), upper = sprt_upper_bound(sprt),
           pairs = fmax((double)totals->sprt_pairs, 1);
    double top = fmax(upper, totals->llr), bottom = fmin(lower, totals->llr);
    int last = (int)(totals->sprt_pairs >> totals->llr_halvings);
    for (int i = 0; i <= last; i++) {
        top = fmax(top, totals->llrs[i]);
        bottom = fmin(bottom, totals->llrs[i]);
    }
    double scale = CHART_HEIGHT / (top - bottom);
    fprintf(
        page->out,
        "<h2>Sequential test</h2>\n<p>%s after %lld pairs, at a log-likelihood ratio of %.2f.</p>\n"
        "<svg id=\"sprt\" viewBox=\"-4 -24 %d %d\" role=\"img\" aria-label=\"The ratio after each "
        "pair\">",
        VERDICTS[totals->verdict], totals->sprt_pairs, totals->llr, CHART_WIDTH + 8,
        CHART_HEIGHT + 48);
    const double levels[] = {upper, 0, lower};
    for (int i = 0; i < 3; i++)
        fprintf(page->out, "<path class=\"axis\" d=\"M0 %.1fh%d\"/>", (top - levels[i]) * scale,
                CHART_WIDTH);
    fprintf(page->out,
            "<text y=\"%.1f\">H1, %g Elo: %.2f</text><text y=\"%.1f\">H0, %g Elo: "
            "%.2f</text><polyline points=\"",
            (top - upper) * scale - 7, sprt->elo1, upper, (top - lower) * scale + 19, sprt->elo0,
            lower);
    for (int i = 0; i <= last; i++)
        fprintf(page->out, "%.1f,%.1f ", CHART_WIDTH * ldexp(i, totals->llr_halvings) / pairs,
                (top - totals->llrs[i]) * scale);
    fprintf(page->out, "%d,%.1f\"/></svg>\n", CHART_WIDTH, (top - totals->llr) * scale);
}

static void print_accuracy(const Page *page) {
    FILE *out = page->out;
    fputs("<h2>Accuracy</h2>\n<div class=\"wide\"><table "
          "id=\"accuracy\">\n<tr><th>Engine</th><th>Opening</th>"
          "<th>Middle game</th><th>Endgame</th><th>All</th><th>Unproven</th></tr>\n",
          out);
    for (int place = 0; place < page->plan->entrant_count; place++) {
        const Standing *standing = start_row(page, place);
        for (int phase = 0; phase <= GAME_PHASES; phase++) {
            Accuracy moves = phase < GAME_PHASES ? accuracy_of(standing->grades[phase])
                                                 : standing_accuracy(standing);
            double best = (double)moves.best / (double)moves.measured;
            if (moves.measured)
                fprintf(out, "<td style=\"--share:%.2f\">%.0f%% ", best, 100 * best);
            else
                fputs("<td>– ", out);
            if (moves.proven)
                fprintf(out, "<small>%.0f%%</small>",
                        100 * (double)moves.kept / (double)moves.proven);
            fputs("</td>", out);
        }
        fprintf(out, "<td>%lld</td></tr>\n", standing_accuracy(standing).unproven);
    }
    fputs("</table></div>\n<p class=\"aside\">The share of best moves and, in small type, of moves "
          "that kept the result. "
          "Each phase fills a third of the board.</p>\n",
          out);
}

static void print_games(const Page *page, const Gallery *gallery) {
    FILE *out = page->out;
    Geometry geometry = page->plan->geometry;
    fputs("<h2>Games</h2>\n", out);
    if (gallery_count(gallery) < page->totals->games)
        fprintf(out,
                "<p class=\"aside\">These are %d of the %d games: the first forfeits, and the "
                "latest of the others.</p>\n",
                gallery_count(gallery), page->totals->games);
    fprintf(out,
            "<div id=\"games\" data-width=\"%d\" data-height=\"%d\" data-connect=\"%d\">\n"
            "<div id=\"viewer\"><p id=\"players\"></p><div id=\"board\" role=\"img\"></div>\n<div "
            "id=\"steps\">"
            "<button type=\"button\" id=\"first\">Start</button><button type=\"button\" "
            "id=\"back\">Back</button>"
            "<button type=\"button\" id=\"forward\">Forward</button><button type=\"button\" "
            "id=\"last\">End</button>"
            "<button type=\"button\" id=\"deciding\">Deciding move</button></div>\n<p "
            "id=\"remark\" aria-live=\"polite\"></p></div>\n"
            "<div><input id=\"filter\" type=\"search\" placeholder=\"Filter by name or ending\" "
            "aria-label=\"Filter\">\n<ol id=\"list\">\n",
            geometry.width, geometry.height, geometry.connect);
    gallery_print(out, gallery, page->plan);
    fprintf(out, "</ol></div></div>\n<script type=\"module\">\n%s</script>\n</html>\n",
            report_script);
}

bool report_html_open(HtmlReport *report, const char *path, Error *error) {
    report->path = path;
    return !path || replacement_check(path, error);
}

void report_html_add(HtmlReport *report, const GameRecord *record) {
    if (report->path) gallery_add(&report->gallery, record);
}

bool report_html_write(HtmlReport *report, const Totals *totals, Error *error) {
    Replacement file;
    if (!report->path) return true;
    if (!replacement_open(&file, report->path, error)) return false;
    Page page = {file.out, totals, totals->plan, league_rate(totals)};
    print_heading(&page);
    print_ratings(&page);
    print_crosstable(&page);
    if (page.plan->sprt.enabled) print_sprt(&page);
    if (totals_are_judged(totals)) print_accuracy(&page);
    print_games(&page, &report->gallery);
    return replacement_commit(&file, error);
}

/* A stream cannot be replaced, so it gets only the last page. */
bool report_html_refresh(HtmlReport *report, const Totals *totals, Error *error) {
    Microseconds start = clock_now();
    if (!report->path || !totals->games || start < report->due || !path_is_regular(report->path))
        return true;
    bool ok = report_html_write(report, totals, error);
    report->due = start + REST_PER_WRITE * (clock_now() - start);
    return ok;
}
