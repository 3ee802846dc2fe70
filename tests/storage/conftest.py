import pytest

from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.storage.matches import Store


@pytest.fixture
def told():
    return []


@pytest.fixture
def store(told):
    return Store(data_folder(), lambda message: told.append(str(message)))
