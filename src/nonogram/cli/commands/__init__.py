"""One module a command. Each imports its heavy libraries only once it runs."""
