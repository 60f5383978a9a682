"""The version numbers that are sent or stored. The store's own is the number of its migrations.

Laptops play together only if both numbers match, so that every laptop at a table can take over as its host.
"""

PROTOCOL = 2  # raise it after a release, with the first change to the messages, the grammar or the engine
ENGINE = 1  # raise it if the same rules, seed and moves would give a different game
VERSIONS = (PROTOCOL, ENGINE)
