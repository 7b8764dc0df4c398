"""Django's database sessions, with the one query that every request makes written out."""

from typing import Any

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        """Building this query through the ORM took a third of a leaderboard read."""
        if (self.session_key or "").isalnum():
            with connection.cursor() as cursor:
                cursor.execute(
                    "SELECT session_data FROM django_session "
                    "WHERE session_key = %s AND expire_date > %s",
                    [self.session_key, connection.ops.adapt_datetimefield_value(timezone.now())],
                )
                if row := cursor.fetchone():
                    return self.decode(row[0])
        self._session_key = None  # A key that the server did not give out is never adopted.
        return {}
