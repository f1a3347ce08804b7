"""How text and plans appear in a terminal."""

import re

from rich.cells import cell_len
from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from esc_graph.state import Emotion, SupportPlan


def printable(text: str) -> str:
    """Drop control characters, with which a model's or a user's text could drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


class ReplyWriter:
    """Writes a reply as it streams. On a terminal it is labelled, and lines break between words."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._started = False
        self._unfinished = ""
        self._column = 0

    def write(self, text: str) -> None:
        text = printable(text)
        if not self._console.is_terminal:
            self._put(text)
        else:
            text = self._unfinished + text if self._started else f"AI: {text}"
            *words, self._unfinished = re.split(r"(?=\s)", text)
            for word in words:
                self._put_word(word)
        self._started = True

    def finish(self) -> None:
        if self._started:
            self._put_word(self._unfinished)
            self._put("\n")

    def _put_word(self, word: str) -> None:
        if word.startswith(" ") and self._column + cell_len(word) >= self._console.width:
            word = "\n" + word[1:]
        self._column = cell_len(word[1:]) if word[:1] == "\n" else self._column + cell_len(word)
        self._put(word)

    def _put(self, text: str) -> None:
        print(text, end="", file=self._console.file, flush=True)


def plan_panel(plan: SupportPlan) -> Panel:
    candidates = (
        f"{each['strategy']}  prior {each['prior']:.2f}  value {each['value']:+.2f}"
        for each in plan["candidates"]
    )
    rows = {
        "Risk": plan["risk"]["level"],
        "Emotion": _emotion(plan["emotion"]),
        "Trajectory": " > ".join(emotion["label"] for emotion in plan["trajectory"]),
        "Anticipated": _emotion(plan["anticipated"]),
        "Memories": ", ".join(example["id"] for example in plan["examples"]) or "none",
        "Candidates": "\n".join(candidates),
        "Strategy": plan["strategy"],
        "Sources": f"reader {plan['reader']}, candidates {plan['candidate_source']}",
        "Notes": "\n".join(plan["notes"]),
    }
    table = Table.grid(padding=(0, 2))
    for name, value in rows.items():
        if value:
            table.add_row(Text(name, style="bold"), Text(printable(value)))
    return Panel(table, title="Plan", title_align="left", border_style="dim", expand=False)


def _emotion(emotion: Emotion) -> str:
    return (
        f"{emotion['label']} (valence {emotion['valence']:+.2f}, arousal {emotion['arousal']:+.2f})"
    )
