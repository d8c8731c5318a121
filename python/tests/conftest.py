from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Keeps the player's own files out of the tests."""
    monkeypatch.setenv("HOVERSLAM_HOME", str(tmp_path))
    return tmp_path
