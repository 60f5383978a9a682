"""Holds today's code to what the first release did.

The files in `golden/` were recorded from that release and are never regenerated. If a test here fails, the
code is wrong. The tests use only the public API and the `palace` command, apart from `adapter.py`, which is
the one file to change when internals move.
"""
