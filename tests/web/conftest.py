import pytest


@pytest.fixture(scope="session")
def chromium():
    from browsing import launch  # here, since `make test` reads this file but has no Playwright

    with launch() as browser:
        yield browser


@pytest.fixture
def visit(chromium):
    """Opens the page. No test may end with an uncaught error, or with a request for anything."""
    from browsing import Visit

    visits = []

    def open_page(address="", **options):
        visits.append(Visit(chromium, address, **options))
        return visits[-1]

    yield open_page
    for each in visits:
        each.page.context.close()
    assert [fault for each in visits for fault in each.faults] == []
