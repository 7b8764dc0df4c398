"""Keep the boards in step with the games. Every change to a player's standings locks the player."""

from collections import Counter
from collections.abc import Iterable

from django.db import connection, transaction

from nonogram.server import clock
from nonogram.server.models import ALL_TIME, Game, Player, Standing, Tally

_FIGURES = ("score", "milliseconds", "mistakes", "finished_at")


def lock(player: Player) -> bool:
    """Wait for other changes to this player to end. False if they are banned or deleted."""
    rows = Player.objects.select_for_update().filter(pk=player.pk)
    return any(rows.values_list("is_active", flat=True))


def enter(game: Game) -> None:
    """Put a new game on the boards where it is its player's best. The caller holds the lock."""
    old = list(
        Standing.objects.filter(player=game.player_id, size=game.size, week__in=_weeks(game))
    )
    _replace(old, _best([*old, *_standings_for(game)]))


@transaction.atomic
def review(player: Player) -> None:
    """Work a player's standings out again, after a ban or a change to a game's status."""
    games = player.games.filter(status=Game.Status.COUNTED).defer("log")
    offered = [each for game in games for each in _standings_for(game)] if lock(player) else []
    _replace(list(player.standings.all()), _best(offered))


@transaction.atomic
def set_status(game: Game, status: Game.Status) -> None:
    lock(game.player)
    game.status = status
    game.save(update_fields=["status"])
    review(game.player)


@transaction.atomic
def withdraw(player: Player) -> None:
    lock(player)
    _replace(list(player.standings.all()), [])


@transaction.atomic
def rebuild() -> None:
    """Work out every board from the games, inside the database."""
    figures = ", ".join(_FIGURES)
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM nonogram_standing")
        cursor.execute("DELETE FROM nonogram_tally")
        for week in (str(ALL_TIME), f"(finished_at - ({clock.start_of(1)})) / {clock.WEEK} + 1"):
            cursor.execute(f"""
                INSERT INTO nonogram_standing (size, week, player_id, game_id, {figures})
                SELECT size, week, player_id, id, {figures} FROM (
                    SELECT size, week, player_id, id, {figures}, ROW_NUMBER() OVER (
                        PARTITION BY player_id, size, week ORDER BY score DESC, milliseconds, id
                    ) AS place FROM (
                        SELECT size, {week} AS week, player_id, game.id, {figures}
                        FROM nonogram_game game JOIN nonogram_player player ON player.id = player_id
                        WHERE status = {Game.Status.COUNTED.value} AND is_active
                    ) counted
                ) placed WHERE place = 1
            """)
        for width in (1, Tally.BAND):
            cursor.execute(f"""
                INSERT INTO nonogram_tally (size, week, width, lowest, players)
                SELECT size, week, {width}, score / {width} * {width}, COUNT(*)
                FROM nonogram_standing GROUP BY 1, 2, 4
            """)


def _weeks(game: Game) -> tuple[int, int]:
    return ALL_TIME, clock.week_of(game.finished_at)


def _standings_for(game: Game) -> list[Standing]:
    figures = {name: getattr(game, name) for name in _FIGURES}
    return [
        Standing(size=game.size, week=week, player_id=game.player_id, game_id=game.pk, **figures)
        for week in _weeks(game)
    ]


def _best(standings: Iterable[Standing]) -> list[Standing]:
    best: dict[tuple[int, int], Standing] = {}
    for each in sorted(standings, key=lambda each: (-each.score, each.milliseconds, each.game_id)):
        best.setdefault((each.size, each.week), each)
    return list(best.values())


def _replace(old: list[Standing], new: list[Standing]) -> None:
    kept = {(each.week, each.game_id) for each in old} & {(each.week, each.game_id) for each in new}
    leaving = [each for each in old if (each.week, each.game_id) not in kept]
    arriving = [each for each in new if (each.week, each.game_id) not in kept]
    if leaving:
        Standing.objects.filter(pk__in=[each.pk for each in leaving]).delete()
    Standing.objects.bulk_create(arriving)

    changes = Counter(band for each in arriving for band in _bands(each))
    changes.subtract(band for each in leaving for band in _bands(each))
    # Always in one order, so that two players' changes cannot deadlock.
    if rows := [(*band, change) for band, change in sorted(changes.items()) if change]:
        with connection.cursor() as cursor:
            cursor.executemany(
                """INSERT INTO nonogram_tally (size, week, width, lowest, players)
                VALUES (%s, %s, %s, %s, %s) ON CONFLICT (size, week, width, lowest)
                DO UPDATE SET players = nonogram_tally.players + excluded.players""",
                rows,
            )


def _bands(standing: Standing) -> list[tuple[int, int, int, int]]:
    return [
        (standing.size, standing.week, width, standing.score // width * width)
        for width in (1, Tally.BAND)
    ]
