"""The work behind api/studio.py. It happens in a child process, never in the server."""
