"""From people's own words to exact sentences. All guessing is here.

Start reading at `card`. docs/dev/engine.md describes the steps. The words and ideas that the importer
knows are data, in words.toml and ideas.toml.
"""

from palace_net.rules.importer.card import read_card
from palace_net.rules.importer.result import CardLine, ImportedCard, Option

__all__ = ["CardLine", "ImportedCard", "Option", "read_card"]
