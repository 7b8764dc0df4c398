"""The server: the game's files, accounts, leaderboards and the API."""
