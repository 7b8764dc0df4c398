"""Read a leaderboard, in a time that does not grow with the number of players.

This is plain SQL because building these queries through the ORM takes longer than running them.
"""

from dataclasses import dataclass
from typing import Any

from django.db import connection
from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12.

from nonogram.server.models import ALL_TIME, Player, Tally

PAGE_SIZE = 25
_FIGURES = "score, milliseconds, mistakes, finished_at, game_id"
_BOARD = "size = %(size)s AND week = %(week)s"


class Entry(TypedDict):
    rank: int
    name: str
    score: int
    milliseconds: int
    mistakes: int
    finished_at: int
    game: int


@dataclass(frozen=True)
class Board:
    size: int
    week: int = ALL_TIME

    def players(self) -> int:
        [(total,)] = self._rows(
            f"SELECT SUM(players) FROM nonogram_tally WHERE {_BOARD} AND width = {Tally.BAND}"
        )
        return int(total or 0)

    def page(self, number: int) -> list[Entry]:
        """Pages count from 1. Equal scores share a rank, and the faster is listed first."""
        first = (number - 1) * PAGE_SIZE
        highest, above = self._seek(first) if first else (2**31 - 1, 0)
        rows = self._rows(
            f"""SELECT name, {_FIGURES} FROM (
                SELECT player_id, {_FIGURES} FROM nonogram_standing
                WHERE {_BOARD} AND score <= %(highest)s
                ORDER BY score DESC, milliseconds, game_id LIMIT {PAGE_SIZE} OFFSET %(tied)s
            ) page JOIN nonogram_player ON nonogram_player.id = player_id
            ORDER BY score DESC, milliseconds, game_id""",
            highest=highest,
            tied=first - above,
        )
        entries: list[Entry] = []
        rank = above + 1
        for place, row in enumerate(rows, first + 1):
            if entries and row[1] < entries[-1]["score"]:
                rank = place
            entries.append(_entry(rank, *row))
        return entries

    def entry_of(self, player: Player) -> Entry | None:
        above = f"SELECT COALESCE(SUM(players), 0) FROM nonogram_tally WHERE {_BOARD}"
        rows = self._rows(
            f"""SELECT 1 + ({above} AND width = {Tally.BAND} AND lowest > score) + (
                {above} AND width = 1 AND lowest > score
                AND lowest < (score / {Tally.BAND} + 1) * {Tally.BAND}
            ), {_FIGURES} FROM nonogram_standing WHERE player_id = %(player)s AND {_BOARD}""",
            player=player.pk,
        )
        return _entry(rows[0][0], player.name, *rows[0][1:]) if rows else None

    def _seek(self, place: int) -> tuple[int, int]:
        """The score at a place counted from 0, and how many players have a higher one."""
        above, lowest, beyond = 0, 0, 2**31 - 1
        for width in (Tally.BAND, 1):
            bands = self._rows(
                f"""SELECT lowest, players FROM nonogram_tally WHERE {_BOARD} AND width = {width}
                AND lowest >= %(lowest)s AND lowest < %(beyond)s ORDER BY lowest DESC""",
                lowest=lowest,
                beyond=beyond,
            )
            for start, players in bands:
                if above + players > place:
                    lowest, beyond = start, start + width
                    break
                above += players
            else:
                return 0, above  # Past the end: no score is as low.
        return lowest, above

    def _rows(self, query: str, **values: int) -> list[tuple[Any, ...]]:
        with connection.cursor() as cursor:
            cursor.execute(query, {"size": self.size, "week": self.week, **values})
            return list(cursor.fetchall())


def _entry(rank: int, name: str, *figures: int) -> Entry:
    score, milliseconds, mistakes, finished_at, game = figures
    return Entry(
        rank=rank,
        name=name,
        score=score,
        milliseconds=milliseconds,
        mistakes=mistakes,
        finished_at=finished_at,
        game=game,
    )
