// A task on the board, for lessons and puzzles: the core judges each try, and the moves with which
// it answers are shown one at a time.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { defaultRules, positionOf, refusalOf } from '../core/rules';
import type { Game, Point, Position } from '../core/types';
import { playSound } from '../lib/sound';

const MOVE_PAUSE_MS = 600;
/** A long line gathers pace, once its idea is plain. */
const HURRIED_PAUSE_MS = 320;
const HURRIED_AFTER = 6;
/** Judging a lesson can hold up a phone, so the learner's stone is given time to appear first. */
const JUDGING_PAUSE_MS = 160;
/** Time to take in a position before the opponent's opening move. */
const OPENING_PAUSE_MS = 950;

export interface Attempt {
  result: 'refused' | 'wrong' | 'going' | 'solved';
  /** The moves to show, starting with the try itself; none if it put no stone down. */
  line: Point[];
}

export interface Task<A extends Attempt> {
  /** Whether the learner plays stones, points at intersections, or only looks. */
  manner: 'play' | 'point' | 'read';
  /** Its moves are played before the learner's eyes. */
  game: Game;
  /** Or else they are on the board from the start. */
  startsPlayed?: boolean;
  /** `game` holds the right moves so far, with their answers. */
  judge(game: Game, point: Point): A | Promise<A>;
  hint(game: Game): Point | Promise<Point>;
}

interface State<A extends Attempt> {
  task: Task<A>;
  accepted: Point[];
  /** The right tries alone, each point once. */
  chosen: Point[];
  last?: A & { point: Point };
  /** A move that is on the board, and not yet judged. */
  pending?: Point;
  /** How many moves are on the board so far. */
  shown: number;
  /** The core's word is awaited. */
  thinking?: boolean;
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
  const accepted = task.game.moves;
  return { task, accepted, chosen: [], shown: task.startsPlayed ? accepted.length : 0, misses: 0 };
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

const gameOf = ({ task, accepted }: State<Attempt>): Game => ({ ...task.game, moves: accepted });

/** A try that places no stone has no move to make its sound. */
async function judged<A extends Attempt>(state: State<A>, point: Point): Promise<State<A>> {
  const attempt = await state.task.judge(gameOf(state), point);
  if (attempt.line.length === 0 && attempt.result !== 'solved')
    playSound(attempt.result === 'going' ? 'stone' : 'refused');
  return afterAttempt(state, point, attempt);
}

function pauseOf({ pending, shown, accepted, last }: State<Attempt>): number {
  if (pending !== undefined) return JUDGING_PAUSE_MS;
  if (shown === 0) return OPENING_PAUSE_MS;
  const lineStart = accepted.length - (last?.result === 'solved' ? last.line.length : 0);
  return shown - lineStart > HURRIED_AFTER ? HURRIED_PAUSE_MS : MOVE_PAUSE_MS;
}

async function afterAnswer<A extends Attempt>(before: State<A>): Promise<State<A>> {
  const { task } = before;
  let state = before;
  do {
    const game = gameOf(state);
    const point = await task.hint(game);
    state = afterAttempt(state, point, await task.judge(game, point));
  } while (state.last?.result === 'going');
  return { ...state, shown: before.accepted.length, revealed: true };
}

/** A state that is still being worked out gives way to any later one. */
function useLatest<T>(first: T): [T, (next: T | Promise<T>) => void] {
  const [value, setValue] = useState(first);
  const latest = useRef<T | Promise<T>>(first);
  function set(next: T | Promise<T>): void {
    latest.current = next;
    if (next instanceof Promise)
      void next.then((done) => latest.current === next && setValue(done));
    else setValue(next);
  }
  return [value, set];
}

/** Starts afresh whenever it is given another `task`. */
export function useExercise<A extends Attempt>(task: Task<A>): Exercise<A> {
  const first = useMemo(() => fresh(task), [task]);
  const [latest, setState] = useLatest(first);
  const state = latest.task === task ? latest : first;
  const { accepted, last, shown, pending, thinking } = state;
  const refutation = last?.result === 'wrong' ? last.line : [];
  const moves = [...accepted, ...refutation].concat(pending ?? []);
  const playing = shown < moves.length || pending !== undefined || thinking === true;
  const solved = last?.result === 'solved' && !playing;
  const game = gameOf(state);

  const position = useMemo(() => positionOf({ ...game, moves: moves.slice(0, shown) }), [state]);

  function think(from: State<A>, outcome: Promise<State<A>>): void {
    setState({ ...from, thinking: true });
    setState(outcome);
  }

  useEffect(() => {
    if (!playing || thinking) return;
    const advance = () =>
      pending === undefined
        ? setState({ ...state, shown: shown + 1 })
        : think(state, judged(state, pending));
    const timer = setTimeout(advance, pauseOf(state));
    return () => clearTimeout(timer);
  }, [state, playing]);

  useEffect(() => {
    if (solved && !state.revealed) playSound('end');
  }, [solved, state.revealed]);

  const told = state.revealed ? accepted.slice(task.game.moves.length) : refutation;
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
      const places = task.manner === 'play' && !refusalOf(game, point);
      const placed = { ...reopened, hint: undefined, pending: point, shown: accepted.length + 1 };
      setState(places ? placed : judged(state, point));
    },
    retry: () => setState(reopened),
    showHint: () =>
      setState(Promise.resolve(task.hint(game)).then((hint) => ({ ...reopened, hint }))),
    reveal: () => think(reopened, afterAnswer(state)),
    restart: () => setState(first),
  };
}
