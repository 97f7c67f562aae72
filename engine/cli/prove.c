#include "cli/prove.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>

#include "base/system.h"
#include "cli/progress.h"
#include "cli/prove_report.h"
#include "cli/usage.h"
#include "game/geometry.h"
#include "import/position_list.h"
#include "proof/certificate.h"
#include "proof/check.h"
#include "proof/top.h"
#include "proof/work.h"

typedef enum { RUN, PLAN, WORK, STATUS, CHECK, CERTIFY, BOOK } ProveAction;
static const char *const ACTIONS[] = {"run",   "plan",    "work", "status",
                                      "check", "certify", "book", NULL};
static const char *const FLAGS_OF[] = {
    [RUN] =
        "--size --connect --moves --jobs --job-nodes --seconds --sample --seed --threads --hash",
    [PLAN] = "--size --connect --moves --jobs --job-nodes --seconds --threads --hash",
    [WORK] = "--shard --job-nodes --seconds --sample --seed --threads --hash",
    [STATUS] = "",
    [CHECK] = "--shard --sample --seed --threads --hash",
    [CERTIFY] = "--threads --hash",
    [BOOK] = "--plies --threads --hash",
};

static const char INTRODUCTION[] =
    "Usage: " PROGRAM_NAME " prove run|plan|work|status|check|certify DIR [OPTION...]\n"
    "       " PROGRAM_NAME " prove check CERTIFICATE\n"
    "       " PROGRAM_NAME " prove book DIR FILE [OPTION...]\n"
    "\n"
    "Proves who wins, in jobs that survive a crash and can share a cluster.\n"
    "  run      repeats plan and work on this machine\n"
    "  plan     takes in the finished jobs and lists the next ones\n"
    "  work     does the listed jobs, or a shard of them\n"
    "  status   shows the progress and an estimate of what is left\n"
    "  check    has a separate checker go through the whole proof, or a certificate\n"
    "  certify  prints the certificate that check would read\n"
    "  book     adds the top of the proof to a book, to play from\n"
    "The board is given once, and DIR remembers it.\n";
static const char EXAMPLES[] = "  " PROGRAM_NAME " prove run 8x5 --size 8x5\n"
                               "  " PROGRAM_NAME " prove check 8x5 --sample 10\n"
                               "  " PROGRAM_NAME " prove plan 9x5 --size 9x5\n"
                               "  " PROGRAM_NAME " prove work 9x5 --shard 1/2\n";

typedef struct {
    Engine *engine;
    const char *path, *book_path, *moves;
    Geometry geometry; /* zero where it is not given */
    int hash, plies;
    long long seed;
    Effort effort;
    Microseconds time;
    LongProof proof;
} Command;

static bool read_seconds(const Flag *flag, const Clause *clause, Error *error) {
    char *end;
    double seconds = strtod(*clause->words, &end);
    if (*end || !(seconds >= 0.001 && seconds <= 1e8))
        return flag_refuse(clause, "a number from 0.001 to 100000000", error);
    *(Microseconds *)flag->target = (Microseconds)(seconds * SECOND);
    return true;
}

static Signals signals;

static void stop(int number UNUSED) { atomic_store(&signals.stop, true); }

static void stop_after(Microseconds time) {
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = stop, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {time / SECOND, time % SECOND}}, NULL);
}

/* What is not given comes from the directory, or else is the empty standard board. */
static bool find_root(const Command *command, Route *root, Error *error) {
    Route old;
    if (!folder_peek(command->path, &old)) route_follow(&old, STANDARD_GEOMETRY, "-");
    Geometry geometry = command->geometry.width ? command->geometry : old.board.geometry;
    geometry.connect = (command->geometry.connect ? command->geometry : old.board.geometry).connect;
    if (!command->moves && geometry_equals(geometry, old.board.geometry)) {
        *root = old;
        return true;
    }
    const char *moves = command->moves ? command->moves : "startpos";
    Imported position;
    if (!position_from_argument(&position, moves, (TextDialect){.geometry = geometry}, error))
        return error_prefix(error, "--moves");
    const Game *game = &position.game;
    if (game->start.ply) return error_set(error, "--moves needs the moves from the empty board");
    route_follow(root, geometry, "-");
    for (int i = 0; i < game->length; i++) route_play(root, game->moves[i]);
    return true;
}

