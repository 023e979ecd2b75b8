"""Write assets/daily.json. Days that are already listed stay as they are, since players have seen them."""

import argparse
import json
from datetime import date, timedelta

from game.engine.dealing import WIDTHS
from game.solver.daily_list import DAILY_LIST
from game.solver.graded_deals import Grade, find_deal_and_line

FIRST_DAY = date(2026, 12, 1)
WEEK = (Grade.GENTLE, *[Grade.NORMAL] * 4, Grade.HARD, Grade.HARD)  # from Monday


def entry(number: int) -> dict[str, str]:
    day = FIRST_DAY + timedelta(days=number)
    found = find_deal_and_line(
        f"daily:{day}", WIDTHS[number % len(WIDTHS)], "coop", 1, False, WEEK[day.weekday()]
    )
    assert found is not None, f"no deal was found for {day}"
    return {"code": found.deal.code, "line": ", ".join(map(str, found.line))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--weeks", type=int, default=105, help="whole weeks, so that wrapping keeps the weekdays"
    )
    args = parser.parse_args()
    deals: list[dict[str, str]] = (
        json.loads(DAILY_LIST.read_text(encoding="utf-8"))["deals"] if DAILY_LIST.exists() else []
    )
    deals += [entry(number) for number in range(len(deals), 7 * args.weeks)]
    lines = ",\n".join(map(json.dumps, deals))
    DAILY_LIST.write_text(
        f'{{"format": 1, "first_day": "{FIRST_DAY}", "deals": [\n{lines}\n]}}\n', encoding="utf-8"
    )
    print(f"{len(deals)} deals, to {FIRST_DAY + timedelta(days=len(deals) - 1)}")


if __name__ == "__main__":
    main()
