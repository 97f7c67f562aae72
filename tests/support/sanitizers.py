"""Collects what the sanitizers report, from every process that a test starts."""

from support.paths import ENGINE


def is_sanitized():
    program = ENGINE.read_bytes()
    return b"__asan_init" in program or b"__tsan_init" in program


def report_settings(folder):
    """The environment under which each report becomes a file in `folder`."""
    shared = f"log_path='{folder}/report'"
    # With gcc, UBSan writes to standard error whatever it is told. So it aborts, and ASan files
    # the stack.
    return {
        "ASAN_OPTIONS": f"{shared}:handle_abort=1:detect_stack_use_after_return=1",
        "UBSAN_OPTIONS": f"{shared}:abort_on_error=1",
        "TSAN_OPTIONS": f"{shared}:halt_on_error=1:atexit_sleep_ms=0",
    }


def take_reports(folder):
    """The text of the reports so far, whose files it removes."""
    text = ""
    for report in sorted(folder.iterdir()):
        text += report.read_text(errors="replace")
        report.unlink()
    return text
