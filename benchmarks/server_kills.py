"""Kill the server outright under concurrent uploads, and look for lost or doubled games.

    python -m benchmarks.server_kills [--players 1000000] [--database sqlite] [--kills 20]

Eight players upload 15×15 games without pause. At a random moment the server and its two workers
get SIGKILL, and it is started again. As the game's queue does, a player sends a game again only
if it got no answer. At the end each player's data download must hold every acknowledged game
exactly once, and the board must show their best and count each player once. Exits with 1 if not.
Filling the databases takes a few minutes.
"""

import json
import random
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field

from benchmarks.hosting import TOP_PAGE, Connection, databases, filled_site, parser, upload_bodies
from tests.support.server import running_server

UPLOADERS, GAMES_PER_KILL = 8, 100


@dataclass
class Uploader:
    session: str
    waiting: bytes | None = None
    acknowledged: list[str] = field(default_factory=list)

    def send(self, port: int, bodies: Iterator[bytes], progress: threading.Semaphore) -> None:
        """Upload until the server dies or the games run out."""
        with suppress(OSError), closing(Connection(port)) as connection:
            while body := self.waiting or next(bodies, None):
                self.waiting = body
                [result] = connection.ask(self.session, "/api/v1/games", body)["results"]
                if result["status"] != "accepted":
                    raise SystemExit(f"a game was not accepted: {json.dumps(result)}")
                self.acknowledged.append(result["id"])
                self.waiting = None
                progress.release()


def measure(name: str, cluster: str, players: int, kills: int, games: list[bytes]) -> int:
    chance, bodies, cut_off = random.Random(1), iter(games), 0
    with filled_site(cluster, players, UPLOADERS, workers=2) as site:
        uploaders = [Uploader(session) for session in site.sessions]
        for _ in range(kills):
            with (
                running_server(site.data_dir, site.env, killable=True) as server,
                ThreadPoolExecutor(UPLOADERS) as pool,
            ):
                progress = threading.Semaphore(0)
                sending = [
                    pool.submit(each.send, server.port, bodies, progress) for each in uploaders
                ]
                is_busy = all(progress.acquire(timeout=60) for _ in range(chance.randint(10, 50)))
                time.sleep(chance.uniform(0, 0.02))
                server.kill()
            for each in sending:
                each.result()
            if not is_busy:
                raise SystemExit("the uploads stopped before the kill")
            cut_off += sum(each.waiting is not None for each in uploaders)

        lost = doubled = wrong = 0
        with (
            running_server(site.data_dir, site.env) as server,
            closing(Connection(server.port)) as connection,
        ):
            for each in uploaders:
                each.send(server.port, iter(()), threading.Semaphore())
                stored = connection.ask(each.session, "/accounts/data/")["games"]
                times = Counter(game["upload_id"] for game in stored)
                lost += sum(times[id_] == 0 for id_ in each.acknowledged) + bool(each.waiting)
                doubled += len(stored) - len(times)
                board = connection.ask(each.session, TOP_PAGE)
                best = max(game["score"] for game in stored)
                wrong += (board["own"]["score"], board["players"]) != (best, players)
    print(
        f"{name}: {kills} kills cut off {cut_off} uploads. Of "
        f"{sum(len(each.acknowledged) for each in uploaders):,} games acknowledged, {lost} were "
        f"lost and {doubled} counted twice; {wrong} standings were wrong."
    )
    return lost + doubled + wrong


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--kills", type=int, default=20)
    options = arguments.parse_args()
    games = upload_bodies(options.kills * GAMES_PER_KILL)
    faults = sum(
        measure(name, cluster, options.players, options.kills, games)
        for name, cluster in databases(options.database)
    )
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
