"""From han and fu to what each player pays."""

MANGAN, YAKUMAN = 2000, 8000
_LIMITS = (
    (13, "counted_yakuman", YAKUMAN),
    (11, "sanbaiman", 6000),
    (8, "baiman", 4000),
    (6, "haneman", 3000),
)


def basic_points(han: int, fu: int, yakuman: int = 0) -> tuple[int, str | None]:
    """What every payment is a multiple of, and the name of its limit if it has reached one."""
    if yakuman:
        return YAKUMAN * yakuman, f"yakuman_{yakuman}"
    if han < 5:
        basic = fu << han + 2
        return (basic, None) if basic < MANGAN else (MANGAN, "mangan")
    for least, name, basic in _LIMITS:
        if han >= least:
            return basic, name
    return MANGAN, "mangan"


def payment(basic: int, multiple: int) -> int:
    return -(-basic * multiple // 100) * 100


def ron_multiple(dealer_won: bool) -> int:
    return 6 if dealer_won else 4


def tsumo_multiple(dealer_involved: bool) -> int:
    return 2 if dealer_involved else 1


def total_payment(basic: int, dealer_won: bool, self_drawn: bool) -> int:
    if not self_drawn:
        return payment(basic, ron_multiple(dealer_won))
    return payment(basic, tsumo_multiple(True)) + 2 * payment(basic, tsumo_multiple(dealer_won))