/* A proof leans on no book. */
static bool prepare_engine(const Command *command, Error *error) {
    engine_use_book(command->engine, false);
    return engine_set_hash(command->engine, command->hash, error) &&
           engine_set_threads(command->engine, command->effort.threads, error);
}

static bool advance(Command *command, ProveAction action, Error *error) {
    if (!prepare_engine(command, error)) return false;
    Workshop shop = {&command->proof, command->engine, &command->effort, error};
    progress_start("job");
    bool ok = (action == RUN ? proof_run : action == PLAN ? proof_plan : proof_work)(&shop);
    progress_finish();
    return ok;
}

static bool certify(void *context, FILE *out, Error *error) {
    Command *command = context;
    size_t quarter_of_hash = (size_t)command->hash << 18;
    progress_start("job");
    bool ok = prepare_engine(command, error) &&
              certificate_write(&command->proof, command->engine, &command->effort, quarter_of_hash,
                                out, error);
    progress_finish();
    return ok;
}

static CheckScope scope_of(const Command *command) {
    const Effort *effort = &command->effort;
    return effort->sample < 0 && effort->shard.count == 1 ? CHECK_WHOLE : CHECK_SAMPLE;
}

static bool check_proof(Command *command, Error *error) {
    JobChoice jobs = certificate_choose_jobs(&command->proof, &command->effort);
    CheckReport report;
    if (!check_stream(certify, command, command->path, scope_of(command), &report, error))
        return false;
    check_report_print(&report);
    if (report.scope == CHECK_WHOLE) return true;
    const char *part = command->effort.sample < 0 ? "shard" : "sample";
    printf("this was a %s: the top of the tree and %lld of %lld jobs\n%s holds\n", part,
           jobs.wanted, jobs.all, part);
    return true;
}

/* A certificate has no jobs to choose from, so even a sample of it is all of it. */
static bool check_file(const Command *command, Error *error) {
    const char *path = command->path;
    if (command->effort.shard.count > 1)
        return error_set(error, "--shard needs a proof's folder, and %s is none", path);
    FILE *in = strcmp(path, "-") == 0 ? stdin : fopen(path, "r");
    if (!in) return error_set(error, "cannot read %s: %s", path, strerror(errno));
    CheckReport report;
    bool holds = checker_run(in, CHECK_WHOLE, &report);
    fclose(in);
    if (!holds) return error_set(error, "%s is refused: %s", path, report.flaw);
    report.scope = scope_of(command);
    check_report_print(&report);
    if (report.scope == CHECK_SAMPLE) puts("sample holds");
    return true;
}

static void lose_reader(void *context UNUSED) {
    system_fail("cannot write the certificate: %s", strerror(EPIPE));
}

static bool act_on_proof(Command *command, ProveAction action, Error *error) {
    if (action >= CHECK && tree_result(&command->proof.tree) == RESULT_NONE)
        return error_set(error, "the proof in %s is not finished", command->path);
    if (action == CHECK) return check_proof(command, error);
    if (action == BOOK)
        return prepare_engine(command, error) &&
               top_write_book(&command->proof, command->engine, command->plies, command->book_path,
                              error);
    if (action == CERTIFY) {
        system_watch_output(lose_reader, NULL);
        return certify(command, stdout, error);
    }
    if (action != STATUS && !advance(command, action, error)) return false;
    if (action != WORK) report_status(&command->proof);
    return true;
}

