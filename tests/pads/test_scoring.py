import csv
import io
import json
from pathlib import Path

import pytest

import kaido
from kaido.pads.scoring import result_of
from kaido.pads.sheets import as_csv

CASES = json.loads((Path(__file__).parents[1] / "records/yokohama/pads.json").read_text("utf-8"))
CLEAN = [
    {"name": "Bén", "points": 82, "church": [4, 6], "countries": {"gb": 2, "nl": 1}, "yen": 5},
    {"name": "Cho", "points": 64, "church": [11], "countries": {}, "yen": 0},
]


def totals(game, players, **more):
    return [row["total"] for row in kaido.score(game, {"players": players, **more})["breakdown"]]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_yokohamas_worked_pads(case):
    assert kaido.score("yokohama", case) == case["expected"]


def test_fields_may_be_typed_loosely():
    typed = [
        {
            " Name ": " Bén ",
            "POINTS": "８２",
            "Church": "4, 6",
            "Great Britain": 2.0,
            "Dutch": "1",
            "Yen": "¥5",
        },
        {"name": "Cho", "track": 64, "church": 11, "customs": None, "technologies": 0, "yen": "-"},
    ]
    assert kaido.score("Yokohama", {"Players": typed}) == kaido.score(
        "yokohama", {"players": CLEAN}
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"players": CLEAN}, ensure_ascii=False, indent=1),
        'name,points,church,gb,nl,yen\r\nBén,82,"4, 6",2,1,5\r\nCho,64,11,,,\r\n',
        "Friday, late\n\nName;Points;Church;GB;NL;Yen\nBén;82;4 6;2;1;5\n;\nCho;64;11\nSum;146",
        "```csv\nname\tBén\tCho\npoints\t82\t64\nchurch\t4 6\t11\ngb\t2\nnl\t1\nyen\t5\t0\n```\n",
    ],
    ids=["json", "csv", "titled and summed", "players across"],
)
def test_a_file_is_read_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "pad").write_bytes(text.encode(encoding))
    named = encoding if encoding == "cp1252" else None  # alone, Bén is also good Shift JIS
    score = kaido.score("yokohama", tmp_path / "pad", encoding=named)
    assert score == kaido.score("yokohama", {"players": CLEAN})


def sheet(tmp_path, game, text, encoding="utf-8"):
    (tmp_path / "pad.csv").write_bytes(text.encode(encoding))
    return kaido.score(game, tmp_path / "pad.csv")


@pytest.mark.parametrize("names", [("さくら", "太郎"), ("佐藤", "高橋")])
def test_a_sheet_from_japanese_excel_names_its_winner(tmp_path, names):
    text = "name,points\r\n{},90\r\n{},80\r\n".format(*names)
    assert sheet(tmp_path, "yokohama", text, "cp932")["winner"] == names[0]


@pytest.mark.parametrize(
    "text",
    [
        ",Aki,Ben,Cho\nPoints,82,79,70\nYen,5,2,0\n",
        "Category;Aki;Ben;Cho\nChurch;;;\nPoints;82;79;70\nYen;5;2;0\nTotal;84;80;70\n",
        "Friday, late\n,,,,\n,,Aki,Ben,Cho\n,Points,82,79,70\n,Yen,5,2,0\n",
        ",Points,Yen\nAki,82,5\nBen,79,2\nCho,70,0\n",
        "Player,Points,Yen,Total\nAki,82,5,84\nBen,79,2,80\nCho,70,0,70\n",
        "Players,3\nRank,Name,VP,Yen,Total\n1,Aki,82,5,84\n2,Ben,79,2,80\n3,Cho,70,0,\n",
        "| | Aki | Ben | Cho |\n|---|--:|--:|--:|\n| Points | 82 | 79 | 70 |\n| Yen | 5 | 2 | |\n",
    ],
    ids=range(7),
)
def test_a_sheet_is_read_however_it_is_laid_out(tmp_path, text):
    score = sheet(tmp_path, "yokohama", text)
    assert [row["total"] for row in score["breakdown"]] == [84, 80, 70]
    assert (score["winner"], "notes" in score) == ("Aki", False)


def test_a_total_that_disagrees_is_pointed_out(tmp_path):
    score = sheet(tmp_path, "yokohama", "name,points,yen,total\nAki,82,5,87\nBen,79,2,80")
    assert score["notes"] == ["The pad gives Aki a total of 87, but the figures come to 84."]


@pytest.mark.parametrize("meals", ["soba udon", "Tai meshi soba", "soba and tai meshi"])
def test_spaces_part_the_names_in_a_list(tmp_path, meals):
    text = f"name,meals,springs\nAki,{meals},2 3\nBen,dango,3\nCho,fugu,2\n"
    assert sheet(tmp_path, "tokaido", text)["breakdown"][0]["meals"] == 12


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{"players": [{"yen": 1, "yen": 2}, {"yen": 3}]}', "yen is given twice"),
        ("name,yen\nAki,1\nBen,2\nPlayed on Friday,\n", "has no figures"),
        ("name,yen\n,coins\nAki,1\nBen,2\n", "no name"),
        ("name,church\nAki,4,6\nBen,5\n", "has no heading"),
    ],
)
def test_a_file_that_could_be_misread_is_refused(tmp_path, text, complaint):
    (tmp_path / "pad").write_text(text, encoding="utf-8")
    with pytest.raises(kaido.BadPad, match=complaint):
        kaido.score("yokohama", tmp_path / "pad")


