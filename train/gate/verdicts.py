"""What the gate demands. These judge figures, and measure nothing."""

from dataclasses import dataclass

from train.gate.programs import MatchPlan, MatchResult
from train.gate.speed import Speed

# A gain on 9×9; on the larger boards, being as good rather than 50 Elo worse.
MATCHES = (
    MatchPlan(size=9, komi=5.5, elo=(0, 30), most_games=4000),
    MatchPlan(size=13, komi=7.5, elo=(-50, 0), most_games=1500),
    MatchPlan(size=19, komi=7.5, elo=(-50, 0), most_games=1500),
)

SMALLEST_LARGE_BOARD = 15  # from here up the second network plays, as src/net/net.h has it
LARGE_BOARD_MATCH = MatchPlan(size=19, komi=7.5, elo=(0, 50), most_games=1500)

TIMES_THE_PEER = 6
MOST_START_SECONDS = 0.05
MOST_MEGABYTES = 40
NOISE = 0.1  # two timings of one network can differ by this much


@dataclass(frozen=True)
class Verdict:
    subject: str
    passed: bool
    evidence: str

    def __str__(self) -> str:
        return f"{'pass' if self.passed else 'FAIL'}  {self.subject}: {self.evidence}"


def judge_count(subject: str, candidate: int, present: int, total: int) -> Verdict:
    return Verdict(subject, candidate >= present, f"{candidate} of {total}, against {present}")


def judge_match(plan: MatchPlan, result: MatchResult) -> Verdict:
    """An undecided test shows nothing, and nor does a match in which an engine broke down."""
    low, high = plan.elo
    findings = {"elo0": f"below {high:+} Elo", "elo1": f"above {low:+} Elo"}
    evidence = f"won {result.wins}, lost {result.losses}; SPRT: "
    evidence += findings.get(result.decision, "undecided")
    if result.faults:
        evidence += f"; games ended by a fault: {result.faults}"
    passed = result.decision == "elo1" and result.faults == 0
    return Verdict(f"{plan.size}×{plan.size}", passed, evidence)


def judge_speed(candidate: Speed, present: Speed, peer_rate: float | None) -> Verdict:
    """Each figure must meet the project's target, or else be no worse than it is now."""
    least_rate = present.visits_per_second * (1 - NOISE)
    if peer_rate is not None:
        least_rate = min(least_rate, TIMES_THE_PEER * peer_rate)
    most_seconds = max(MOST_START_SECONDS, present.start_seconds * (1 + NOISE))
    most_megabytes = max(MOST_MEGABYTES, present.megabytes * (1 + NOISE))
    passed = (
        candidate.visits_per_second >= least_rate
        and candidate.start_seconds <= most_seconds
        and candidate.megabytes <= most_megabytes
    )
    evidence = (
        f"{candidate.visits_per_second:.0f} visits a second (at least {least_rate:.0f}), "
        f"starts in {1000 * candidate.start_seconds:.0f} ms (at most {1000 * most_seconds:.0f}), "
        f"{candidate.megabytes:.0f} MB (at most {most_megabytes:.0f})"
    )
    if peer_rate is not None:
        evidence += f"; {candidate.visits_per_second / peer_rate:.1f} times the peer"
    return Verdict("speed", passed, evidence)
