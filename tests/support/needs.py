"""What a test does on a machine that lacks root, a browser or a system tool."""

import os

import pytest


def require(lack):
    """Skip if something is lacking, except in CI, where a skip would pass unseen."""
    if lack:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(lack)
