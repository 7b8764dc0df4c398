import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                ("account", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("name", models.CharField(max_length=30)),
                ("key", models.TextField(editable=False, unique=True)),
                (
                    "email",
                    models.EmailField(
                        blank=True, db_index=True, max_length=254, verbose_name="e-mail"
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="A banned player cannot sign in, and is on no board.",
                        verbose_name="may play",
                    ),
                ),
                ("is_staff", models.BooleanField(default=False, verbose_name="admin")),
                ("joined", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Allowance",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("used", models.IntegerField()),
                ("expires_at", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "size",
                        "seed",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("size", models.SmallIntegerField()),
                ("seed", models.CharField(max_length=20)),
            ],
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "size",
                        "week",
                        "width",
                        "lowest",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("size", models.SmallIntegerField()),
                ("week", models.IntegerField()),
                ("width", models.SmallIntegerField()),
                ("lowest", models.IntegerField()),
                ("players", models.IntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("upload_id", models.CharField(max_length=64)),
                (
                    "status",
                    models.SmallIntegerField(choices=[(0, "Held"), (1, "Counted"), (2, "Hidden")]),
                ),
                ("size", models.SmallIntegerField()),
                ("seed", models.CharField(max_length=20)),
                ("generator_version", models.SmallIntegerField()),
                ("log_version", models.SmallIntegerField()),
                ("score", models.IntegerField()),
                ("milliseconds", models.BigIntegerField()),
                ("mistakes", models.IntegerField()),
                ("finished_at", models.BigIntegerField()),
                ("received_at", models.BigIntegerField()),
                ("log", models.BinaryField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("size", models.SmallIntegerField()),
                ("week", models.IntegerField()),
                ("score", models.IntegerField()),
                ("milliseconds", models.BigIntegerField()),
                ("mistakes", models.IntegerField()),
                ("finished_at", models.BigIntegerField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standings",
                        to="nonogram.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["status", "-id"], name="game_held_first"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                models.F("player"), models.F("upload_id"), name="game_counts_once"
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                fields=["size", "week", "-score", "milliseconds", "game"], name="standing_order"
            ),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(
                models.F("player"), models.F("size"), models.F("week"), name="standing_once"
            ),
        ),
    ]
