import shutil

import pytest

from pnp.model.bundled import GAMES


@pytest.fixture
def edit(request, tmp_path):
    """edit(file, old, new) gives a clean copy of the test file's GAME with that one change."""

    def change(file, old, new):
        folder = shutil.copytree(GAMES / request.module.GAME, tmp_path / "copy", dirs_exist_ok=True)
        text = (folder / file).read_text("utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), "utf-8")
        return folder

    return change
