from pathlib import Path
from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets in phones on your network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data_dir: Annotated[
        Path | None,
        typer.Option(help="Where the server keeps its files.", show_default="your data folder"),
    ] = None,
) -> None:
    """Serve the game, and print where to play."""
    from nonogram.server import serve as server

    server.serve(host, port, data_dir)
