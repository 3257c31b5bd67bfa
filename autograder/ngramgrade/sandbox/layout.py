"""The folders of a site. No machine has these names at its root, where a jail puts them."""

GIVEN = "site-given"  # The package without its task modules, and the corpora.
LIBRARIES = "site-libraries"  # A link to each module that may be imported.
WORK = "site-work"  # A scratch folder for each worker.
