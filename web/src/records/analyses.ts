// Finished reviews: the verdict that the list shows, and the analysis, which spares the review
// screen its wait. Both are kept under the reviewed game's name, `<source>.<number>`.
import type { Colour } from '../core/types';
import type { GameRecord } from '../game/record';
import type { Source } from '../game/variations';
import { archive } from '../lib/archive';
import { integer, isNumber, isString, listOf, shape } from '../lib/guards';
import type { Findings, Step, Summary } from '../review/findings';
import { digest } from './digest';

/** A game that can be reviewed. */
export interface Reviewable {
  source: Source;
  /** Of the game in a collection, from 1. */
  number: number;
  /** Tells a game played here from what it was before an undo. A record never changes, and has none. */
  stamp: string;
}

interface Slips {
  /** Blunders too. */
  mistakes: number;
  /** In points a move. */
  meanLoss: number;
}

export interface Verdict {
  stamp: string;
  black: Slips;
  white: Slips;
}

/** Ownership is most of a step. It is kept as a signed byte a point, in base 64. */
type PackedStep = Omit<Step, 'ownership'> & { ownership: string };

interface Analysis {
  stamp: string;
  /** Whose moments the summary has. */
  learner: Colour | null;
  steps: PackedStep[];
  summary: Summary;
}

const isCount = integer(0, Number.MAX_SAFE_INTEGER);
const areSlips = shape<Slips>({ mistakes: isCount, meanLoss: isNumber });
export const isVerdict = shape<Verdict>({ stamp: isString, black: areSlips, white: areSlips });

export const verdicts = archive('verdict.', { version: 1, accepts: isVerdict });

const hasSteps = shape({ steps: listOf(shape({ ownership: isString })) });

/** Steps hold keys of sentences: a release that drops one must raise this version. */
const analyses = archive('analysis.', {
  version: 1,
  accepts: (value): value is Analysis => hasSteps(value),
});

export const nameOf = ({ source, number }: Reviewable) => `${source}.${number}`;

export const stampOf = (played?: GameRecord) => (played ? digest(played.moves.join()) : '');

function packed(step: Step): PackedStep {
  const bytes = step.ownership.map((share) => Math.round(100 * share) & 0xff);
  return { ...step, ownership: btoa(String.fromCharCode(...bytes)) };
}

function unpacked(step: PackedStep): Step {
  const bytes = Int8Array.from(atob(step.ownership), (byte) => byte.charCodeAt(0));
  return { ...step, ownership: Array.from(bytes, (percent) => percent / 100) };
}

const slipsOf = ({ mistake, blunder, meanLoss }: Summary['black']): Slips => ({
  mistakes: mistake + blunder,
  meanLoss,
});

/** `steps` has every step of the main line, by number. */
export async function keepAnalysis(
  game: Reviewable,
  learner: Colour | null,
  { steps, summary }: Findings,
): Promise<void> {
  // A link is not in the library, so nothing would ever delete its analysis.
  if (game.source.startsWith('link.')) return;
  const { stamp } = game;
  const [black, white] = [slipsOf(summary.black), slipsOf(summary.white)];
  await Promise.all([
    analyses.cache(nameOf(game), { stamp, learner, steps: steps.map(packed), summary }),
    verdicts.put(nameOf(game), { stamp, black, white }),
  ]);
}

export async function fetchAnalysis(
  game: Reviewable,
  learner: Colour | null,
): Promise<Findings | undefined> {
  const kept = await analyses.get(nameOf(game));
  if (kept?.stamp !== game.stamp || kept.learner !== learner) return undefined;
  return { steps: kept.steps.map(unpacked), summary: kept.summary };
}

export async function deleteAnalyses(games: Reviewable[]): Promise<void> {
  const names = games.map(nameOf);
  await Promise.all([analyses.remove(names), verdicts.remove(names)]);
}
