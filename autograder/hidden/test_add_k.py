import pytest
from estimator_behaviours import *  # noqa: F403


@pytest.fixture(scope="session")
def parameters():
    return lambda i, context: [(0.25,), (3,), (0.001,), (1.5,), (1e-9,)][i % 5]
