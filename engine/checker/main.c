/* fourfold-check: the checker as a program of its own. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "checker/checker.h"

#define NAME "fourfold-check"

enum { EXIT_USAGE = 2 };

static const char HELP[] =
    "Usage: " NAME " [FILE]\n"
    "\n"
    "Checks a certificate: a Connect Four strategy, written out against every defence.\n"
    "Without FILE, or with -, it reads stdin. If the whole certificate holds, the last\n"
    "line is 'result first', 'result second' or 'result draw'.\n"
    "\n"
    "Options:\n"
    "  -h, --help  print this help\n"
    "  --version   print which version of certificates it reads\n"
    "\n"
    "Examples:\n"
    "  fourfold-engine prove certify 6x4 | " NAME "\n"
    "\n"
    "Exit status: 0 the certificate holds, 1 it is refused or unreadable, 2 wrong usage.";

static int fail(const char *what, const char *verdict, const char *cause) {
    fprintf(stderr, NAME ": %s %s: %s\n", what, verdict, cause);
    return EXIT_FAILURE;
}

static int check(const char *path) {
    bool is_stdin = strcmp(path, "-") == 0;
    FILE *in = is_stdin ? stdin : fopen(path, "r");
    if (!in) return fail("cannot read", path, strerror(errno));
    CheckReport report;
    bool holds = checker_run(in, CHECK_WHOLE, &report);
    fclose(in);
    if (!holds) return fail(is_stdin ? "the input" : path, "is refused", report.flaw);
    check_report_print(&report);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    signal(SIGPIPE, SIG_IGN);
    const char *word = argc > 1 ? argv[1] : "-";
    int status = EXIT_SUCCESS;
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        puts(HELP);
    } else if (strcmp(word, "--version") == 0) {
        puts(NAME " for '" CERTIFICATE_TITLE "'");
    } else if (argc > 2 || (word[0] == '-' && word[1])) {
        fputs(NAME ": expected one FILE and no option; try '" NAME " --help'\n", stderr);
        return EXIT_USAGE;
    } else {
        status = check(word);
    }
    return fflush(stdout) == 0 && !ferror(stdout)
               ? status
               : fail("cannot write", "the output", strerror(errno));
}
