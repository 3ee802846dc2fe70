import json

import pytest

from mahjong_desktop.cli.main import main


@pytest.fixture
def save(tmp_path):
    """Writes bytes, text or a JSON value to a file, and gives its path."""

    def write(content, name="game"):
        if not isinstance(content, bytes | str):
            content = json.dumps(content, ensure_ascii=False)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return str(tmp_path / name)

    return write


@pytest.fixture
def check(save, capsys):
    """The exit status of `check --json` on this content, and its lines."""

    def run(content):
        status = main(["check", save(content), "--json"])
        printed = capsys.readouterr()
        assert not printed.err
        return status, [json.loads(line) for line in printed.out.splitlines()]

    return run
