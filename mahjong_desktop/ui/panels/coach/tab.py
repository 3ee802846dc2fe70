"""The side panel's Coach tab: the ranking while there is a choice, and the last choice between turns."""

from pygame import FRect

from mahjong_desktop.ai import coach
from mahjong_desktop.ai.advice import Advice
from mahjong_desktop.core.actions import Action, Declare, Discard
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAIN, GAP, GOLD, LARGE, LOSS, PANEL, RAISED, SKY, SMALL, SOFT, signed
from mahjong_desktop.ui.panels.coach import cards


def _pointed_at(advice: Advice) -> Highlight:
    action = advice.action
    laid = action.meld.from_hand if isinstance(action, Declare) else ()
    tiles = (action.tile,) if isinstance(action, Discard) else laid
    return Highlight(tiles, sum(1 << tile.kind for tile, _ in advice.useful))


class Ranking:
    """The coach's answer to one question."""

    def __init__(self, ranked: list[Advice]) -> None:
        self.best = ranked[0].action
        self._ranked = ranked
        self._fresh = True
        self._followed: Advice | None = None

    def hint(self, rules: Rules) -> Message:
        ranked = self._ranked
        reason = coach.reason(*ranked[:2])
        if not ranked[1:]:
            return reason
        choice, other = cards.named(rules, self.best), cards.named(rules, ranked[1].action)
        if cards.is_level(ranked):
            return Message("advice.hint_level", choice=choice, other=other)
        return Message("advice.hint", choice=choice, other=other, reason=reason)

    def draw(self, ui: Ui, area: FRect, moment: Moment, played: Action | None) -> Highlight:
        width = area.width - 10
        inner = width - 2 * GAP
        reason = cards.why_first(moment.rules, self._ranked)
        card = FRect(area.x, area.y + 2, width, 62 + ui.paragraph_height(reason, inner, SMALL))
        ui.box(card, RAISED)
        cards.draw_choice(ui, moment.rules, self.best, FRect(card.x + GAP, card.y + GAP, inner, 44), LARGE, GOLD)
        ui.paragraph(reason, card.x + GAP, card.y + 56, inner, SMALL)
        cards.draw_column_heads(ui, card.right - 6, card.bottom + 15)
        top = card.bottom + 25
        return self._draw_rows(ui, FRect(area.x - 4, top, area.width + 4, area.bottom - top), moment, played)

    def _draw_rows(self, ui: Ui, area: FRect, moment: Moment, played: Action | None) -> Highlight:
        made, considered = (
            coach.advice_for(self._ranked, action) if action else None for action in (played, moment.considering)
        )
        highlight, width = Highlight(), area.width - 14
        with ui.scroll("coach", area) as scroll:
            scroll.bottom += 4
            for place, advice in enumerate(self._ranked):
                height = cards.row_height(ui, advice, width - 12, advice is made)
                row = FRect(area.x + 4, scroll.bottom, width, height)
                scroll.bottom += height + 4
                if pointed := ui.zone(("advice", place), row):
                    highlight = _pointed_at(advice)
                if row.colliderect(area):
                    ui.box(row, RAISED if pointed or advice is considered else PANEL, 6)
                    if advice is made:
                        ui.box((row.x, row.y + 4, 3, row.height - 8), SKY, 1)
                    cards.draw_row(ui, moment.rules, advice, row.inflate(-12, 0), not place, advice is made)
                if advice is considered is not self._followed and not self._fresh:
                    scroll.move(min(0, row.top - 4 - area.top) + max(0, row.bottom + 4 - area.bottom))
            if self._fresh:
                scroll.move(-scroll.offset)
        self._fresh, self._followed = False, considered
        return highlight


def draw_last_choice(ui: Ui, area: FRect, rules: Rules, ranked: list[Advice], action: Action) -> None:
    agrees, chosen = coach.is_as_good(ranked, action), coach.advice_for(ranked, action)
    reason = cards.why_first(rules, ranked) if chosen is ranked[0] else coach.reason(ranked[0], chosen)
    inner = FRect(area.x + GAP, area.y + 32, area.width - 2 * GAP, 0)
    ui.box((*area.topleft, area.width, 40 + cards.comparison_height(ui, reason, inner.width)), PANEL)
    ui.text(tr("advice.last_choice"), inner.x, area.y + 17, SMALL, bold=True)
    verdict = tr("advice.agrees") if agrees else signed(-round(coach.cost(ranked, action)))
    colour = GAIN if agrees else LOSS if coach.is_costly(ranked, action) else SOFT
    ui.text(verdict, inner.right, area.y + 17, SMALL, colour, bold=True, align="right")
    cards.draw_comparison(ui, rules, action, ranked[0].action, reason, inner)
