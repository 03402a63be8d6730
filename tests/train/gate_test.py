"""The gate: its demands, its measurements with the real program, and what it does to models/."""

import io
import sys
import unittest
from contextlib import redirect_stdout
from dataclasses import replace
from unittest.mock import patch

from tests.train.support import NEFES, FolderTest, random_model
from train.errors import TrainingError
from train.files import SHIPPED_MODEL
from train.gate.corpus import Corpus
from train.gate.programs import MatchPlan, MatchResult, Player, play_match
from train.gate.speed import Speed, measure_speeds, peer_visit_rate
from train.gate.trial import EXIT_REFUSED, Trial, run_trial
from train.gate.verdicts import judge_speed

PRESENT = Speed(visits_per_second=3000, start_seconds=0.02, megabytes=20)
WON = MatchResult(wins=300, losses=220, decision="elo1", faults=0)


class SpeedVerdictTest(unittest.TestCase):
    def test_each_figure_meets_its_target_or_is_no_worse(self) -> None:
        for candidate, present, peer, passes in (
            (Speed(2750, 0.02, 20), PRESENT, None, True),
            (Speed(2650, 0.02, 20), PRESENT, None, False),
            (Speed(1800, 0.05, 40), PRESENT, 300, True),
            (Speed(1790, 0.02, 20), PRESENT, 300, False),
            (PRESENT, PRESENT, 1000, True),
            (Speed(3000, 0.06, 20), PRESENT, 300, False),
            (Speed(3000, 0.02, 41), PRESENT, 300, False),
            (Speed(3000, 0.2, 60), Speed(3000, 0.2, 60), 300, True),
        ):
            self.assertEqual(judge_speed(candidate, present, peer).passed, passes, candidate)


class DecisionTest(FolderTest):
    """The measurements are given, and all favour the candidate unless a test says otherwise."""

    def setUp(self) -> None:
        super().setUp()
        self.new, self.old = random_model(1).to_bytes(), random_model(2).to_bytes()
        candidate, present = self.write("new.bin", self.new), self.write("old.bin", self.old)
        self.trial = Trial(NEFES, candidate, present, self.write_corpus())
        self.output = self.enterContext(redirect_stdout(io.StringIO()))
        self.speeds = self.enterContext(patch("train.gate.trial.measure_speeds"))
        self.endings = self.enterContext(patch.object(Corpus, "endings_right"))
        self.problems = self.enterContext(patch.object(Corpus, "problems_solved"))
        self.matches = self.enterContext(patch("train.gate.trial.play_match"))
        self.favour_the_candidate()

    def favour_the_candidate(self) -> None:
        self.speeds.side_effect = [[PRESENT, PRESENT]]
        self.endings.side_effect = [80, 80]
        self.problems.side_effect = [301, 300]
        self.matches.side_effect = [WON] * 3

    def test_a_better_network_is_installed(self) -> None:
        self.assertEqual(run_trial(self.trial), 0)
        self.assertEqual(self.trial.present.read_bytes(), self.new)
        plans = [call.args[2] for call in self.matches.call_args_list]
        self.assertEqual([plan.size for plan in plans], [9, 13, 19])
        self.assertEqual((plans[0].elo, plans[0].effort), ((0, 30), ("--seconds", "0.05")))

    def test_a_network_for_large_boards_is_tried_on_those_alone(self) -> None:
        trial = replace(self.trial, is_for_large_boards=True)
        self.write("corpus/scoring/end.sgf", b"(;SZ[19])")
        self.assertEqual(run_trial(trial), 0)
        self.assertEqual([call.args[2].size for call in self.matches.call_args_list], [19])
        self.problems.assert_not_called()

    def test_any_one_loss_keeps_the_present_network(self) -> None:
        lost, undecided = replace(WON, decision="elo0"), replace(WON, decision="undecided")
        for subject, measurement, figures in (
            ("speed", self.speeds, [[replace(PRESENT, visits_per_second=2000), PRESENT]]),
            ("dead stones", self.endings, [79, 80]),
            ("tactics", self.problems, [299, 300]),
            ("9×9", self.matches, [lost]),
            ("9×9", self.matches, [undecided]),
            ("9×9", self.matches, [replace(WON, faults=1)]),
            ("13×13", self.matches, [WON, lost]),
            ("19×19", self.matches, [WON, WON, undecided]),
        ):
            self.favour_the_candidate()
            measurement.side_effect = figures
            self.assertEqual(run_trial(self.trial), EXIT_REFUSED)
            self.assertIn(f"Refused for {subject}.", self.output.getvalue().splitlines()[-1])
            self.assertEqual(self.trial.present.read_bytes(), self.old)

    def test_keeping_going_forgives_nothing(self) -> None:
        self.endings.side_effect = [79, 80]
        self.assertEqual(run_trial(replace(self.trial, keeps_going=True)), EXIT_REFUSED)
        self.assertIn("pass  19×19", self.output.getvalue())

    def test_a_dry_run_replaces_nothing(self) -> None:
        self.assertEqual(run_trial(replace(self.trial, is_dry_run=True)), 0)
        self.assertEqual(self.trial.present.read_bytes(), self.old)

    def test_what_is_installed_is_what_was_tried(self) -> None:
        def training_goes_on(candidate: Player, *_: object) -> MatchResult:
            self.trial.candidate.write_bytes(random_model(3).to_bytes())
            self.assertEqual(candidate.net.read_bytes(), self.new)
            return WON

        self.matches.side_effect = training_goes_on
        self.assertEqual(run_trial(self.trial), 0)
        self.assertEqual(self.trial.present.read_bytes(), self.new)

    def test_a_network_installed_meanwhile_is_kept(self) -> None:
        def another_gate_passes(*_: object) -> MatchResult:
            self.trial.present.write_bytes(b"another")
            return WON

        self.matches.side_effect = another_gate_passes
        with self.assertRaisesRegex(TrainingError, "changed during the trial"):
            run_trial(self.trial)
        self.assertEqual(self.trial.present.read_bytes(), b"another")

    def test_wrong_input_is_named_before_anything_is_measured(self) -> None:
        with self.assertRaisesRegex(TrainingError, "the same network"):
            run_trial(replace(self.trial, candidate=self.trial.present))
        with self.assertRaisesRegex(TrainingError, "line 3: nothing in the column 'either'"):
            run_trial(replace(self.trial, corpus=self.write_corpus(endings="A9\t-\nA9")))
        self.speeds.assert_not_called()


