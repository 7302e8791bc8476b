"""`graph`: the steps, their standing, and the four drawings of them."""

import re
from xml.etree import ElementTree

import pytest

import checker

STORM, WAR, ORIGINS = GAMES = "gathering-storm", "world-at-war", "origins"
BALTIC = """game: gathering-storm
start:
  turn: Spring 1938
  facts: {taken: {Rhineland: Spring 1936, Baltic States: Spring 1937, Ethiopia: Fall 1936}}
"""
SVG = "{http://www.w3.org/2000/svg}"


def standings(graph):
    return {node.name: node.standing for node in graph.nodes}


def edges(graph, relation):
    names = {node.id: node.name for node in graph.nodes}
    return {(names[edge.source], names[edge.target]) for edge in graph.edges if edge.relation == relation}


def test_the_edges_are_those_of_the_aid():
    graph = checker.load(STORM).graph()
    german = ("Austria", "Sudetenland", "Czechoslovakia", "Danzig", "Poland", "Baltic States", "West Wall")
    italian = {("Ethiopia", "Albania"), ("Albania", "Greece"), ("Albania", "Yugoslavia")}
    assert edges(graph, "needs") >= {("Rhineland", each) for each in german} | italian
    assert {one for one, other in edges(graph, "opens") if other == "Pact"} == {"Danzig", "Poland"}
    assert {one for one, other in edges(graph, "closes") if other == "Pact"} == {"Baltic States", "Polish satellite"}
    depth = {node.name: node.depth for node in graph.nodes}
    assert all(depth[one] < depth[other] for one, other in edges(graph, "needs") | edges(graph, "opens"))


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (f"game: {STORM}", {"Rhineland": "open", "Ethiopia": "open", "Austria": "waiting", "Pact": "waiting"}),
        (BALTIC, {"Rhineland": "done", "Austria": "open", "Albania": "open", "Greece": "waiting", "Pact": "closed"}),
        (
            f"game: {STORM}\nturns: [{{turn: Spring 1935, moves: [Italy demands Ethiopia]}}, {{turn: Summer 1935}}]",
            {"Ethiopia": "waiting", "Albania": "waiting"},
        ),
        (f"game: {WAR}", {"Russo-German war": "open", "Russia naming Sweden": "waiting"}),
        (
            f"game: {WAR}\nturns: [{{turn: Fall 1939, moves: [Germany declares war on Russia]}}]",
            {"Russo-German war": "done", "Russia naming Sweden": "open"},
        ),
        (
            f"game: {ORIGINS}\nturns: [{{turn: 1, moves: [USA places 2 in Poland]}}]",
            {"USA": "done", "France": "open", "Britain": "waiting"},
        ),
    ],
)
def test_standing(record, expected):
    found = standings(checker.parse(record).graph())
    assert {name: found[name] for name in expected} == expected


def test_the_text_tree(casus, write):
    lines = casus("graph", write("game.yaml", BALTIC)).out.splitlines()
    at = lines.index("Ethiopia  [done] (Fall 1936)")
    assert lines[at + 1] == "`-- Albania  [open]"
    assert "    `-- Yugoslavia  [waiting]" in lines[at:]
    assert "Pact  [closed] (by Baltic States)" in lines


@pytest.mark.parametrize("game", GAMES)
def test_mermaid_holds_the_whole_graph(casus, game):
    graph, text = checker.load(game).graph(), casus("graph", game, "--format", "mermaid").out
    nodes = {key: (name, mark) for key, name, mark in re.findall(r'(n\d+)\["(.*?)<br>.*"\]:::(\w+)', text)}
    assert (text.splitlines()[0], dict(nodes.values())) == ("flowchart LR", standings(graph))
    for relation, arrow in {"needs": "-->", "opens": "-.->", "closes": "-. forbids .-x"}.items():
        drawn = re.findall(rf"(n\d+) {re.escape(arrow)} (n\d+)", text)
        assert {(nodes[one][0], nodes[other][0]) for one, other in drawn} == edges(graph, relation)


@pytest.mark.parametrize("game", GAMES)
def test_dot_holds_the_whole_graph(casus, game):
    graph, text = checker.load(game).graph(), casus("graph", game, "--format", "dot").out
    assert re.fullmatch(r"digraph \w+ \{\n(    .*;\n)+\}\n", text)
    assert dict(re.findall(r'\[label="(.*?)\\n(\w+)', text)) == standings(graph)
    assert re.findall(r'"(.*?)" -> "(.*?)"', text) == [(edge.source, edge.target) for edge in graph.edges]


@pytest.mark.parametrize("game", GAMES)
def test_svg_has_a_box_for_each_step_and_none_overlap(casus, game):
    root = ElementTree.fromstring(casus("graph", game, "--format", "svg").out)
    steps = root.findall(f"{SVG}g[@class='step']")
    titles = (re.match(r"(.*?): (\w+)", step.find(f"{SVG}title").text).groups() for step in steps)
    assert dict(titles) == standings(checker.load(game).graph())
    boxes = [[int(step.find(f"{SVG}rect").get(key)) for key in ("x", "y", "width", "height")] for step in steps]
    for at, (x, y, width, height) in enumerate(boxes):
        assert 0 <= x <= int(root.get("width")) - width
        assert 0 <= y <= int(root.get("height")) - height
        assert all(abs(x - other[0]) >= width or abs(y - other[1]) >= height for other in boxes[:at])
