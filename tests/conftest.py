import logging

import pytest


@pytest.fixture(autouse=True)
def logged_errors():
    """Any ERROR record fails the test, unless the test takes it out of this list."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not records, "\n".join(map(logging.Formatter().format, records))
