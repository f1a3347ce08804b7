"""The commands and their options. Heavy imports wait until a command runs."""

import logging
import os
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from esc_graph.errors import EscGraphError

# A traceback's local variables would show the conversation.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Emotional support that follows how a person's feelings move."""


@app.command()
def chat(
    model: Annotated[
        str,
        typer.Option(help='"local", "provider:name", or with --base-url the server\'s model name.'),
    ] = "local",
    base_url: Annotated[
        str | None,
        typer.Option(help="An OpenAI-compatible server. Put its key in ESC_GRAPH_API_KEY."),
    ] = None,
    bundle: Annotated[Path | None, typer.Option(help="A bundle's folder.")] = None,
    plan: Annotated[bool, typer.Option("--plan", help="Show the plan before each reply.")] = False,
    thread: Annotated[
        str | None,
        typer.Option(help="Save the conversation under this name, or resume it."),
    ] = None,
    db: Annotated[
        Path | None,
        typer.Option(help="The SQLite file for --thread.", show_default="in your data folder"),
    ] = None,
    preset: Annotated[str, typer.Option(help='"default", or "paper" for research.')] = "default",
    strategies: Annotated[
        str | None, typer.Option(help='"esconv", "extes" or a JSON file.')
    ] = None,
    candidates: Annotated[
        str | None, typer.Option(help='"llm", or "learned" for one model call a turn.')
    ] = None,
    lexicon: Annotated[
        Path | None, typer.Option(help="Read emotion with this NRC VAD file.")
    ] = None,
    profile: Annotated[str | None, typer.Option(help="A few words on your temperament.")] = None,
) -> None:
    """Talk with the supporter. Piped input is read one message a line."""
    notices = Console(stderr=True, markup=False, highlight=False, emoji=False)
    notices.soft_wrap = not notices.is_terminal
    _show_progress()
    try:
        with ExitStack() as stack:
            notices.print("Loading...", style="dim")
            from esc_graph.cli.chat import Chat
            from esc_graph.cli.threads import open_threads
            from esc_graph.graph import create_esc_graph
            from esc_graph.models.loading import load_chat_model

            given = {"candidates": candidates, "lexicon": lexicon}
            graph = create_esc_graph(
                load_chat_model(model, base_url) if base_url else model,
                bundle=bundle,
                preset=preset,
                strategies=strategies,
                checkpointer=stack.enter_context(open_threads(db, saved=bool(thread or db))),
                **{name: value for name, value in given.items() if value},  # type: ignore[arg-type]
            )
            succeeded = Chat(graph, thread or "default", profile, plan, notices).run()
    except EscGraphError as error:
        notices.print(f"Error: {error}", style="red")
        raise typer.Exit(1) from None
    raise typer.Exit(0 if succeeded else 1)


def _show_progress() -> None:
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    logger = logging.getLogger("esc_graph")
    logger.setLevel(logging.INFO)
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("\n%(message)s"))  # clear of a progress bar's line
    logger.handlers = [handler]
