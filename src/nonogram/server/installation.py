"""Bring a data folder and its database up to date. Every command that needs them starts here."""

import logging
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import django
from django.core.files import locks
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from nonogram.server import copies
from nonogram.server.config import Config, ConfigError, load

log = logging.getLogger(__name__)
BACKUPS = "backups"
_MIGRATION_LOCK = int.from_bytes(b"nonogram")


def configure(data_dir: Path | None) -> Config:
    """Read the settings. Workers and Django find the same ones in the environment."""
    data_dir = data_dir or load(os.environ).data_dir
    os.environ["NONOGRAM_DATA_DIR"] = str(data_dir.expanduser().resolve())
    os.environ["DJANGO_SETTINGS_MODULE"] = "nonogram.server.settings"
    return load(os.environ)


def prepare(config: Config, *, to_serve: bool = False) -> None:
    """Create what is missing, start Django and migrate. Several servers may do so at once."""
    if config.database and not find_spec("psycopg"):
        raise ConfigError("DATABASE_URL needs the PostgreSQL driver: pip install '.[postgres]'")
    with using(config.data_dir):
        config.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (config.data_dir / "lock").open("ab") as lock:
            locks.lock(lock, locks.LOCK_EX)
            if not config.secret_key:
                _ensure_secret(config.secret_file)
            if not config.database and not config.sqlite_file.exists():
                config.sqlite_file.touch(mode=0o600)
            django.setup()
            try:
                _migrate(config, to_serve)
            except (DatabaseError, sqlite3.Error) as error:
                place = "at DATABASE_URL" if config.database else config.sqlite_file
                reason = " ".join(str(error).split())
                raise ConfigError(f"cannot use the database {place}: {reason}") from None
            finally:
                connection.close()  # Which also releases PostgreSQL's lock.


def describe(config: Config) -> str:
    """Which database this is, without its password."""
    if config.database:
        return f"the PostgreSQL database {config.database['NAME']}"
    return f"the SQLite database {config.sqlite_file}"


@contextmanager
def using(data_dir: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ConfigError(f"cannot use the data folder {data_dir}: {error.strerror}") from None


def backup_path(config: Config, why: str, suffix: str) -> Path:
    with using(config.data_dir):
        return copies.dated(config.data_dir / BACKUPS, why, suffix)


def _ensure_secret(path: Path) -> None:
    if not path.exists() or not path.read_bytes().strip():
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(48) + "\n", "utf-8")


def _migrate(config: Config, to_serve: bool) -> None:
    if config.database:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
    executor = MigrationExecutor(connection)
    applied, graph = executor.loader.applied_migrations, executor.loader.graph
    if any(key[0] == "nonogram" and key not in graph.nodes for key in applied):
        raise ConfigError("the database was written by a newer Nonogram: upgrade this one")
    pending = executor.migration_plan(graph.leaf_nodes())
    if applied and not config.database:
        if pending:
            copies.before_upgrade(connection.connection, config.data_dir / BACKUPS)
        elif to_serve:
            copies.at_start(connection.connection, config.data_dir / BACKUPS)
    if pending:
        call_command("migrate", verbosity=0, skip_checks=True)
        log.info("%s the database", "upgraded" if applied else "created")
