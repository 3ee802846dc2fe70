"""What a released version stored opens whole in every later one. Add fixtures here; never change or remove one."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from mahjong_desktop.core import codec
from mahjong_desktop.records import native
from mahjong_desktop.records.files import read_file
from mahjong_desktop.storage import database, settings
from mahjong_desktop.storage.database import Unavailable
from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.storage.matches import Slot
from mahjong_desktop.storage.statistics import statistics
from tests.storage.stock import finished, sql, stock, stored

FIXTURES = Path(__file__).parent / "fixtures"


def holds(now, then):
    """Whether all that was stored is still there. A later version may have added fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def unpacked(name):
    return gzip.decompress((FIXTURES / name).read_bytes())


def documents(version):
    return [json.loads(line) for line in unpacked(f"records-{version}.jsonl.gz").splitlines()]


def plain(value):
    return json.loads(codec.encode(value))


@pytest.mark.parametrize("version", range(1, native.VERSION + 1))
def test_records(version):
    records = read_file(FIXTURES / f"records-{version}.jsonl.gz")
    assert len(records) == len(documents(version)) == 6
    for record, document in zip(records, documents(version), strict=True):
        assert holds(plain(record), document | {"version": record.version})


@pytest.mark.parametrize("version", range(1, len(database.MIGRATIONS) + 1))
def test_the_store(version, store, told):
    expected = json.loads((FIXTURES / f"store-{version}.json").read_text("utf-8"))
    data_folder().mkdir()
    store.database.path.write_bytes(unpacked(f"store-{version}.sqlite3.gz"))
    matches = stored()[::-1]
    assert holds(plain([saved.mode for saved in matches]), expected["modes"])
    for saved, document in zip(matches, documents(expected["records"]), strict=True):
        assert holds(plain(saved.record), document | {"version": saved.record.version})
        assert not store.add(saved.record)
        if saved.mode.state == "unfinished":
            assert saved.match().hand.log() == saved.record.hands[-1]
    for person, rules, figures in expected["statistics"]:
        assert holds(plain(statistics(store, person, rules)._asdict()), figures)
    store.save(Slot(), finished(1))
    assert len(stored()) == 7 and told == []


@pytest.mark.parametrize("version", range(1, settings.VERSION + 1))
def test_settings(version):
    data_folder().mkdir()
    (data_folder() / "settings.json").write_bytes(data := (FIXTURES / f"settings-{version}.json").read_bytes())
    file = settings.SettingsFile(data_folder())
    assert file.problem is None
    assert holds(json.loads(msgspec.json.encode(file.settings)), json.loads(data) | {"version": file.settings.version})


def test_a_change_of_schema_comes_with_a_new_version(store, tmp_path):
    (path := tmp_path / "released").write_bytes(unpacked(f"store-{len(database.MIGRATIONS)}.sqlite3.gz"))
    store.page(None, 0, 1)
    with closing(sqlite3.connect(path)) as released:
        assert sql("SELECT sql FROM sqlite_master") == released.execute("SELECT sql FROM sqlite_master").fetchall()


def test_an_upgrade_happens_whole_or_not_at_all(store, monkeypatch):
    stock(saved := finished(1))
    released, before = database.MIGRATIONS, store.database.path.read_bytes()

    def add_notes(connection):
        connection.execute("CREATE TABLE notes (text)")

    monkeypatch.setattr(database, "MIGRATIONS", [*released, add_notes, add_notes])
    with pytest.raises(Unavailable):
        stored()
    assert store.database.path.read_bytes() == before
    monkeypatch.setattr(database, "MIGRATIONS", [*released, add_notes])
    assert stored() == [saved]
    assert (sql("PRAGMA user_version"), sql("SELECT * FROM notes")) == ([(len(released) + 1,)], [])
