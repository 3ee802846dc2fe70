"""The levels: one evaluator, with parts switched off."""

from msgspec import Struct


class Skill(Struct, frozen=True):
    counts_tiles: bool = True  # knows that a tile on the table cannot be drawn
    values_hand: bool = True  # prefers a dear hand to a cheap one
    fears_riichi: bool = True
    reads_table: bool = True  # judges undeclared hands, what the wall holds and what others will let go
    plays_for_place: bool = True
    reshapes: bool = True  # considers a chow, or a pong of no value, that brings the hand no nearer
    depth: int = 3  # hands up to this shanten may be searched; farther ones are estimated
    shortlist: int = 99  # how many of the most promising discards, and of the safest, are weighed in full
    blur: float = 0.0  # by up to how much, as a share, it misjudges a hand
    kong_appeal: float = 0.0  # what it thinks a kong is worth in itself, in good hands
    claim_appeal: float = 0.0  # the share added to a claim in riichi: estimates alone overrate a closed hand


SKILLS = {
    "easy": Skill(False, False, False, False, False, False, depth=0, shortlist=1, blur=0.7, kong_appeal=0.05),
    "normal": Skill(
        reads_table=False, plays_for_place=False, reshapes=False, depth=0, shortlist=2, blur=0.22, claim_appeal=0.25
    ),
    "hard": Skill(),
}
