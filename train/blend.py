"""The mean of networks that grew from one start. It keeps what each learnt, with less of the
noise that small batches leave."""

from collections.abc import Sequence
from pathlib import Path

from train.errors import TrainingError
from train.model_file import Model, read_model


def blend(paths: Sequence[Path]) -> Model:
    models = [read_model(path).without_unread_planes() for path in paths]
    first = models[0]
    for path, model in zip(paths, models, strict=True):
        if model.shape != first.shape:
            raise TrainingError(f"{path} has another shape than {paths[0]}")
    arrays = {}
    for name in first.arrays:
        columns = zip(*(model.arrays[name] for model in models), strict=True)
        arrays[name] = [sum(column) / len(models) for column in columns]
    return Model(first.shape, arrays, max(model.version for model in models))
