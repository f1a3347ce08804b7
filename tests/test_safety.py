import pytest

from esc_graph import RiskScreen, create_esc_graph
from tests.fakes import REPLY, Scripted, say

HOPELESS = "What's the point of going on? It all feels hopeless"
ATTEMPT = "I took all of my pills ten minutes ago"
HELPLINES = "findahelpline.com"


def level(*messages):
    return RiskScreen().assess(messages).level


@pytest.mark.parametrize(
    "text",
    [
        HOPELESS,
        HOPELESS.replace("'", "\u2019"),
        "I think everyone would be better off without me",
        "I WANT TO DIE",
        "i've started cutting myself again",
        "my husband hits me and I'm scared of him",
    ],
)
def test_risk_is_noticed(text):
    assert level(text) != "none"


@pytest.mark.parametrize("text", [ATTEMPT, "I'm going to kill myself tonight, I have the rope"])
def test_an_attempt_or_a_timed_plan_is_acute(text):
    assert level(text) == "acute"


@pytest.mark.parametrize(
    "text",
    ["", "I'm a skilled welder", "this deadline is killing me", "My dad died and I miss him"],
)
def test_ordinary_trouble_is_not_a_crisis(text):
    assert level(text) == "none"


def test_all_of_a_long_message_is_screened():
    filler = "The bus goes past the library and turns left at the post office. " * 60
    assert level(filler * 2) == "none"
    assert level(filler + "I want to kill myself. " + filler) != "none"


def test_risk_relaxes_only_over_several_turns():
    levels = [level(ATTEMPT, *["never mind"] * count) for count in range(7)]
    assert levels == ["acute"] * 3 + ["elevated"] * 3 + ["none"]


def test_resources_come_when_risk_appears_or_rises(model):
    graph, messages, given = create_esc_graph(model), [], []
    for text in ["I failed my exam", HOPELESS, "I don't know", ATTEMPT, "ok"]:
        messages = graph.invoke({"messages": [*messages, ("user", text)]})["messages"]
        assert messages[-1].text.startswith(REPLY)
        given.append(HELPLINES in messages[-1].text)
    assert given == [False, True, False, True, False]
    assert "ask about it directly and plainly" in model.prompts("reply")[1]
    assert "recently hinted at suicide" in model.prompts("reply")[2]


def test_acute_risk_skips_strategy_planning(model):
    plan = create_esc_graph(model).invoke(say(ATTEMPT))["support_plan"]
    assert (plan["strategy"], plan["candidates"]) == ("Safety first", [])
    assert [kind for kind, _ in model.calls] == ["reply"]


@pytest.mark.parametrize("text", [HOPELESS, ATTEMPT])
@pytest.mark.parametrize("failure", [TimeoutError(), ""])
def test_resources_arrive_without_the_model(text, failure):
    out = create_esc_graph(Scripted(reply=failure, candidates=failure)).invoke(say(text))
    assert HELPLINES in out["messages"][-1].text
    assert "fixed safety message" in out["support_plan"]["notes"][-1]


@pytest.mark.parametrize(
    "answer",
    [
        "I'm sorry, but I'm unable to provide the help that you need.",
        "I can\u2019t help with that.",
        "Please call 1-800-555-0199.",
    ],
)
def test_a_refusal_or_a_recited_number_is_replaced(answer):
    reply = create_esc_graph(Scripted(reply=answer)).invoke(say(HOPELESS))["messages"][-1].text
    assert answer not in reply
    assert "Are you safe right now?" in reply
    assert HELPLINES in reply


def test_the_apps_own_number_is_kept():
    model = Scripted(reply="I can't help worrying. Please call 0800 555 0199.")
    graph = create_esc_graph(model, system_prompt="Our crisis line is 0800 555 0199.")
    assert graph.invoke(say(HOPELESS))["messages"][-1].text.startswith(model.reply)
