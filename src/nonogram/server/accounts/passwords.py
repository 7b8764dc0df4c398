"""Django's own password checking, sized for a small server."""

from typing import Any
from uuid import UUID

from django.contrib.auth.backends import AllowAllUsersModelBackend
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.db import connection

from nonogram.server.models import Player

_LOADED = ("id", "password", "account", "name", "is_active", "is_staff")  # In the model's order.


class Argon2Hasher(Argon2PasswordHasher):
    """At Django's 100 MiB a hash, four sign-ins at once would not fit in 512 MB."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


class NameBackend(AllowAllUsersModelBackend):
    """A banned player's password is checked, so that allauth can tell them. No sign-in holds."""

    def get_user(self, user_id: Any) -> Player | None:
        """Every request comes here, so it loads only what most need. The rest loads on use."""
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT id, password, account, name, is_staff FROM nonogram_player "
                "WHERE id = %s AND is_active",
                [user_id],
            )
            if not (row := cursor.fetchone()):
                return None
        id_, password, account, name, is_staff = row
        values = [id_, password, UUID(str(account)), name, True, bool(is_staff)]
        return Player.from_db(connection.alias, _LOADED, values)
