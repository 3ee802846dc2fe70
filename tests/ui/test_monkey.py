import pytest

from tests.ui.monkey import Monkey


@pytest.mark.parametrize("seed", range(4))
def test_random_input_brings_no_error_and_the_table_settles_to_the_engine(seed, sample, tmp_path):
    monkey = Monkey(seed, tmp_path)
    try:
        monkey.run(sample(600, 50_000))
    finally:
        monkey.close()
    print(dict(monkey.visits), monkey.settled, "tables checked")
    assert len(monkey.visits) >= sample(5, 20)