static bool act(Command *command, ProveAction action, Error *error) {
    struct stat file;
    if (action == CHECK && (stat(command->path, &file) < 0 || !S_ISDIR(file.st_mode)))
        return check_file(command, error);
    Route root;
    bool may_begin = action == RUN || action == PLAN;
    if (may_begin && !find_root(command, &root, error)) return false;
    char writer[32] = "main";
    if (action == WORK)
        snprintf(writer, sizeof writer, "shard-%d", command->effort.shard.index + 1);
    bool ok = proof_open(&command->proof, command->path, may_begin ? &root : NULL, writer, error) &&
              act_on_proof(command, action, error);
    proof_close(&command->proof);
    return ok;
}

static bool check_usage(const Flag *flags, int action, char **operands, Error *error) {
    if (action < 0)
        return error_set(error, "expected run, plan, work, status, check, certify or book");
    for (const Flag *flag = flags; flag->read; flag++)
        if (flag->given && !strstr(FLAGS_OF[action], flag->name))
            return error_set(error, "%s is not for %s", flag->name, ACTIONS[action]);
    if (action == BOOK)
        return (operands[1] && operands[2] && !operands[3]) ||
               error_set(error, "book takes a DIR and a FILE");
    return (operands[1] && !operands[2]) || error_set(error, "%s takes one DIR", ACTIONS[action]);
}

int prove_run(Engine *engine, int argc, char **argv) {
    Command command = {.engine = engine, .hash = 1024, .seed = clock_now()};
    Effort *effort = &command.effort;
    *effort = (Effort){.jobs = 64,
                       .job_nodes = 1000000000,
                       .threads = 1,
                       .shard.count = 1,
                       .sample = -1,
                       .signals = &signals,
                       .listener = progress_update};
    Usage usage = {
        INTRODUCTION, EXAMPLES,
        .flags = {
            {"--size", "WxH", "the board (default 7x6)", FLAG_SIZE(&command.geometry)},
            {"--connect", "N", "the length of a line (default 4)", FLAG_CONNECT(&command.geometry)},
            {"--moves", "GAME", "start from the position after these", FLAG_TEXT(&command.moves)},
            {"--jobs", "N",
             "plan: list about N jobs (default 64)\n"
             "run: split a job that takes an Nth of the work so far",
             FLAG_INT(&effort->jobs, 1, INT32_MAX)},
            {"--job-nodes", "N", "split a job that needs more (default 1000000000)",
             FLAG_LONG(&effort->job_nodes, 1, 100000000000000)},
            {"--shard", "K/N", "work, check: only the Kth of N parts", FLAG_SHARD(&effort->shard)},
            {"--seconds", "S", "stop after this time", FLAG_WITH(read_seconds, &command.time)},
            {"--sample", "N",
             "check: the top of the tree and N random jobs\n"
             "run, work: N random jobs of each ply, for an estimate",
             FLAG_LONG(&effort->sample, 0, INT32_MAX)},
            {"--seed", "N", "which ones (default: others each time)",
             FLAG_LONG(&command.seed, 0, INT32_MAX)},
            {"--plies", "N", "book: also find the winning moves of jobs up to ply N",
             FLAG_INT(&command.plies, 0, MAX_CELLS)},
            {"--threads", "N", "default 1", FLAG_INT(&effort->threads, 1, MAX_THREADS)},
            {"--hash", "MIB", "the most that the table grows to (default 1024)",
             FLAG_INT(&command.hash, 1, MAX_HASH_MIB)},
        }};
    char **operands = usage_parse(&usage, argc, argv);
    int action = *operands ? text_index(ACTIONS, *operands) : -1;
    Error error;
    if (!check_usage(usage.flags, action, operands, &error)) return usage_refuse(argv[0], &error);
    command.path = operands[1];
    command.book_path = operands[2];
    effort->seed = command.seed;
    stop_after(command.time);
    if (!act(&command, action, &error)) system_fail("%s", error.text);
    return EXIT_SUCCESS;
}
