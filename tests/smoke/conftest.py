"""Checks that `make test` leaves out: pytest runs a file here only when it is named."""

collect_ignore_glob = ["*.py"]
