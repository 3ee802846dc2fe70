"""What every command shares: slips in its name, and how it ends when its output or its user goes away."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from mahjong_desktop.cli.main import COMMANDS, main
from mahjong_desktop.records.files import export
from tests.records.matches import recorded

PROGRAM = [sys.executable, "-m", "mahjong_desktop"]
SCORE = ["score", "234m567p2399s111z", "--win", "4s", "--rules", "riichi", "--riichi", "--dora", "88s"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and pipes")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["scroe", "123m"], "Did you mean score?"),
        (["Check"], "Did you mean check?"),
        (["missing.json"], "missing.json: The file cannot be read"),
        (["convert", "a", "b", "c", "--to", "mjai"], "'c' is left over"),
        (["check", "a", "--jsno"], "Did you mean --json?"),
    ],
)
def test_a_slip_gets_one_line(capsys, words, cause):
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and cause in err


def test_help_lists_every_command(capsys):
    assert main(["help"]) == 0
    assert {*COMMANDS} <= {*capsys.readouterr().out.split()}


def test_a_code_page_without_our_signs_still_gets_the_score():
    out = subprocess.check_output([*PROGRAM, *SCORE], env=os.environ | {"PYTHONIOENCODING": "cp932"})
    assert b"Total: 12,000" in out


@pytest.fixture
def log(tmp_path):
    (tmp_path / "log").write_bytes(export(recorded(1), "mjai"))
    return str(tmp_path / "log")


@posix_only
@pytest.mark.parametrize("command", ["score", "check", "convert", "help"])
def test_a_closed_pipe_ends_it_quietly(log, command):
    lines = {"score": SCORE, "check": ["check", log], "convert": ["convert", log, "-", "--to", "native"]}
    words = lines.get(command, ["score", "--help"])
    reader, writer = os.pipe()
    os.close(reader)
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run([*PROGRAM, *words], stdout=writer, stderr=subprocess.PIPE, env=buffered)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("w") as full:
        buffered = os.environ | {"PYTHONUNBUFFERED": ""}
        done = subprocess.run([*PROGRAM, *SCORE], stdout=full, stderr=subprocess.PIPE, env=buffered)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1) and b"No space" in done.stderr


@posix_only
@pytest.mark.parametrize("jobs", "12")
def test_ctrl_c_ends_it_and_its_workers_quietly(log, jobs):
    with subprocess.Popen(
        [*PROGRAM, "check", "--jobs", jobs, *[log] * 500],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background shell ignores it
    ) as child:
        child.stdout.readline()
        os.killpg(child.pid, signal.SIGINT)
        _, err = child.communicate(timeout=60)  # the workers hold the pipes, so this waits for them too
    assert (child.returncode, err) == (130, b"")
