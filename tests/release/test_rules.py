"""Whatever a release loaded still means the same, and plays the same."""

import base64
import zlib

import pytest

from palace_net import load_rules
from tests.release.goldens import golden
from tests.release.observe import DIGEST_LENGTH, digest, load, steps

# A release's file has only the cases that the earlier files lack.
RULES = {release: golden(f"rules-{release}") for release in ("0.1.0", "0.2.0")}
GROUPS = [(release, group) for release, groups in RULES.items() for group in groups if group != "classic"]


def assert_same_rules(rules, recorded, release, folder, about):
    """`recorded` has the sentences that the release added to classic (+), and those that it took away (-).

    Palace may come to write a sentence in other words. The recorded words must then load as the new ones.
    """
    added = [line[2:] for line in recorded if line.startswith("+")]
    then = [*(line for line in RULES[release]["classic"] if f"- {line}" not in recorded), *added]
    now = set(rules.sentences())
    assert now == set(then) or now == set(
        load(["\n".join(["forget all powers", *then])], folder).sentences()
    ), about


def replay(rules, game, files):
    digests = ""
    for step in steps(rules, game["players"], game["seed"], game["max_moves"]):
        digests += digest(step)
        is_same = game["digests"].startswith(digests)
        assert is_same, f"{files}, seed {game['seed']}, step {len(digests) // DIGEST_LENGTH}: {step}"
    assert digests == game["digests"]


@pytest.mark.parametrize(("release", "group"), GROUPS)
def test_every_wording_gives_the_same_sentences_and_the_same_games(release, group, tmp_path):
    for case in RULES[release][group]:
        rules = load(case["files"], tmp_path)
        assert_same_rules(rules, case["sentences"], release, tmp_path, case["files"])
        for game in case["games"]:
            replay(rules, game, case["files"])


@pytest.mark.parametrize("case", golden("files"), ids=lambda case: case["title"])
def test_files_as_they_were_saved_give_the_same_rules(case, tmp_path):
    for name, packed in case["files"].items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(zlib.decompress(base64.b64decode(packed)))
    rules = load_rules(tmp_path / case["load"])
    assert rules.name == case["name"]
    assert_same_rules(rules, case["sentences"], "0.1.0", tmp_path, case["title"])