# Spends 0.1 s of CPU time on each search, of 100 visits.
SLOW_PEER = """
import sys, time
for line in sys.stdin:
    searches = line.startswith("kata-search")
    until = time.process_time() + 0.1 * searches
    while time.process_time() < until: pass
    print("=" + searches * "\\nrootInfo visits 100\\nplay E5" + "\\n", flush=True)
"""


class MeasurementTest(FolderTest):
    def setUp(self) -> None:
        super().setUp()
        self.shipped = Player(NEFES, SHIPPED_MODEL)
        self.untrained = Player(NEFES, self.write("random.bin", random_model(1).to_bytes()))

    def test_labels_are_scored_as_they_are_written(self) -> None:
        for endings, problems, scores in (
            ("A9\t-\na9\t-\n-\tA9\nA9\tF1", "A1 H5\t-\n-\tA1", (4, 2)),
            ("-\t-\nA9 F1\t-", "A1\t-\n-\tH5", (0, 0)),
        ):
            corpus = Corpus.read(self.write_corpus(endings, problems))
            found = corpus.endings_right(self.shipped), corpus.problems_solved(self.shipped)
            self.assertEqual(found, scores)

    def test_a_failure_is_an_error_and_not_a_wrong_answer(self) -> None:
        corpus = Corpus.read(self.write_corpus())
        broken = Player(NEFES, self.write("broken.bin", b"NEFESNET"))
        for path in corpus.folder.glob("*/*.sgf"):
            path.unlink()
        for count in (corpus.endings_right, corpus.problems_solved):
            with self.assertRaisesRegex(TrainingError, "cannot load file"):
                count(self.shipped)
            with self.assertRaisesRegex(TrainingError, "cut off"):
                count(broken)

    def test_a_worse_network_loses_the_match(self) -> None:
        plan = MatchPlan(size=7, komi=7.5, elo=(0, 200), most_games=20, effort=("--visits", "1"))
        result = play_match(self.untrained, self.shipped, plan)
        self.assertEqual((result.wins, result.decision, result.faults), (0, "elo0", 0))

    def test_speeds_are_those_of_the_program_alone(self) -> None:
        ballast = b"x" * (200 << 20)
        with patch("train.gate.speed.ROUNDS", 1):
            (speed,) = measure_speeds([self.untrained])
        self.assertTrue(speed.visits_per_second > 0 and speed.start_seconds > 0)
        self.assertTrue(1 < speed.megabytes < len(ballast) >> 20)

    def test_the_peer_is_timed_by_the_visits_that_it_reports(self) -> None:
        rate = peer_visit_rate([sys.executable, "-c", SLOW_PEER], self.untrained)
        self.assertTrue(200 < rate < 5000, rate)
        with self.assertRaisesRegex(TrainingError, "kata-set-param.*unknown command"):
            peer_visit_rate(self.shipped.gtp(), self.untrained)
