"""Shows a run's progress: a line for the terminal, a table for programs, and curves as SVG."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict

from train.state import LOSS_NAMES, Reading, RunState

COLOURS = ("#0b6e99", "#c2571a", "#3d8b37", "#8a4fbf", "#555555")
PANEL_WIDTH, PANEL_HEIGHT, COLUMNS = 340, 230, 3
LEFT, RIGHT, TOP, BOTTOM = 55, 320, 35, 195


def progress_lines(state: RunState, per_second: float, readings: Sequence[Reading]) -> str:
    """`readings` are the newest; a board that has not trained yet has none."""
    losses = {reading.size: reading.losses for reading in readings}
    lines = [
        f"{min(state.progress, 1):4.0%}  {state.seconds:.0f} s  "
        f"{state.evaluations:,} evaluations ({per_second:,.0f} a second)"
    ]
    for size, board in state.boards.items():
        named = "  ".join(f"{name} {loss:.3f}" for name, loss in losses.get(size, {}).items())
        games = "" if state.settings.teacher else f"{board.games:,} games  "
        lines.append(
            f"{size:>8}×{size:<2} {games}{board.examples:,} examples  "
            f"{board.steps:,} steps  {named or '(collecting examples)'}"
        )
    return "\n".join(lines)


def readings_table(readings: Sequence[Reading]) -> str:
    return "".join(json.dumps({"version": 1, **asdict(each)}) + "\n" for each in readings)


def loss_curves(readings: Sequence[Reading]) -> str:
    """A panel for each loss, a line for each board, and the key in the last place."""
    sizes = sorted({reading.size for reading in readings})
    colours = {size: COLOURS[i % len(COLOURS)] for i, size in enumerate(sizes)}
    panels = [_panel(name, readings, colours) for name in LOSS_NAMES] if readings else []
    panels.append(_key(colours))
    placed = "".join(
        f'<g transform="translate({i % COLUMNS * PANEL_WIDTH} {i // COLUMNS * PANEL_HEIGHT})">'
        f"{panel}</g>\n"
        for i, panel in enumerate(panels)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{COLUMNS * PANEL_WIDTH}" '
        f'height="{2 * PANEL_HEIGHT}" font-family="sans-serif" font-size="12">\n'
        f'<title>Training losses</title><rect width="100%" height="100%" fill="white"/>\n'
        f"{placed}</svg>\n"
    )


def _scale(least: float, most: float, start: float, end: float) -> Callable[[float], float]:
    return lambda value: start + (end - start) * (value - least) / (most - least or 1)


def _text(x: float, y: float, words: str, style: str = 'text-anchor="end"') -> str:
    return f'<text x="{x}" y="{y}" {style}>{words}</text>'


def _panel(name: str, readings: Sequence[Reading], colours: dict[int, str]) -> str:
    values = [reading.losses[name] for reading in readings]
    least, most, last = min(values), max(values), readings[-1].evaluations
    x, y = _scale(0, last, LEFT, RIGHT), _scale(least, most, BOTTOM, TOP)
    parts = [
        _text(LEFT, TOP - 12, f"{name} loss", 'font-weight="bold"'),
        f'<path d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}" fill="none" stroke="#999"/>',
        _text(LEFT - 6, TOP + 4, f"{most:.3f}"),
        _text(LEFT - 6, BOTTOM + 4, f"{least:.3f}"),
        _text(RIGHT, BOTTOM + 18, f"{last:,} evaluations"),
    ]
    for size, colour in colours.items():
        own = [each for each in readings if each.size == size]
        points = [f"{x(each.evaluations):.1f},{y(each.losses[name]):.1f}" for each in own]
        parts.append(  # the first point twice, so that a lone one shows as a dot
            f'<polyline points="{" ".join([points[0], *points])}" fill="none" stroke="{colour}" '
            f'stroke-width="2" stroke-linecap="round"/>'
        )
    return "".join(parts)


def _key(colours: dict[int, str]) -> str:
    if not colours:
        return _text(LEFT, TOP, "No training step yet", "")
    return "".join(
        _text(LEFT, TOP + 20 * i, f"— {size}×{size}", f'fill="{colour}" font-weight="bold"')
        for i, (size, colour) in enumerate(colours.items())
    )
