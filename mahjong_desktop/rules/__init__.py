"""The two rule sets. Each is a frozen struct of its table options that implements `RuleSet`."""

from mahjong_desktop.rules.riichi import RiichiRules
from mahjong_desktop.rules.yahoo import YahooRules

Rules = YahooRules | RiichiRules
DEFAULT_RULES: dict[str, Rules] = {"yahoo": YahooRules(), "riichi": RiichiRules()}

__all__ = ["DEFAULT_RULES", "RiichiRules", "Rules", "YahooRules"]
