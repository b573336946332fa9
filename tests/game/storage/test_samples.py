"""Each released version of the store and of a backup must go on opening whole. Never edit the samples.

Both hold `samples/folder-1.1.0`, and a second player who has not played.
"""

import shutil

import pytest

from game.contests.road import road_of
from game.course import progress
from game.formats.record import read_record, record_to_json
from game.storage import household
from game.storage.backup import Backup
from game.storage.database import FILE
from game.storage.home import Home
from game.storage.rulebook import Rulebook
from tests.support.store import reopened, stored
from tests.support.tables import SAMPLES


def from_the_store(home):
    home.folder.mkdir()
    shutil.copy(SAMPLES / "store-v1.sqlite", home.folder / FILE)
    return Home(home.folder)


def from_the_backup(home):
    household.restore(home, Backup(SAMPLES / "backup-v1.rookbackup"))
    return reopened(home)


@pytest.mark.parametrize("opened", [from_the_store, from_the_backup])
def test_the_first_version_opens_whole(home, opened):
    home = opened(home)
    assert [player.name for player in home.players] == ["Ann", "Bo"] and not home.notices
    home.choose(home.named("Ann"))
    records = sorted(record_to_json(read_record(path)) for path in SAMPLES.glob("folder-1.1.0/**/*.rook"))
    assert sorted(record_to_json(game.record) for game in stored(home)) == records
    assert home.tally == (5, 3) and home.load_settings().text_size == 115
    assert (road_of(home).table, road_of(home).won) == (2, 1)
    assert len(progress.load(home).lessons) == 4
    assert [saved.rules.name for saved in Rulebook(home).sets] == ["Lake house"]
