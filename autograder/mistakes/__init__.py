"""Known mistakes. Each function stands alone, but for imports, so it can go in a submission."""
