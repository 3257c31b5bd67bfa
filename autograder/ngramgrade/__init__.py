"""The instructor's tool: builds, releases and grades the ngramlab assignment."""
