import subprocess
from pathlib import Path

from tests.release.program import REPOSITORY
from tests.support.player import environment


def test_the_old_program_is_not_shadowed_by_todays_code(old_palace):
    python, launcher = old_palace
    done = subprocess.run(
        (python, "-v", launcher, "rules", "list"),
        env=environment({"PYTHONPATH": str(REPOSITORY)}),
        cwd=REPOSITORY,
        capture_output=True,
        text=True,
        errors="replace",
        check=True,
    )
    assert "classic" in done.stdout
    assert str(Path(launcher).parent / "palace_net" / "rules") in done.stderr
    assert str(REPOSITORY / "palace_net") not in done.stderr
