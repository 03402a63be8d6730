"""Has KaTrain's own engine class analyse and play a game on nefes. It needs no display.

python3 tests/analysis/katrain_check.py NEFES NETWORK
"""

import os
import sys
import time
from collections.abc import Callable
from unittest.mock import Mock

os.environ["KIVY_NO_ARGS"] = "1"

from katrain.core.ai import generate_ai_move
from katrain.core.base_katrain import KaTrainBase
from katrain.core.constants import OUTPUT_ERROR
from katrain.core.engine import KataGoEngine
from katrain.core.game import Game, KaTrainSGF

RECORD = "(;SZ[9]KM[6.5]RU[Japanese];B[ee];W[aa];B[cc];W[gc])"
STYLES = "default handicap scoreloss policy simple p:weighted p:rank p:local p:territory jigo"


class Application(KaTrainBase):  # type: ignore[misc]
    pondering = False
    controls = Mock()

    def __init__(self) -> None:
        self.errors: list[str] = []
        super().__init__(force_package_config=True)

    def log(self, message: str, level: int = 0) -> None:
        if level == OUTPUT_ERROR:
            self.errors.append(message)

    def update_state(self, **_: object) -> None:
        """There is nothing to draw."""


def wait_until(holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline, "KaTrain waits in vain"
        time.sleep(0.02)


def main(program: str, network: str) -> None:
    application = Application()
    settings = {"katago": program, "model": network, "max_visits": 40, "allow_recovery": False}
    engine = KataGoEngine(application, {**application.config("engine"), **settings})
    game = Game(application, engine, move_tree=KaTrainSGF.parse_sgf(RECORD))
    game.redo(4)
    nodes = game.current_node.nodes_from_root
    wait_until(lambda: all(node.analysis_complete for node in nodes))
    print("Points lost:", [round(node.points_lost, 1) for node in nodes[1:]])
    assert max(nodes[1:], key=lambda node: float(node.points_lost)).move.gtp() == "A9"
    assert (len(nodes[-1].ownership), len(nodes[-1].policy)) == (81, 82)

    for mode in ("extra", "alternative", "equalize", "sweep"):
        game.analyze_extra(mode)
        wait_until(engine.is_idle)
    visits = nodes[-1].root_visits
    game.analyze_extra("ponder")
    wait_until(lambda: nodes[-1].root_visits > visits + 100)
    engine.stop_pondering()

    for style in STYLES.split():
        move, _ = generate_ai_move(game, f"ai:{style}", application.config(f"ai/ai:{style}"))
        print(f"{style} plays {move.gtp()}")
    engine.shutdown(finish=False)
    assert not application.errors, application.errors


if __name__ == "__main__":
    main(*sys.argv[1:])
