import pytest
from estimator_behaviours import *  # noqa: F403


@pytest.fixture
def parameters():
    return lambda i, context: ()
