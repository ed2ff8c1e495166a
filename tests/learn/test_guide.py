import ast
import re
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

import kaido
from kaido import games
from kaido.learn import figures
from kaido.learn.guide import HEADINGS, checklist, guide
from kaido.learn.markup import GuideNode
from kaido.learn.walkthrough import script

every_game = pytest.mark.parametrize("game", games.NAMES)


def nodes(game):
    found = guide(games.definition(game))
    tops = [GuideNode("section", {"id": part.id}, part.nodes) for part in found.sections]
    return [node for top in (*found.opening, *tops) for node in top.walk()]


def anchored(game, anchor):
    (node,) = (node for node in nodes(game) if node.attrs.get("id") == anchor)
    return node


def words(*tops):
    return " ".join(" ".join(top.text() for top in tops).split())


def setup(game, players, *options):
    return words(*checklist(games.definition(game), players, options))


def rule_ids_in_the_source(game):
    """Read from the files, and so not in the way that the guide finds them."""
    ids = set()
    for package in ("kaido.core", f"kaido.games.{games.definition(game).family}"):
        for path in Path(import_module(package).__path__[0]).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                makes_rule = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Rule"
                # A rule that is worded afresh for one refusal takes the id of a constant.
                if makes_rule and getattr(node.args[0], "attr", "") != "id":
                    ids.add(ast.literal_eval(node.args[0]))
    return ids


@every_game
def test_every_rule_that_a_refusal_can_name_has_its_anchor(game):
    anchors = {node.attrs["id"] for node in nodes(game) if node.tag == "rule"}
    assert anchors == rule_ids_in_the_source(game)


@pytest.mark.parametrize(
    ("game", "rule", "topic"),
    [
        ("tokaido", "inn.no-dish-twice", "inns"),
        ("yokohama", "go.rival", "moving"),
        ("yokohama", "turn.recall", "moving"),
        ("18tokaido", "route.blocked", "routes"),
        ("18tokaido", "game.over", "records"),
    ],
)
def test_a_rule_stands_in_the_topic_that_explains_it(game, rule, topic):
    assert anchored(game, rule) in anchored(game, topic).walk()


@every_game
def test_anchors_are_unique_and_every_link_leads_to_one(game):
    anchors = Counter(node.attrs["id"] for node in nodes(game) if "id" in node.attrs)
    assert [anchor for anchor, count in anchors.items() if count > 1] == []
    links = {node.attrs["href"] for node in nodes(game) if node.tag == "a"}
    assert {link[1:] for link in links if link.startswith("#")} <= set(anchors)


@every_game
def test_each_difference_between_sources_is_linked_from_the_figure_concerned(game):
    differences = {n.attrs["id"] for n in anchored(game, "differences").walk() if n.tag == "card"}
    links = {node.attrs["href"][1:] for node in nodes(game) if node.tag == "a"}
    assert differences
    assert differences <= links


@every_game
def test_the_guides_share_their_headings(game):
    sections = [part.id for part in guide(games.definition(game)).sections]
    shared = ["summary", "setup", "turn", "scoring", "reference", "questions", "differences", "box"]
    assert [section for section in sections if section in shared] == shared
    pages = {page.name.removesuffix(".md") for page in (figures.GUIDES / game).iterdir()}
    assert set(sections) >= pages & set(HEADINGS)
    if game in games.RAILWAYS:
        assert sections == [part.id for part in guide(games.definition("18tokaido")).sections]


@every_game
def test_no_link_leads_to_a_search_engine(game):
    links = [node.attrs["href"] for node in nodes(game) if node.tag == "a"]
    outside = [link for link in links if link.startswith("http")]
    assert outside
    assert [link for link in outside if "?" in link] == []


@pytest.mark.parametrize(
    ("game", "topic", "said", "unsaid"),
    [
        ("18tokaido", "stock-round", ["then buy one certificate or private"], ["another player,"]),
        ("1889", "stock-round", ["either before it or after", "only once", "50% has"], ["60% has"]),
        ("1830", "stock-round", ["before it and after", "From another player"], ["Each corp"]),
        ("18chesapeake", "auction", ["multiple of $5", "exports a train"], ["¥"]),
        ("1830", "auction", ["at least $5"], ["multiple", "exports"]),
        ("1889", "emergency-sales", ["no presidency may", "treasury alone"], ["printed price"]),
        ("1830", "what-ends-the-game", ["$12,000"], ["first D"]),
        ("1889", "privates", ["pays ¥50 from then on", "from 4 players"], ["port marker"]),
        ("1830", "other-titles", ["port marker", "sales come before the"], ["brackets"]),
        ("1889", "compared", ["¥480$600¥420$600", "60%60%50%60%"], []),
    ],
)
def test_a_shared_page_says_each_titles_own_rule(game, topic, said, unsaid):
    text = words(anchored(game, topic))
    assert [part for part in (*said, *unsaid) if part in text] == said


