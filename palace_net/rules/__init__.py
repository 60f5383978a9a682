"""The house-rule language: from text to a Ruleset."""

from palace_net.rules.files.combine import TwoReadings, rules_from_files, ruleset
from palace_net.rules.files.disk import classic_files, load_rules, shipped_names
from palace_net.rules.mistakes import RulesError
from palace_net.rules.model.ruleset import RuleFile, Ruleset
from palace_net.rules.syntax.lines import with_meanings_of_old

__all__ = [
    "RuleFile",
    "RulesError",
    "Ruleset",
    "TwoReadings",
    "classic_files",
    "load_rules",
    "rules_from_files",
    "ruleset",
    "shipped_names",
    "with_meanings_of_old",
]
