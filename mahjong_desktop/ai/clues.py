"""What a seat can notice about the others, as the keys of fitted tables.

A clue is a name and a few small numbers. A model adds up the weights of its clues: see `models`.
"""

from mahjong_desktop.core.melds import CHOW
from mahjong_desktop.core.table import Player, Table
from mahjong_desktop.core.tiles import DRAGONS, FIRST_WIND, HONOURS, KINDS, ORPHANS, SUITS, mask_of

Clue = tuple[str, *tuple[int, ...]]
QUIET, OPEN, DECLARED = range(3)
ALL_KINDS = (1 << KINDS) - 1
HONOUR = 4
# How central each kind is: 0 for terminals to 3 for fours, fives and sixes; then honours.
CENTRALITY = (*(0, 1, 2, 3, 3, 3, 2, 1, 0) * 3, *[HONOUR] * 7)

_MIDDLE = mask_of(kind for kind in range(FIRST_WIND) if CENTRALITY[kind] >= 2)
_LOW_ENDS = mask_of(kind for kind in range(FIRST_WIND) if kind % 9 < 6)  # of the lines 1-4 to 6-9
_BANDS = [sum(ways >= least for least in (1, 3, 6, 10, 15, 22)) for ways in range(33)]


def valued_kinds(view: Table, seat: int) -> int:
    return DRAGONS | 1 << FIRST_WIND + view.setup.winds[seat] | 1 << FIRST_WIND + view.setup.round_wind


def safe_kinds(player: Player) -> int:
    return player.discarded | player.passed


def open_lines(safe: int) -> int:
    """The lower kind of each two-sided wait that has neither of its tiles in `safe`."""
    return _LOW_ENDS & ~safe & ~(safe >> 3)


def _beside(kinds: int, step: int) -> int:
    return sum(((kinds & suit) << step | (kinds & suit) >> step) & suit for suit in SUITS)


