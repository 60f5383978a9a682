"""Installs Palace into .venv beside this file, if need be, and starts it. It needs only Python.

python run.py [OPTIONS]       the same as: palace [OPTIONS]
python run.py test [OPTIONS]  the same as: pytest [OPTIONS]
python run.py bundle          builds dist/palace, a program that needs no Python
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TOOLS = {  # each has an extra of its name in pyproject.toml
    "test": ["pytest"],
    "bundle": [
        "PyInstaller",
        "--noconfirm",
        "--log-level=ERROR",
        "--workpath=.venv/bundle",
        "bundle/palace.spec",
    ],
}


def fingerprint() -> str:
    """It changes when this folder is moved, Palace needs other libraries, or Python is upgraded."""
    return hashlib.sha256(
        bytes(PYTHON.resolve()) + bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    ).hexdigest()


def install(extras: str) -> None:
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == fingerprint():
        return
    print("Installing Palace. This needs the internet, once, and takes a minute.", file=sys.stderr)
    anew = [] if PYTHON.exists() else ["--clear"]  # it may be a link to a Python that is gone
    if subprocess.call([sys.executable, "-m", "venv", *anew, str(VENV)], stdout=sys.stderr):
        sys.exit("Python could not make an environment. On Debian or Ubuntu: sudo apt install python3-venv")
    # Players have no compiler, and a library's newest release may have no wheel.
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    # Where zeroconf has no wheel at all, this keeps its build from asking for a compiler.
    environment = {**os.environ, "SKIP_CYTHON": "1"}
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT, env=environment, stdout=sys.stderr):
        sys.exit(
            "The installation failed, for the reason above. Check the internet connection, and try again."
        )
    # pip has written our folder's path into a file that older Pythons read in the Windows code page, which
    # garbles a name such as José. A relative path has no such letters.
    for path_file in VENV.glob("[Ll]ib/**/site-packages/*palace_net*.pth"):
        path_file.write_text(os.path.relpath(ROOT, path_file.parent), encoding="ascii")
    for done in (stamp, VENV / "installed"):  # the game itself comes with any extra
        done.write_text(fingerprint(), encoding="utf-8")


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the one file that an older Python gets to run)
        sys.exit("Palace needs Python 3.11 or newer. Get it from https://www.python.org/downloads/")
    if arguments and arguments[0] in TOOLS:
        install(f"[{arguments[0]}]")
        os.chdir(ROOT)
        # The tests start Palace hundreds of times. Without bytecode, each start would compile it anew.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [str(PYTHON), "-m", *TOOLS[arguments[0]], *arguments[1:]]
    else:
        install("")
        command = [str(PYTHON), "-P", "-m", "palace_net", *arguments]  # -P: import nothing from where we are
    if os.name != "nt":
        os.execv(PYTHON, command)
    child = subprocess.Popen(command)  # Windows has no exec that keeps the console
    while child.returncode is None:
        try:
            child.wait()
        except KeyboardInterrupt:
            continue  # the game gets the same Ctrl-C, and decides
    sys.exit(child.returncode)


if __name__ == "__main__":
    main(sys.argv[1:])
