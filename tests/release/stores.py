"""The data folders that each release left, and what that release showed for them.

They were recorded from the release's real program, which was killed in the middle of a game. Their keys are
throwaway ones.

    0.1.0   "solo", and two laptops at one table: "host" and "guest"
    0.2.0   "solo", and three laptops at one table: "ana", "ben" and "cy". Gran plays in a browser, through
            Ana. Each has finished, adjourned and unfinished games, a typed rule and chat, and the three have
            snapshots. "evening" was quit in its lobby, and is there for `--again`. All were played with a
            rule file that has two ambiguous wordings: "Four cards burn the pile" and "10's beat everything".
"""

import zipfile

from tests.release.goldens import GOLDEN, golden

TABLES = {"0.1.0": ("host", "guest"), "0.2.0": ("ana", "ben", "cy")}
SHOWN = {release: golden(f"stores-{release}") for release in TABLES}


def unpack(release, folder):
    """Puts each of the release's data folders into `folder`, under its name."""
    with zipfile.ZipFile(GOLDEN / f"stores-{release}.zip") as stores:
        stores.extractall(folder)
