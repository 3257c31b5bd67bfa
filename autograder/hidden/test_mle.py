import pytest
from estimator_behaviours import *  # noqa: F403


@pytest.fixture(scope="session")
def parameters():
    return lambda i, context: ()
