import pytest
from estimator_behaviours import *  # noqa: F403


@pytest.fixture(scope="module")
def parameters():
    return lambda i, context: ()
