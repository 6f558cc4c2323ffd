"""Links as people copy them, and the addresses that pnp asks for."""

import pytest

from pnp.project.pull.google import file_address, list_address

SHEETS = "https://docs.google.com/spreadsheets"


@pytest.mark.parametrize(
    ("link", "format", "asked"),
    [
        ("/d/1a-B_c/edit#gid=7", "csv", "/d/1a-B_c/export?format=csv&gid=7"),
        ("/d/ID/edit?gid=7#gid=7", "tsv", "/d/ID/export?format=tsv&gid=7"),
        ("/d/ID/edit?gid=7#gid=8&range=A1", "csv", "/d/ID/export?format=csv&gid=8"),
        ("/d/ID/edit?gid=0", "csv", "/d/ID/export?format=csv&gid=0"),
        ("/d/ID/edit?usp=sharing", "csv", "/d/ID/export?format=csv"),
        ("/d/ID", "ods", "/d/ID/export?format=ods"),
        ("/d/ID/edit#gid=7", "xlsx", "/d/ID/export?format=xlsx"),
        ("/u/1/d/ID/htmlview#gid=7", "csv", "/d/ID/export?format=csv&gid=7"),
        ("/d/ID/export?format=pdf&gid=7", "csv", "/d/ID/export?format=csv&gid=7"),
        ("/d/ID/edit?resourcekey=0-k#gid=7", "csv", "/d/ID/export?format=csv&gid=7&resourcekey=0-k"),
        ("/d/e/2PACX-1v/pubhtml", "xlsx", "/d/e/2PACX-1v/pub?output=xlsx"),
        ("/u/1/d/e/2PACX-1v/pubhtml#", "csv", "/d/e/2PACX-1v/pub?output=csv"),
        ("/d/e/2PACX-1v/pubhtml?gid=7&single=true", "csv", "/d/e/2PACX-1v/pub?gid=7&single=true&output=csv"),
        ("/d/e/2PACX-1v/pub?output=csv", "xlsx", "/d/e/2PACX-1v/pub?output=xlsx"),
        ("/d/ID/pub?gid=0&single=true&output=csv", "csv", "/d/ID/pub?gid=0&single=true&output=csv"),
        ("/d/ID/gviz/tq?tqx=out:csv&sheet=A", "csv", "/d/ID/gviz/tq?tqx=out:csv&sheet=A"),
    ],
)
def test_a_sheets_link(link, format, asked):
    assert list_address(SHEETS + link, format) == SHEETS + asked


@pytest.mark.parametrize(
    "link",
    [
        "file/d/ID/view?usp=sharing",
        "file/u/1/d/ID/view",
        "open?id=ID",
        "uc?export=view&id=ID",
        "u/0/uc?id=ID",
    ],
)
def test_a_drive_link(link):
    assert (
        file_address(f"https://drive.google.com/{link}")
        == "https://drive.google.com/uc?export=download&id=ID"
    )


@pytest.mark.parametrize(
    "link",
    [
        "https://docs.google.com.evil.test/spreadsheets/d/ID/edit",
        "https://cards.test/file/d/ID/view",
        "https://drive.google.com/drive/folders/ID",
    ],
)
def test_any_other_address_stays(link):
    assert list_address(link, "csv") == link
