"""Time the top page plus one's own rank, for the last of a million players.

    python -m benchmarks.leaderboard [--players 1000000] [--database sqlite]

Two real servers run with their default settings, one with a tenth of the players. One signed-in
client asks each in turn, over HTTP on loopback, so that both meet the same noise. The last page
is timed too. Targets: under 10 ms at the 95th percentile, and at most twice the smaller board's
time. Filling the databases takes a few minutes.
"""

import time
from contextlib import ExitStack, closing
from statistics import median, quantiles

from benchmarks.hosting import SCORES, TOP_PAGE, Connection, databases, filled_site, parser
from tests.support.server import running_server

ROUNDS, WARM_UP = 1000, 50


def measure(name: str, cluster: str, sizes: tuple[int, int]) -> None:
    with ExitStack() as stack:
        askers = {}
        sites = [stack.enter_context(filled_site(cluster, size, 1, workers=1)) for size in sizes]
        for players, site in zip(sizes, sites, strict=True):
            server = stack.enter_context(running_server(site.data_dir, site.env))
            connection = stack.enter_context(closing(Connection(server.port)))
            board = connection.ask(site.sessions[0], TOP_PAGE)
            tied_for_last = -(-players // SCORES)
            if (board["players"], board["own"]["rank"]) != (players, players - tied_for_last + 1):
                raise SystemExit(f"wrong rank: {board['own']} of {board['players']}")
            for page, path in (("top", TOP_PAGE), ("last", f"{TOP_PAGE}?page={board['pages']}")):
                askers[page, players] = (connection, site.sessions[0], path)

        times: dict[tuple[str, int], list[float]] = {key: [] for key in sorted(askers)}
        for _ in range(WARM_UP + ROUNDS):
            for key, (connection, session, path) in askers.items():
                start = time.perf_counter()
                connection.ask(session, path)
                times[key].append((time.perf_counter() - start) * 1000)

    slow = {key: quantiles(each[WARM_UP:], n=20)[-1] for key, each in times.items()}
    for (page, players), each in times.items():
        print(
            f"{name:11}{page:>4} page, {players:>9,} players: median {median(each[WARM_UP:]):.2f} "
            f"ms, 95th percentile {slow[page, players]:.2f} ms "
            f"({slow[page, players] / slow[page, sizes[0]]:.2f}× the smaller board's)"
        )


def main() -> None:
    options = parser(__doc__).parse_args()
    for name, cluster in databases(options.database):
        measure(name, cluster, (options.players // 10, options.players))


if __name__ == "__main__":
    main()
