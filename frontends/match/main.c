/* fourfold-match: engine against engine. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/path.h"
#include "base/program.h"
#include "base/version.h"
#include "common/children.h"
#include "common/output.h"
#include "match/compliance.h"
#include "match/file_check.h"
#include "match/merge.h"
#include "match/runner.h"
#include "match/suite.h"

static const char HELP[] =
    "Usage: fourfold-match -engine SETTING... -engine SETTING... [FLAG...]\n"
    "       fourfold-match -merge FILE... [-judge] [OUTPUT...]\n"
    "       fourfold-match -engine SETTING... -suite FILE | -compliance\n"
    "\n"
    "Plays Connect Four engines against each other, each opening from both sides.\n"
    "\n"
    "Settings, after -engine, -each (for all engines) or -judge:\n"
    "  cmd=PROGRAM  arg=WORD     what to run (default: fourfold-engine)\n"
    "  args='A B'  dir=FOLDER    several arguments; its working directory\n"
    "  restart=on|off            a new process for each game (default off)\n"
    "  name=NAME  option.X=Y     its name in the results; an option to set\n"
    "  tc=BASE+INC  st=SECONDS   a clock (default 2+0.05), or a time per move\n"
    "  first=SECONDS             the time for its first move\n"
    "  depth=N  nodes=N          other limits\n"
    "  timemargin=MS             allowed overstep (default 0; 200 with st=)\n"
    "  timeout=SECONDS           the wait for an answer that no clock limits\n"
    "  proto=uci|ugi  notation=digits|letters|drops  fen=no  clock=movetime\n"
    "                            what the engine understands\n"
    "  proto=codingame|kaggle    a bot as it is submitted there, with that site's times\n"
    "  board=yes  python=PROGRAM a CodinGame bot may get openings; what runs an agent\n"
    "\n"
    "Flags:\n"
    "  -games N  -rounds N       each pairing plays games x rounds (default 2 x 1)\n"
    "  -tournament roundrobin|gauntlet\n"
    "  -size WxH  -connect N     the board (default 7x6) and the winning line (4)\n"
    "  -swap 1|3                 the second player may swap after so many discs\n"
    "  -concurrency N            games at a time\n"
    "  -use-affinity [CPUS]      bind each of them to processors of its own\n"
    "  -openings file=FILE [order=random] [plies=N] [start=N] [seed=N] [FILTER]\n"
    "  -openings plies=N [seed=N] [FILTER]\n"
    "                            PGN, moves or FENs from a file, or random moves\n"
    "    balanced=yes  drawn=yes filters: even after a short search; proven draws\n"
    "  -sprt elo0=A elo1=B [alpha=0.05] [beta=0.05] [model=normalized]\n"
    "  -judge [SETTING...]       compare every move with perfect play\n"
    "  -pgnout FILE              append the games; the state goes to FILE.state\n"
    "  -jsonout FILE  -log FILE  the results; the engines' traffic\n"
    "  -htmlout FILE             a page with the results and the games\n"
    "  -event NAME  -site NAME   for the PGN and the page\n"
    "  -state FILE  -resume      where finished games are kept; carry on from there,\n"
    "                            also with more rounds or engines\n"
    "  -shard K/N                play the Kth of N parts, to be joined by -merge\n"
    "  -merge FILE...            one table of shards, matches and PGN files\n"
    "  -suite FILE               no games: the judge scores answers to positions\n"
    "  -compliance               no games: try each engine on the protocol\n"
    "  -ratinginterval N         when piped, print a line every N games\n"
    "  -srand N, -repeat, -recover, --help, --version\n"
    "\n"
    "Examples:\n"
    "  fourfold-match -engine depth=8 -engine depth=4 -openings plies=4 -rounds 50\n"
    "  fourfold-match -engine cmd=./new -engine cmd=./old -each tc=1+0.01 \\\n"
    "      -openings plies=6 -rounds 5000 -sprt elo0=0 elo1=10 -pgnout test.pgn -resume\n";

/* On Linux, opening /dev/stdout gives a redirected stream a second position in its file. The two
 * writers would overwrite each other, unless both append. */
static void share_standard_streams(const char *path) {
    if (!path || path_is_regular(path)) return;
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
        if (lseek(stream, 0, SEEK_CUR) >= 0)
            fcntl(stream, F_SETFL, fcntl(stream, F_GETFL) | O_APPEND);
}

static bool perform(const MatchOptions *options, Error *error) {
    share_standard_streams(options->pgn_path);
    share_standard_streams(options->json_path);
    share_standard_streams(options->html_path);
    share_standard_streams(options->log_path);
    switch (options->task) {
    case TASK_PLAY:
        return runner_play_match(options, error);
    case TASK_MERGE:
        return merge_files(options, error);
    case TASK_SUITE:
        return suite_run(options, error);
    case TASK_COMPLIANCE:
        return compliance_run(options, error);
    case TASK_HELP:
        fputs(HELP, stdout);
        break;
    case TASK_VERSION:
        puts("fourfold-match " FOURFOLD_VERSION);
        break;
    }
    return true;
}

int main(int argc, char **argv) {
    static MatchOptions options;
    Error error;
    if (!options_parse(&options, argc, argv, &error) || !file_check_outputs(&options, &error)) {
        fprintf(stderr, "fourfold-match: %s\nTry 'fourfold-match --help'.\n", error.text);
        return EXIT_USAGE;
    }
    if (children_init("fourfold-match", &error) && perform(&options, &error) &&
        output_check(&error))
        return EXIT_SUCCESS;
    output_flush();
    fprintf(stderr, "fourfold-match: %s\n", error.text);
    if (children_caught_signal()) program_raise(children_caught_signal());
    return EXIT_FAILURE;
}
