"""Rebuild every fitted asset in esc_graph/assets: lexicon, reader, risk screen, then bundle."""

from pathlib import Path
from typing import Annotated

import typer

from tools.assets.bundle import build_bundle
from tools.assets.lexicon import build_lexicon
from tools.assets.reader import build_reader
from tools.assets.risk import build_risk_screen


def main(
    data: Annotated[
        Path | None,
        typer.Option(envvar="ESC_GRAPH_DATA", help="Folder with glasgow/ and goemotions/."),
    ] = None,
    bundle_only: Annotated[bool, typer.Option(help="Rebuild only the bundle.")] = False,
) -> None:
    if not bundle_only:
        if data is None:
            raise typer.BadParameter("Give --data, or set ESC_GRAPH_DATA.")
        build_lexicon(data)
        build_reader(data)
        build_risk_screen(data)
    build_bundle()


if __name__ == "__main__":
    typer.run(main)
