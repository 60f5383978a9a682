"""A laptop on which Palace opens its owner's page."""

import time

from tests.support.lan import Machine
from tests.support.player import PATIENCE_S
from tests.support.sockets import Page, Site


class Desktop(Machine):
    """Its browser only writes down what it is asked to open."""

    def __init__(self, cleanup):
        super().__init__(cleanup)
        self.cleanup, self.opened = cleanup, self.home / "opened"
        browser = self.home / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" > {self.opened}~ && mv {self.opened}~ {self.opened}\n')
        browser.chmod(0o755)
        self.env["BROWSER"] = str(browser)

    def opened_link(self):
        give_up_at = time.monotonic() + PATIENCE_S
        while not self.opened.exists():
            assert time.monotonic() < give_up_at, "No browser was opened"
            time.sleep(0.01)
        return self.opened.read_text().strip()

    def opened_site(self):
        """The lasting link, which a page gets in return for the one that the browser was given."""
        link = self.opened_link()
        key = Page(Site(link, self.cleanup)).resume().wait("link")["key"]
        return Site(f"{link.partition('#')[0]}#{key}", self.cleanup)
