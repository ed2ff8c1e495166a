import csv
import io

import pytest

from kaido.core.spreadsheet import csv_text
from kaido.pads import sheets as pad_sheets
from kaido.pads.results import Result
from kaido.review import sheets as review_sheets

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "\r1", "\u200b=1", "＝1", "'Aki"]
VALUES = ["007", "1e5", "Mar 1", "1 March", "3/4", "5pm", "$5", "TRUE"]


def read_back(text):
    return list(csv.reader(io.StringIO(text.encode().decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("name", FORMULAS + VALUES)
def test_every_csv_keeps_a_name_as_text(name):
    review = review_sheets.as_csv({"columns": [name], "rows": [[name]]})
    pad = pad_sheets.as_csv(Result([name], {}, [{"total": 1}], [1]))
    assert [*read_back(review), read_back(pad)[1][:1]] == [[f"'{name}"]] * 3


def test_numbers_stay_numbers_and_other_text_is_kept():
    row = [-40, 0.5, None, 'Aki, "旅人"', "Marta", "4 train"]
    assert read_back(csv_text([row])) == [["-40", "0.5", "", 'Aki, "旅人"', "Marta", "4 train"]]
