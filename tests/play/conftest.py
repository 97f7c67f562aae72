import sys

import pytest

from support.paths import ROOT

sys.path.append(str(ROOT / "frontends/play"))  # for emulator.py and picture.py


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