def test_a_sheets_row_of_prices_is_no_player(tmp_path):
    text = 'name,cash,YSL,KAN,privates,note\nAki,"1,200",60%,1,FM\nBen,900,4,,\n'
    text += "prices,,100,80,,at the end\n"
    (tmp_path / "pad.csv").write_text(text, encoding="utf-8")
    assert kaido.score("18tokaido", tmp_path / "pad.csv")["breakdown"] == [
        {"cash": 1200, "shares": 680, "privates": 60, "total": 1940},
        {"cash": 900, "shares": 400, "privates": 0, "total": 1300},
    ]


@pytest.mark.parametrize(
    ("game", "first", "second", "complaint"),
    [
        ("yokohama", {"church": [5]}, {"church": [5]}, "Aki and Ben are both on church space 5"),
        ("yokohama", {"customs": [4]}, {}, "the dummy's"),
        ("yokohama", {"church": [2]}, {}, "from 4 to 11"),
        ("yokohama", {"technologies": [11]}, {}, "no card has production 11"),
        ("yokohama", {"agents": 6}, {"agents": 5}, "11 foreign agents, and the game has 10"),
        ("yokohama", {"nl": 6}, {"nl": 5}, "11 Dutch icons, and the game has 10"),
        ("yokohama", {"technologies": [4, 4, 4]}, {"technologies": [4]}, "4 technologies of"),
        ("yokohama", {"yen": -1}, {}, "Aki's yen: -1 is not a whole number"),
        ("yokohama", {"yen": "1.234"}, {}, "not a whole number"),
        ("yokohama", {"yen": True}, {}, "not a whole number"),
        ("yokohama", {"pionts": 80}, {}, "'pionts' is none of"),
        ("yokohama", {"countries": {"gb": 1, "Britain": 2}}, {}, "gb is given twice"),
        ("tokaido", {"souvenirs": {"art": 7}}, {}, "7 souvenirs of the art family"),
        ("tokaido", {"art": 4}, {"art": 3}, "7 souvenirs of the art family"),
        ("tokaido", {"meals": "soba, soba"}, {}, "Soba twice"),
        ("tokaido", {"sea": 5}, {"sea": 5}, "achievements of the first"),
        ("tokaido", {"sea": 6}, {}, "from 0 to 5"),
        ("tokaido", {"traveller": "Kinko"}, {"traveller": "kinko"}, "one such tile"),
        ("tokaido", {"achievements": "bather"}, {"springs": [2]}, "Aki is not the Bather"),
        ("tokaido", {"gifts": 3}, {}, "not in their points"),
        ("18tokaido", {"YSL": 6}, {"YSL": 5}, "11 shares of YSL"),
        ("18tokaido", {"KAN": 2}, {}, "no price"),
        ("18tokaido", {"privates": "FM"}, {"privates": ["Fish Market"]}, "again for Ben"),
    ],
)
def test_an_impossible_pad_says_what_is_wrong(game, first, second, complaint):
    prices = {"prices": {"YSL": 100}} if game == "18tokaido" else {}
    with pytest.raises(kaido.BadPad, match=complaint):
        totals(game, [{"name": "Aki", **first}, {"name": "Ben", **second}], **prices)


def test_a_sheet_is_read_by_its_own_titles_columns(tmp_path):
    text = "name,cash,B&O,PRR,privates\nAki,$900,60%,1,MH CS\nBen,800,4,,\nprices,,$100,,\n"
    score = sheet(tmp_path, "1830", text)  # the share of PRR came with a private, before any par
    assert [row["total"] for row in score["breakdown"]] == [1650, 1200]
    for game in ("18tokaido", "1889"):
        with pytest.raises(kaido.BadPad, match="'B&O' is none of"):
            sheet(tmp_path, game, text)
    with pytest.raises(kaido.BadPad, match="shares of PRR, and the pad gives no price"):
        sheet(tmp_path, "1830", text.replace("4,,", "4,2,"))


def test_what_edo_asks_of_a_hand_count_scores_only_what_edo_brings():
    aki = {"points": 50, "gifts": 4, "achievements": ["sea", "gourmet"]}
    assert totals("tokaido", [aki, {"points": 60, "gifts": 1}], neutral=2) == [63, 64]


def test_achievements_break_a_tie_and_equals_share_the_win():
    players = [
        {"points": 9},
        {"points": 9, "achievements": "sea"},
        {"points": 9, "achievements": "paddy"},
    ]
    score = kaido.score("tokaido", {"players": players})
    assert (score["ranks"], score["winner"]) == ([3, 1, 1], "Player 2 and Player 3")


def test_names_stay_text_in_csv():
    names = ["=1+1", "007", "Mar 1", 'Bén, "B"', "@Cho"]
    text = as_csv(result_of("tokaido", [{"name": name} for name in names]))
    read = [row[0] for row in csv.reader(io.StringIO(text))]
    assert read[1:] == ["'=1+1", "'007", "'Mar 1", 'Bén, "B"', "'@Cho"]


@pytest.mark.parametrize(
    ("name", "shown"), [("A\u00adki", "Aki"), ("A\u202eki", "Aki"), ("A\u2028ki", "A ki")]
)
def test_invisible_marks_in_a_name_stay_out_of_a_refusal(name, shown):
    pad = {"players": [{"name": name, "cash": "lots"}, {"name": "Ben", "cash": 1}]}
    with pytest.raises(kaido.BadPad, match=f"^{shown}'s cash"):
        kaido.score("18tokaido", pad)
