"""How text and plans appear in a terminal."""

import re

from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from esc_graph.state import Emotion, SupportPlan


def printable(text: str) -> str:
    """Drop control characters, with which a model's or a user's text could drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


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
