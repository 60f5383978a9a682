"""Checking the options that several commands share."""

import ipaddress
import os
import sys

from palace_net.cli import CommandError
from palace_net.phrases.commands import Starting


def can_ask() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def has_screen() -> bool:
    return can_ask() and os.environ.get("TERM") != "dumb"


def has_unicode() -> bool:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "utf")
    return sys.platform == "win32" or "utf" in locale.lower()


def interface(args: object) -> str | None:
    address = getattr(args, "interface", None) or os.environ.get("PALACE_INTERFACE")
    try:
        return None if not address or ipaddress.ip_address(address).is_unspecified else address
    except ValueError as error:
        raise CommandError(Starting.BAD_INTERFACE(address=address)) from error
