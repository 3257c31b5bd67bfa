"""The lab notebook: generating it, marking it, and working with nbgrader."""
