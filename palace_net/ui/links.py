"""The links by which a phone may reach this laptop: one for each address that a browser can open."""

import hashlib
from collections.abc import Iterable
from urllib.parse import urlsplit

CODE_LENGTH = 6
CODE_CHARACTERS = "23456789ACDEFHJKMNPRTVWXY"  # no two look alike
_LOOK_ALIKES = str.maketrans("ZSGBUOQ0IL1", "2568VDDDJJJ")


def browser_hosts(addresses: Iterable[str]) -> list[str]:
    """A link-local IPv6 address needs a scope, which browsers don't take."""
    return [address.rpartition(":")[0] for address in addresses if not address.startswith("[fe80:")]


def phone_links(url: str, addresses: Iterable[str]) -> list[str]:
    """The same link at each of these addresses."""
    link = urlsplit(url)
    return [link._replace(netloc=f"{host}:{link.port}").geturl() for host in browser_hosts(addresses)]


def short_link(url: str) -> str:
    """Where the short code is typed."""
    return urlsplit(url)._replace(fragment="").geturl()


def short_code(url: str) -> str:
    return code_for(urlsplit(url).fragment)


def code_for(link_key: str) -> str:
    """It follows from the link's key, which no listener sees, and so it changes whenever the link does."""
    digest = hashlib.sha256(f"short code {link_key}".encode()).digest()
    number, base = int.from_bytes(digest), len(CODE_CHARACTERS)
    return "".join(CODE_CHARACTERS[number // base**place % base] for place in range(CODE_LENGTH))


def typed_code(text: str) -> str:
    """The code that somebody meant."""
    return "".join(filter(str.isalnum, text.upper())).translate(_LOOK_ALIKES)
