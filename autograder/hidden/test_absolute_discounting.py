import pytest
from estimator_behaviours import *  # noqa: F403


@pytest.fixture(scope="session")
def parameters():
    return lambda i, context: [(0.7,), (0.35,), (1,), (0.05,), (0.9,)][i % 5]
