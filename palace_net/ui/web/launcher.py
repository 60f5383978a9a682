"""Opening a link in the player's browser."""

import os
import subprocess
import sys

OPEN_LINK = "--open-link"  # the bundled program has no `-m webbrowser`, and takes this instead


def open_link(url: str) -> None:
    """This may last for as long as the browser does."""
    how = [OPEN_LINK] if getattr(sys, "frozen", False) else ["-I", "-m", "webbrowser", "-t"]
    # The browser gets a session of its own, so that Ctrl-C in our terminal does not end it. It gets no TERM,
    # so that Python does not choose a text browser, which would draw over our screen.
    subprocess.run(
        [sys.executable, *how, url],
        env={name: value for name, value in os.environ.items() if name != "TERM"},
        start_new_session=True,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )


def open_from_bundle(url: str) -> bool:
    """The packager has pointed the system at our own libraries, and a browser must not inherit that."""
    import webbrowser

    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
    # If the _PYI_ variables stayed, a Palace that the browser starts later would look for our unpacked files.
    for name in [name for name in os.environ if name == "LD_LIBRARY_PATH" or name.startswith("_PYI_")]:
        del os.environ[name]
    if usual := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = usual
    return webbrowser.open_new_tab(url)
