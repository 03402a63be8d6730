// A task on the board, for lessons and puzzles: the core judges each try, and the moves with which
// it answers are shown one at a time.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { defaultRules, positionOf } from '../core/rules';
import type { Game, Point, Position } from '../core/types';
import { playSound } from '../lib/sound';

const MOVE_PAUSE_MS = 650;
/** Time to take in a position before the opponent's opening move. */
const OPENING_PAUSE_MS = 950;

export interface Attempt {
  result: 'refused' | 'wrong' | 'going' | 'solved';
  /** The moves to show, starting with the try itself; none if it put no stone down. */
  line: Point[];
}

export interface Task<A extends Attempt> {
  /** Its moves are played before the learner's eyes. */
  game: Game;
  /** `game` holds the right moves so far, with their answers. */
  judge(game: Game, point: Point): A;
  hint(game: Game): Point;
}

interface State<A extends Attempt> {
  task: Task<A>;
  accepted: Point[];
  /** The right tries alone, each point once. */
  chosen: Point[];
  last?: A & { point: Point };
  /** How many moves are on the board so far. */
  shown: number;
  /** Wrong tries since the last right one. */
  misses: number;
  hint?: Point;
  /** The answer was given away, so solving is no merit. */
  revealed?: boolean;
}

export interface Exercise<A extends Attempt = Attempt> extends State<A> {
  position: Position;
  /** Moves are still appearing. */
  playing: boolean;
  /** `failed` while a wrong move is on the board; `solved` once its last move has been shown. */
  stage: 'open' | 'failed' | 'solved';
  /** The game as it stands after the right moves. */
  game: Game;
  /** What is on the board of a refutation or of a given answer, if that has several moves. */
  sequence: Point[];
  attempt(point: Point): void;
  /** Takes the wrong move back. */
  retry(): void;
  showHint(): void;
  /** Plays the rest of the answer. */
  reveal(): void;
  restart(): void;
}

export function gameFrom({ size, stones, toMove }: Position, moves: Point[] = []): Game {
  return { rules: defaultRules(size), start: { stones, toMove }, moves };
}

function fresh<A extends Attempt>(task: Task<A>): State<A> {
  return { task, accepted: task.game.moves, chosen: [], shown: 0, misses: 0 };
}

function afterAttempt<A extends Attempt>(state: State<A>, point: Point, attempt: A): State<A> {
  const { task, accepted, chosen, misses } = state;
  const shown = accepted.length + Math.min(1, attempt.line.length);
  const last = { ...attempt, point };
  if (attempt.result === 'refused' || attempt.result === 'wrong')
    return { task, accepted, chosen, last, shown, misses: misses + 1 };
  return {
    task,
    accepted: [...accepted, ...attempt.line],
    chosen: [...new Set([...chosen, point])],
    last,
    shown,
    misses: 0,
  };
}

function afterAnswer<A extends Attempt>(before: State<A>): State<A> {
  const { task } = before;
  let state = before;
  do {
    const game = { ...task.game, moves: state.accepted };
    const point = task.hint(game);
    state = afterAttempt(state, point, task.judge(game, point));
  } while (state.last?.result === 'going');
  return { ...state, shown: before.accepted.length, revealed: true };
}

/** Starts afresh whenever it is given another `task`. */
export function useExercise<A extends Attempt>(task: Task<A>): Exercise<A> {
  const first = useMemo(() => fresh(task), [task]);
  const [latest, setState] = useState(first);
  const state = latest.task === task ? latest : first;
  const { accepted, last, shown } = state;
  const refutation = last?.result === 'wrong' ? last.line : [];
  const moves = [...accepted, ...refutation];
  const playing = shown < moves.length;
  const solved = last?.result === 'solved' && !playing;
  const game = { ...task.game, moves: accepted };

  const position = useMemo(() => positionOf({ ...game, moves: moves.slice(0, shown) }), [state]);

  useEffect(() => {
    if (!playing) return;
    const pause = state.shown === 0 ? OPENING_PAUSE_MS : MOVE_PAUSE_MS;
    const timer = setTimeout(() => setState({ ...state, shown: state.shown + 1 }), pause);
    return () => clearTimeout(timer);
  }, [state, playing]);

  useEffect(() => {
    if (solved && !state.revealed) playSound('end');
  }, [solved, state.revealed]);

  const told = state.revealed ? accepted : refutation;
  const sequence = told.length > 1 ? moves.slice(moves.length - told.length, shown) : [];
  const reopened = { ...state, last: undefined, shown: accepted.length };
  return {
    ...state,
    position,
    playing,
    stage: solved ? 'solved' : refutation.length > 0 ? 'failed' : 'open',
    game,
    sequence,
    attempt(point) {
      const attempt = task.judge(game, point);
      const silent = attempt.line.length > 0 || attempt.result === 'solved';
      if (!silent) playSound(attempt.result === 'going' ? 'stone' : 'refused');
      setState(afterAttempt(state, point, attempt));
    },
    retry: () => setState(reopened),
    showHint: () => setState({ ...reopened, hint: task.hint(game) }),
    reveal: () => setState(afterAnswer(state)),
    restart: () => setState(first),
  };
}
