import csv
import io

import pytest

from kaido.review.sheets import as_csv


def read_back(columns, row):
    text = as_csv({"name": "t", "title": "", "note": "", "columns": columns, "rows": [row]})
    return list(csv.reader(io.StringIO(text.encode().decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "\r1"])
def test_a_name_is_never_a_formula(name):
    assert read_back([name], [name]) == [[f"'{name}"], [f"'{name}"]]


def test_numbers_stay_numbers_and_other_text_is_kept():
    row = [-40, 0.5, None, 'Aki, "旅人"']
    assert read_back(list("abcd"), row)[1] == ["-40", "0.5", "", 'Aki, "旅人"']
