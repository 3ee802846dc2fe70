import pytest

from tests.ui.driver import Driver


@pytest.fixture
def driver():
    with Driver() as driver:
        yield driver
