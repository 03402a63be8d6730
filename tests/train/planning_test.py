"""A run's options, its schedule and its curves; and the library, as Python calls it."""

import subprocess
import sys
import unittest
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

from train.curves import loss_curves
from train.errors import TrainingError
from train.model_file import Model, Shape
from train.pace import measure_pace
from train.request import Request
from train.schedule import FROM_RANDOM, FROM_TRAINED, WARM_UP_STEPS, board_share
from train.state import LOSS_NAMES, Reading

PLAIN = Request(Path("run"), None, {}, {}, threads=1)


class RequestTest(unittest.TestCase):
    def test_a_resumed_run_keeps_what_is_not_given_again(self) -> None:
        first = replace(PLAIN, shape={"blocks": 2}, settings={"evaluations": 100, "batch": 16})
        state = replace(first.new_state(None, has_gpu=False), evaluations=50, seconds=3)
        self.assertEqual((state.shape.blocks, state.settings.games, state.progress), (2, 128, 0.5))
        self.assertEqual(first.resumed_state(state), state)
        self.assertEqual(PLAIN.resumed_state(state), state)
        longer = replace(PLAIN, settings={"seconds": 12}).resumed_state(state)
        self.assertEqual((longer.progress, longer.settings.batch), (0.25, 16))

    def test_another_network_is_not_silently_ignored(self) -> None:
        state = PLAIN.new_state(None, has_gpu=True)
        wider = replace(PLAIN, shape={"width": 96})
        with self.assertRaisesRegex(TrainingError, "has --width 64, not 96"):
            wider.resumed_state(state)
        with self.assertRaisesRegex(TrainingError, "a.bin has --width 64, not 96"):
            replace(wider, origin=Path("a.bin")).new_state(Model(Shape(), {}), has_gpu=True)
        with self.assertRaisesRegex(TrainingError, "began from random weights"):
            replace(PLAIN, origin=Path("a.bin")).resumed_state(state)

    def test_wrong_options_are_named(self) -> None:
        for options, cause in (
            ("--sizes=9,20", "20 is not from 2 to 19"),
            ("--seconds=nan", "nan is not from"),
            ("--games=1.5", "not a whole number"),
            ("--seconds=5 --evaluations=5", "not allowed with"),
            ("", "needs PyTorch"),
        ):
            without_packages = [sys.executable, "-S", "-m", "train", "learn", "unused"]
            without_packages += options.split()
            run = subprocess.run(without_packages, capture_output=True, text=True, check=False)
            self.assertNotEqual(run.returncode, 0)
            self.assertIn(cause, run.stderr)


class ScheduleTest(unittest.TestCase):
    def test_the_rate_warms_up_and_then_only_falls(self) -> None:
        self.assertAlmostEqual(FROM_RANDOM.rate_at(0.375, WARM_UP_STEPS), 6e-4)
        self.assertAlmostEqual(FROM_RANDOM.rate_at(0.375, WARM_UP_STEPS // 2 - 1), 3e-4)
        for schedule in (FROM_RANDOM, FROM_TRAINED):
            rates = [schedule.rate_at(percent / 100, 10**6) for percent in range(0, 120, 3)]
            self.assertEqual(rates, sorted(rates, reverse=True))
            self.assertEqual(rates[-1], 2e-5)

    def test_the_search_deepens(self) -> None:
        counts = [FROM_RANDOM.simulations_at(each) for each in (0, 0.04, 0.6, 1.1)]
        self.assertEqual(counts, [16, 32, 48, 64])

    def test_every_board_gets_a_game(self) -> None:
        for games, expected in ((2048, [408, 288]), (1, [1, 1])):
            shares = [board_share(size, is_main=False, games=games, batch=8) for size in (13, 19)]
            self.assertEqual([share.games for share in shares], expected)


class CurvesTest(unittest.TestCase):
    def lines_of(self, readings: list[Reading]) -> list[list[str]]:
        lines = ElementTree.fromstring(loss_curves(readings)).findall(".//{*}polyline")
        return [line.attrib["points"].split()[1:] for line in lines]

    def test_each_loss_and_board_has_a_line(self) -> None:
        def reading(evaluations: int, size: int, loss: float) -> Reading:
            return Reading(0, evaluations, size, 0, 0, dict.fromkeys(LOSS_NAMES, loss))

        self.assertEqual(self.lines_of([]), [])
        self.assertEqual(self.lines_of([reading(5, 9, 1)]), [["320.0,195.0"]] * 5)
        lines = self.lines_of([reading(5, 9, 3), reading(10, 9, 1), reading(10, 13, 2)])
        self.assertEqual(lines, [["187.5,35.0", "320.0,195.0"], ["320.0,115.0"]] * 5)


class LibraryTest(unittest.TestCase):
    def test_games_come_back_through_the_binding(self) -> None:
        pace = measure_pace(size=4, games=16, threads=2, steps=1500)
        self.assertGreater(pace.games, 16)
        self.assertGreater(pace.examples, 5 * pace.games)

    def test_its_refusals_come_back_too(self) -> None:
        with self.assertRaisesRegex(TrainingError, "1 to 256 threads"):
            measure_pace(size=4, games=1, threads=0, steps=1)
