"""The computer against random play: `python -m benchmarks.games [GAMES] [FIRST_SEED]`."""

import json
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from typing import Any

from conquest.game.computer.players import Advice, at_random, computer, played
from conquest.game.turns.playing import game_of
from conquest.model import Battlefield, Side


def one_game(seed: int) -> dict[str, Any]:
    games = import_module("tests.games")
    side, thinking = list(Side)[seed % 2], Counter[object]()

    def timed(table: Battlefield, own: Side) -> Advice:
        began = time.process_time()
        advice, activation = computer(table, own), game_of(table).activation
        thinking[table.round, activation and activation.regiment] += time.process_time() - began  # type: ignore[assignment]
        return advice

    try:
        end = played(games.battle(seed), {side: timed, side.enemy: at_random(seed)}, seed).table
    except Exception as error:
        return {"faults": [f"{seed}: {error!r}"], "result": "failed", "seconds": []}
    leader = game_of(end).leader
    return {
        "faults": [f"{seed}: {fault}" for fault in games.faults(end)],
        "result": "won" if leader is side else "lost" if leader else "drawn",
        "seconds": list(thinking.values()),
    }


def main(count: int = 200, first: int = 1) -> None:
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(one_game, range(first, first + count)))
    seconds = [each for game in games for each in game["seconds"]]
    figures = {
        "games": count,
        **Counter(game["result"] for game in games),
        "activation_median_ms": round(1000 * statistics.median(seconds)),
        "activation_most_ms": round(1000 * max(seconds)),
        "slowest_seed": first + max(range(count), key=lambda n: max(games[n]["seconds"], default=0)),
        "faults": [fault for game in games for fault in game["faults"][:1]],
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
