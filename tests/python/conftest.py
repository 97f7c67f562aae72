import pytest


@pytest.fixture
def engine():
    import fourfold  # not above: `make test` loads this file too, and has no such package

    with fourfold.Engine() as engine:
        yield engine
