import pytest
from estimator_behaviours import *  # noqa: F403


@pytest.fixture(scope="session")
def parameters():
    return lambda i, context: [(), (0.25,), (0.8,), (), (0.05,)][i % 5]
