"""How often one Korsar player beats another: `python -m benchmarks.korsar_players`."""

import argparse
import math
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from korsar import new_game
from korsar.players import PLAYERS
from korsar.view import view_of


def play_deal(first: str, second: str, seed: int) -> tuple[float, float]:
    """The first player's share of the wins from both seats of one deal, and the longest think in seconds."""
    wins = longest = 0.0
    for seat in (0, 1):
        state, dice = new_game(2, seed=seed), random.Random(f"{seed} {seat}")
        while not state.is_terminal():
            start = time.perf_counter()
            action = PLAYERS[first if state.current_player() == seat else second](view_of(state), dice)
            longest = max(longest, time.perf_counter() - start)
            state.apply_action(action)
        wins += (seat in state.winners()) / len(state.winners())
    return wins / 2, longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="each is played twice, with the seats swapped")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; one a core by default")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    with ProcessPoolExecutor(options.jobs) as pool:
        for first, second in (("thumb", "random"), ("search", "thumb")):
            shares, thinks = zip(*pool.map(partial(play_deal, first, second), seeds), strict=True)
            low, high = _wilson(statistics.fmean(shares), len(shares))
            print(
                f"{first} beats {second} in {statistics.fmean(shares):.1%} of {2 * len(shares)} games "
                f"(95% interval {low:.1%} to {high:.1%}); longest think {max(thinks):.2f} s",
                flush=True,
            )


def _wilson(share: float, deals: int) -> tuple[float, float]:
    """Counted in deals, not games, since the two games of a deal are not independent."""
    z = statistics.NormalDist().inv_cdf(0.975)
    middle = share + z**2 / (2 * deals)
    spread = z * math.sqrt(share * (1 - share) / deals + z**2 / (4 * deals**2))
    return (middle - spread) / (1 + z**2 / deals), (middle + spread) / (1 + z**2 / deals)


if __name__ == "__main__":
    main()
