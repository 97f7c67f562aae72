import os
import resource

import pytest

from support.paths import ENGINE
from support.sanitizers import is_sanitized, report_settings, take_reports


@pytest.fixture(scope="session", autouse=True)
def report_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sanitizers")
    os.environ.update(report_settings(folder))
    yield folder
    fail_on_reports(folder)


@pytest.fixture(autouse=True)
def no_sanitizer_report(report_folder):
    """A test may expect a failure, or never see the status of a frontend's engine."""
    yield
    fail_on_reports(report_folder)


def fail_on_reports(folder):
    if reports := take_reports(folder):
        pytest.fail(reports, pytrace=False)


@pytest.fixture
def plain_build():
    """For a test that caps memory, preloads a library or needs the usual speed."""
    is_emulated = ENGINE.read_bytes().startswith(b"#!")
    if is_emulated or is_sanitized():
        pytest.skip("a sanitizer or an emulator needs vast address space and its own allocator")


@pytest.fixture
def memory_cap(plain_build):
    """A `preexec_fn` that leaves the engine 128 MiB of address space."""
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (128 << 20, 128 << 20))
