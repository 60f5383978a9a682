import asyncio
from functools import wraps


def on_asyncio(test):
    """Textual runs on asyncio, and pytest-trio would claim a bare `async def`."""

    @wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run
