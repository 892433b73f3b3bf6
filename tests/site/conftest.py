import pytest

from wk.site.current import current_site


@pytest.fixture(scope="session")
def site():
    return current_site()