@every_game
def test_no_markup_is_left_showing_for_any_players_and_options(game):
    definition = games.definition(game)
    plain = [option.name for option in definition.options if not option.read_value]
    texts = [words(*nodes(game))]
    for players in definition.players:
        for options in ((), *zip(plain)):
            try:
                texts.append(setup(game, players, *options))
            except kaido.BadSetup:
                continue
    assert len(texts) > len(definition.players)
    for text in texts:
        assert re.findall(r".{0,30}(?:[{}|*_\[\]]|\bNone\b(?! [gio])|% [a-z]+:).{0,30}", text) == []


def test_a_figure_follows_the_component_data(monkeypatch):
    data = figures._components("tokaido")
    monkeypatch.setitem(data["constants"], "farm_coins", 47)
    assert "47 coins" in figures.filled("tokaido", "summary")
    assert "47 coins" in figures.filled("tokaido", "turn")


@pytest.mark.parametrize(
    ("game", "part", "anchor"),
    [
        ("tokaido", "travellers", "travellers"),
        ("yokohama", "areas", "areas"),
        ("yokohama", "technologies", "technologies"),
        ("18tokaido", "privates", "privates"),
        ("18tokaido", "corporations", "corporations"),
    ],
)
def test_the_reference_names_every_component(game, part, anchor):
    text = words(anchored(game, anchor)).replace("’", "'")
    assert [row["name"] for row in figures._components(game)[part] if row["name"] not in text] == []


def test_every_achievement_of_yokohama_is_listed():
    rows = [node for node in anchored("yokohama", "achievements").walk() if node.tag == "tr"][1:]
    assert len({row.text() for row in rows}) == 12


def test_an_unsure_ruling_is_shown_as_a_reading():
    cards = (node for node in anchored("yokohama", "differences").walk() if node.tag == "card")
    unsure = {card.attrs["id"] for card in cards if "kaido’s reading" in card.text()}
    assert unsure == {f"differs-{name}" for name in ("tram", "station", "mining", "supply")}


@pytest.mark.parametrize(
    ("game", "table", "said", "unsaid"),
    [
        ("tokaido", (2,), ["neutral traveller", "has 4 cards", "only one"], ["Edo"]),
        ("tokaido", (4, "gastronomy", "return_trip"), ["has 4 cards", "Edo"], ["neutral"]),
        ("tokaido", (3, "first_journey", "preparations"), ["7 coins", "+2, +1, 0 "], ["Deal"]),
        (
            "yokohama",
            (2,),
            ["4, 3, 2 and 1", "return 16", "dummy", "10 of each"],
            ["but the canal"],
        ),
        ("yokohama", (4,), ["18 area boards", "17 of each", "23 assistants", "sixth"], ["dummy"]),
        ("18tokaido", (4,), ["¥480", "limit is 14", "eight 2s"], ["Remove"]),
        ("18tokaido", (3,), ["¥550", "limit is 16", "Leave one 2-train", "Remove"], ["draft"]),
        ("18tokaido", (2, "limited_express"), ["50%", "Leave one 6-train"], ["¥95"]),
        ("18tokaido", (3, "waterfall_auction"), ["Sleeper Train ¥65"], ["no auction"]),
        ("18tokaido", (3, "dividends:1846"), ["the rule of 1846"], ["passing"]),
        ("18chesapeake", (2,), ["$8,000", "Draw one corporation", "rules for two"], ["Remove"]),
        ("1889", (2, "beginner_game"), ["Deal one private", "Beg6"], ["auction", "Ferry"]),
        ("1830", (6, "optional_6_train"), ["three 6s", "$400", "limit is 11"], ["Leave"]),
    ],
)
def test_the_checklist_follows_the_players_and_options(game, table, said, unsaid):
    text = setup(game, *table)
    assert [part for part in (*said, *unsaid) if part in text] == said


@pytest.mark.parametrize(
    ("step", "figures_shown"),
    [
        (1, ["¥490", "–", "–", "–"]),
        (4, ["¥90", "¥800", "¥80", "–"]),
        (8, ["¥100", "¥640", "¥75", "2 + 2"]),
        (13, ["¥100", "¥600", "¥80", "2 + 2"]),
        (16, ["¥160", "¥360", "¥80", "2 + 2 + 3"]),
    ],
)
def test_a_step_of_the_walkthrough_shows_the_engines_figures(step, figures_shown):
    card = anchored("18tokaido", f"step-{step}")
    assert [node.text() for node in card.walk() if node.tag == "strong"] == figures_shown


@pytest.mark.parametrize("game", games.RAILWAYS)
def test_each_step_of_the_walkthrough_has_its_map(game):
    shown = [n.attrs["step"] for n in anchored(game, "walkthrough").walk() if "step" in n.attrs]
    ends = script(game)["after_moves"]
    assert shown == [str(step) for step in range(1, len(ends) + 1)]
    assert ends[-1] == len(script(game)["record"]["moves"])


def test_a_term_explains_itself_where_it_first_appears_in_a_topic():
    marked = [node for node in anchored("18tokaido", "export").walk() if node.tag == "term"]
    ids = [node.attrs["term"] for node in marked]
    assert "term-rust" in ids
    assert len(ids) == len(set(ids))
    assert set(ids) <= {term.id for term in guide(games.definition("18tokaido")).terms}
