import resource

import pytest

from support.engine_client import EMULATOR
from support.paths import ENGINE


@pytest.fixture
def memory_cap():
    """A `preexec_fn` that leaves the engine 128 MiB of address space."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (128 << 20, 128 << 20))

    if EMULATOR or b"san_init" in ENGINE.read_bytes():
        pytest.skip("a sanitizer or an emulator needs far more address space")
    return cap
