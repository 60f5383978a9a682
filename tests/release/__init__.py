"""Holds today's code to what the releases did.

The files in `golden/` were recorded from those releases and are never regenerated. If a test here fails, the
code is wrong. The tests use only the public API, the `palace` command and the page's connection.
"""
