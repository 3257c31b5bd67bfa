import pytest
from estimator_behaviours import *  # noqa: F403
from estimator_behaviours import queries
from support import agrees


@pytest.fixture(scope="session")
def parameters():
    return lambda i, context: weights(len(context) + 1, i)


def weights(order, i):
    shares = [(3 * n + 2 * i) % 7 + 1 for n in range(order)]
    kind = list if i % 2 else tuple
    return (kind(share / sum(shares) for share in shares),)


def test_zero_weights(student, seed):
    """Weights of 0 and 1."""
    asked = queries(seed, 3, "seen")[:4] + queries(seed, 3, "unseen context")
    corners = [[1, 0, 0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.5, 0.0, 0.5]]
    agrees(student, [(*query, lambdas) for query in asked for lambdas in corners])
