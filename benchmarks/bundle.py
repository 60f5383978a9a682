"""The bundled program's size, and its time to the first screen: python -m benchmarks.bundle [wine] PROGRAM

The clock runs from the start, with no terminal and an empty data folder, until its page has been fetched.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from benchmarks import print_load
from tests.platforms import WINE
from tests.support.player import Player

RUNS = 5


def seconds_to_page(command: list[str]) -> float:
    with tempfile.TemporaryDirectory() as home:
        is_wine = command[0] == "wine"
        env = {"PALACE_HOME": f"Z:{home}" if is_wine else home, "BROWSER": "hostname" if is_wine else "true"}
        with Player([*WINE, *command[1:]] if is_wine else command, env) as palace:
            url = palace.wait_text("http://").split()[-1]
            build_opener(ProxyHandler({})).open(url).read()
            seconds = time.monotonic() - palace.started_at
            palace.process.terminate()
            if is_wine:
                subprocess.run(["wine", "taskkill", "/f", "/im", "palace.exe"], capture_output=True)
            palace.process.wait()
    return seconds


def main(*command: str) -> None:
    program = Path(command[-1]).resolve()
    _warming_up, *seconds = (seconds_to_page([*command[:-1], str(program)]) for _ in range(RUNS + 1))
    median, worst = statistics.median(seconds), max(seconds)
    print(
        f"{program.name}: {program.stat().st_size / 1e6:.1f} MB; median {median:.2f} s, worst {worst:.2f} s"
    )
    print_load()


if __name__ == "__main__":
    main(*sys.argv[1:])
