"""The mean of several model files."""

from dataclasses import replace

from tests.train.support import TINY, FolderTest, random_model
from train.blend import blend
from train.errors import TrainingError


class BlendTest(FolderTest):
    def test_a_file_counts_as_often_as_it_is_named(self) -> None:
        a, b = random_model(1), random_model(2)
        first, second = self.write("a.bin", a.to_bytes()), self.write("b.bin", b.to_bytes())
        mean = blend([first, second, second, second])
        pairs = zip(a.arrays["tower"], b.arrays["tower"], strict=True)
        self.assertEqual(mean.arrays["tower"], [(x + 3 * y) / 4 for x, y in pairs])
        self.assertEqual(mean.version, 1)

    def test_planes_that_a_network_never_saw_add_no_noise(self) -> None:
        plain, taught = random_model(1), replace(random_model(2), version=2)
        mean = blend([self.write("a", plain.to_bytes()), self.write("b", taught.to_bytes())])
        self.assertEqual(mean.version, 2)
        stems = plain.arrays["stem"], taught.arrays["stem"], mean.arrays["stem"]
        for i, (x, y, found) in enumerate(zip(*stems, strict=True)):
            self.assertEqual(found, (x + y) / 2 if i % 16 < 12 else y / 2)

    def test_another_shape_is_named(self) -> None:
        wide = self.write("wide.bin", random_model(1, replace(TINY, width=16)).to_bytes())
        with self.assertRaisesRegex(TrainingError, "wide.bin has another shape"):
            blend([self.write("a.bin", random_model(1).to_bytes()), wide])
