from evaluation_behaviours import *  # noqa: F403
