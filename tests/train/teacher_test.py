"""The labelled examples, as the learner takes them from the real program."""

import random
import unittest
from array import array

from train.errors import TrainingError
from train.files import SHIPPED_MODEL
from train.pool import Layout
from train.teacher import Teacher


class TeacherTest(unittest.TestCase):
    def teacher(self, path: str) -> Teacher:
        teacher = Teacher(path, (5, 7), threads=2, seeds=random.Random(1))
        self.addCleanup(teacher.dismiss)
        return teacher

    def test_every_size_gets_policies_and_leads_both_close_and_lopsided(self) -> None:
        rows = self.teacher(str(SHIPPED_MODEL)).take(400)
        self.assertEqual(set(rows), {5, 7})
        for size, contents in rows.items():
            points, length = size * size, Layout(size).example_length
            numbers = array("f", contents)
            for start in range(0, len(numbers), length):
                policy = numbers[start + points : start + 2 * points + 1]
                self.assertAlmostEqual(sum(policy), 1, places=3)
            leads = [abs(lead) for lead in numbers[length - 1 :: length]]
            self.assertTrue(min(leads) < 2 and max(leads) > 8)

    def test_a_wrong_file_is_named(self) -> None:
        with self.assertRaisesRegex(TrainingError, "the teacher stopped: .*teacher_test.py"):
            self.teacher(__file__).take(1)
