import pytest

import kaido
from kaido.tables.model.naming import same_name

TWINS = ["Aki Ben\u200b", "\ufeffAki Ben", "A\u00adki Ben", "Aki\u00a0Ben", "Aki  Ben\ufe0f"]


@pytest.mark.parametrize("twin", TWINS, ids=ascii)
def test_names_that_look_alike_are_one_name(twin):
    with pytest.raises(kaido.BadSetup, match="Two players are named 'Aki Ben'"):
        kaido.new_game("tokaido", ["Aki Ben", twin])
    with pytest.raises(kaido.BadPad, match="Two players"):
        kaido.score("tokaido", {"players": [{"name": "Aki Ben"}, {"name": twin}]})
    assert same_name("aki ben", twin)


@pytest.mark.parametrize(("name", "cause"), [("\u200b\u3164", "empty"), ("YSL\u2060", "uses that")])
def test_invisible_characters_do_not_make_a_name_acceptable(name, cause):
    with pytest.raises(kaido.BadSetup, match=cause):
        kaido.new_game("18tokaido", ["Aki", name])


def test_a_stored_game_with_such_names_still_opens():
    record = kaido.new_game("tokaido", 2, seed=1).record() | {"players": ["Aki", "Aki\u200b"]}
    assert kaido.load(record).record() == record
