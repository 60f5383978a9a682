"""Where the bundled program starts. From a terminal it is `palace`, and double-clicked it is `desktop`."""

import argparse
import os
import sys

from palace_net import cli
from palace_net.ui.web.launcher import OPEN_LINK, open_from_bundle


def main() -> int:
    arguments = sys.argv[1:]
    if len(arguments) == 2 and arguments[0] == OPEN_LINK:
        return int(not open_from_bundle(arguments[1]))
    if cli.leading_files(arguments) == arguments and _was_double_clicked():
        return cli.run(argparse.Namespace(run="desktop.run", files=arguments))
    return cli.main()


def _was_double_clicked() -> bool:
    if not any(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return True  # a Linux desktop gives a program no terminal
    if sys.platform == "win32":
        import ctypes

        # The console that Explorer makes has two processes: Palace, and the program that unpacks it. If
        # Palace was started from a shell, that is a third.
        return int(ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_ulong * 3)(), 3)) <= 2
    # The Finder opens a terminal in the home folder, and types the program's whole path into it.
    return sys.platform == "darwin" and os.path.isabs(sys.argv[0]) and os.getcwd() == os.path.expanduser("~")