class Opponent:
    """One other player, as far as the table shows."""

    def __init__(self, view: Table, seat: int, unseen: list[int], dora: int) -> None:
        self.view, self.seat, self.unseen, self.dora = view, seat, unseen, dora
        self.player = player = view.players[seat]
        self.calls = sum(meld.is_open for meld in player.melds)
        self.style = DECLARED if player.riichi else OPEN if self.calls else QUIET
        self.valued = valued_kinds(view, seat)
        self.melded = mask_of(tile.kind for meld in player.melds for tile in meld.tiles)
        self.all_pongs = self.calls > 1 and all(meld.type is not CHOW for meld in player.melds)
        self.from_hand = [discard for discard in player.river if not discard.drawn]
        self.flush, self.flush_suit = self._flush()

    def _flush(self) -> tuple[int, int]:
        """How much the hand looks like one suit, from 0 to 3, and which suit."""
        river = [discard.tile.kind for discard in self.player.river]
        suits = [suit for suit in SUITS if not self.melded & ~(suit | HONOURS)]
        if not self.calls or not suits:
            return 0, 0
        early = river[:8]
        suit = min(suits, key=lambda suit: sum(suit >> kind & 1 for kind in early))
        others = sum((_MIDDLE & ~suit) >> kind & 1 for kind in early)
        evidence = others + self.calls - 2 * sum(suit >> kind & 1 for kind in early)
        return max(0, min(3, evidence - 2)), suit

    def ready_clues(self) -> list[Clue]:
        """For the chance that a hand not in riichi is ready."""
        river, style = self.player.river, self.style
        kept = len(river) - 1 - river.index(self.from_hand[-1]) if self.from_hand else len(river)
        return [
            ("turn", self.calls, min(len(river), 17) // 2),
            ("calls", self.calls),
            ("unchanged", style, min(kept, 4)),
            ("middle", style, min(5, sum(_MIDDLE >> discard.tile.kind & 1 for discard in self.from_hand))),
            ("last", style, CENTRALITY[self.from_hand[-1].tile.kind] if self.from_hand else 5),
            ("flush", self.flush, bool(self.player.discarded & self.flush_suit)),
            ("dora", style, bool(self.player.discarded & self.dora)),
            ("pushes", style, self._pushes()),
        ]

    def _pushes(self) -> int:
        """How many of the last three discards were risked against a riichi; 4 if there was none to face."""
        players = self.view.players
        declared = [(d.number, player) for player in players if player.riichi for d in player.river if d.riichi]
        if not declared:
            return 4
        since, threat = min(declared, key=lambda pair: pair[0])
        recent = [discard for discard in self.player.river[-3:] if discard.number > since]
        pushes = 0
        for discard in recent:
            safe = mask_of(
                earlier.tile.kind
                for player in players
                for earlier in player.river
                if earlier.number < discard.number and (player is threat or earlier.number > since)
            )
            pushes += not (safe | HONOURS) >> discard.tile.kind & 1
        return pushes if recent else 4

    def size_clues(self) -> list[Clue]:
        """For what the hand is worth beyond what it shows."""
        style = self.style
        hidden_dora = sum(self.unseen[kind] for kind in range(KINDS) if self.dora >> kind & 1)
        return [
            ("style", style, self.player.ippatsu),
            ("dora", style, min(hidden_dora, 8) // 2),
            ("indicators", style, min(len(self.view.indicators), 3)),
            ("flush", self.flush, bool(self.melded & HONOURS)),
            ("melds", self.calls, self.all_pongs, bool(self.melded & self.valued)),
        ]

    def wait_clues(self, kinds: list[int]) -> list[list[Clue]]:
        """For the chance that each of `kinds` wins for this hand, if it is ready."""
        player, unseen, style, dora = self.player, self.unseen, self.style, self.dora
        declared, lines = style == DECLARED, open_lines(safe_kinds(player))
        crowding = lines.bit_count() // 2
        last = self.from_hand[-1] if self.from_hand else None
        since = last.number if last else 0
        gone = mask_of(d.tile.kind for other in self.view.players for d in other.river if d.number > since)
        final = 1 << last.tile.kind if last else 0
        by_final = _beside(final, 1), _beside(final, 2), _beside(final, 3)
        early = mask_of(discard.tile.kind for discard in player.river[: min(6, len(player.river) - 2)])
        by_early, by_dora = (_beside(early, 1), _beside(early, 2)), _beside(dora, 1) | _beside(dora, 2)
        simples = 0 if not self.calls else 1 if self.melded & self.valued else 2 if self.melded & ORPHANS else 3
        thrown = [min(4, (player.discarded & suit).bit_count()) for suit in (*SUITS, HONOURS)]
        found: list[list[Clue]] = []
        for kind in kinds:
            bit, centrality = 1 << kind, CENTRALITY[kind]
            sides = inside = 0
            if centrality != HONOUR:
                if lines & bit:
                    sides = unseen[kind + 1] * unseen[kind + 2]
                if lines << 3 & bit:
                    sides += unseen[kind - 1] * unseen[kind - 2]
                if centrality:
                    inside = unseen[kind - 1] * unseen[kind + 1]
            shape = 2 if centrality == HONOUR else sides > 0
            found.append(
                [
                    ("kind", style, centrality + bool(self.valued & bit), shape),
                    ("sides", declared, _BANDS[sides]),
                    ("inside", shape, _BANDS[inside]),
                    ("copies", shape, unseen[kind]),
                    ("lines", shape, crowding),
                    ("early", min(centrality, 3), 1 if by_early[0] & bit else 2 if by_early[1] & bit else 0),
                    (
                        "final",
                        shape,
                        (by_final[0] & bit and 1) or (by_final[1] & bit and 2) or (by_final[2] & bit and 3),
                    ),
                    ("dora", shape, 2 if dora & bit else bool(by_dora & bit)),
                    ("flush", self.flush, 2 if shape == 2 else bool(self.flush_suit & bit)),
                    ("melds", simples, self.all_pongs, 2 if ORPHANS & bit else shape),
                    ("suit", declared, shape, thrown[kind // 9]),
                    ("gone", bool(player.discarded & bit), bool(gone & bit)),
                ]
            )
        return found


def _stage(view: Table, ahead: int = 0) -> int:
    return min((view.discards + ahead) // 16, 3)


def wall_clues(view: Table, seat: int, unseen: list[int], dora: int) -> list[list[Clue]]:
    """For each kind, how likely an unseen copy is to be still in the wall and not in a hand."""
    stage = _stage(view)
    others = [player for other, player in enumerate(view.players) if other != seat]
    early = [mask_of(discard.tile.kind for discard in player.river[:7]) for player in others]
    a, b, c = (_beside(kinds, 1) for kinds in early)
    d, e, f = (_beside(kinds, 2) for kinds in early)
    g, h, i = (player.discarded for player in others)
    return [
        [
            ("kind", stage, CENTRALITY[kind]),
            ("copies", stage > 0, kind >= FIRST_WIND, unseen[kind]),
            ("thrown", kind >= FIRST_WIND, (g >> kind & 1) + (h >> kind & 1) + (i >> kind & 1)),
            ("next", (a >> kind & 1) + (b >> kind & 1) + (c >> kind & 1)),
            ("near", (d >> kind & 1) + (e >> kind & 1) + (f >> kind & 1)),
            ("dora", dora >> kind & 1),
        ]
        for kind in range(KINDS)
    ]


def release_clues(
    view: Table, seat: int, unseen: list[int], dora: int, riichi: bool, ahead: int = 0
) -> list[list[Clue]]:
    """For each kind, how readily a player who is free to choose lets it go, were `seat` in `riichi` or not.

    That changes as the hand goes on: `ahead` is how many discards from now to ask about.
    """
    stage, lines = _stage(view, ahead), open_lines(safe_kinds(view.players[seat]))
    exposed = lines | lines << 3
    threats = [safe_kinds(player) for other, player in enumerate(view.players) if other != seat and player.riichi]
    safe = ALL_KINDS
    for kinds in threats:
        safe &= kinds
    return [
        [
            ("kind", stage, CENTRALITY[kind]),
            ("mine", riichi, CENTRALITY[kind], exposed >> kind & 1),
            ("copies", riichi, kind >= FIRST_WIND, unseen[kind]),
            ("theirs", riichi, 1 + (safe >> kind & 1) if threats else 0),
            ("dora", dora >> kind & 1),
        ]
        for kind in range(KINDS)
    ]
