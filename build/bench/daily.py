"""Whether a day's deals give the player's seat something to decide: Expert and Beginner each play them."""

import argparse
import time
from datetime import date, timedelta
from math import sqrt

from game.contests import daily
from game.formats.rulefile import find_rules

MATTERS = 20  # points of margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=100)
    parser.add_argument("--first", type=date.fromisoformat, default=date(2027, 1, 1))
    parser.add_argument("--rules", default="kentucky")
    parser.add_argument("--good", default="expert", help="the good player")
    args = parser.parse_args()
    declared = differed = hands = 0
    choosing = 0.0
    for number in range(args.days):
        day = daily.Day(args.first + timedelta(number), find_rules(args.rules))
        for hand in range(daily.HANDS):
            start = time.process_time()
            daily.deal_of(day, hand)
            choosing += time.process_time() - start
            good, poor = (daily.played(daily.play_for(day, hand, who)) for who in (args.good, "beginner"))
            hands += 1
            declared += bool(good.result and good.result.bidder == 0)
            differed += abs(good.margin - poor.margin) > MATTERS
        if number % 10 == 9 or number == args.days - 1:
            share = differed / hands
            print(
                f"{hands} hands: {args.good} declares {daily.HANDS * declared / hands:.2f} of four, and"
                f" differs from Beginner on {share:.0%} ± {sqrt(share * (1 - share) / hands):.0%}."
                f" Choosing a hand takes {1000 * choosing / hands:.0f} ms.",
                flush=True,
            )


if __name__ == "__main__":
    main()
