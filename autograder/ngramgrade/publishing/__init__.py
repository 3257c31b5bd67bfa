"""Everything that is generated from the course, for students or for another machine."""
