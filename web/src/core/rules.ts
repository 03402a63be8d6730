// The rules, as questions about a Game. Each is answered by replaying it in the core.
import { call } from './core';
import type { Colour, Game, Point, Position, Refusal, Rules } from './types';

/** A Colour as C numbers it. */
export const colourCode = (colour: Colour | null) => (colour ? (colour === 'black' ? 1 : 2) : 0);

const play = (point: Point) => call<Refusal | undefined>('game_play', point);

/** Makes `game` the one that this thread's exports work on. Throws if the rules refuse it. */
export function loadGame(game: Game): void {
  const { size, komi, handicap, counting, agreeDead, firstCapture } = game.rules;
  call('game_start', size, komi, handicap, counting === 'enclosed', agreeDead, firstCapture);
  if (game.start) {
    const { stones, toMove } = game.start;
    call('game_arrange', Uint8Array.from(stones, colourCode), colourCode(toMove));
  }
  game.moves.forEach((point, index) => {
    const refusal = play(point);
    if (refusal) throw new Error(`move ${index + 1} is refused: ${refusal.reason}`);
    if (index + 1 === game.resumedAt) call('game_resume');
  });
  for (const stone of game.dead ?? []) call('game_mark_dead', stone);
  for (const colour of game.accepted ?? []) call('game_accept_dead', colourCode(colour));
  if (game.forfeit)
    call('game_forfeit', colourCode(game.forfeit.loser), game.forfeit.reason === 'time');
}

export function obeysRules(game: Game): boolean {
  try {
    loadGame(game);
    return true;
  } catch {
    return false;
  }
}

export function positionOf(game: Game): Position {
  loadGame(game);
  return call('game_position');
}

/** Why the side to move may not play there, if it may not. */
export function refusalOf(game: Game, point: Point): Refusal | undefined {
  loadGame(game);
  return play(point);
}

/** Whether the ending is worth reading before anyone asks. */
export function mayBeNearEnd(game: Game): boolean {
  loadGame(game);
  return call('ending_may_be_near');
}

/** The dead stones once the chain at `stone` is toggled. */
export function deadAfterToggle(game: Game, stone: Point): Point[] {
  loadGame(game);
  call('game_toggle_dead', stone);
  return call<Position>('game_position').dead;
}

/** The game as it was after `count` moves. */
export function rewound<G extends Game>(game: G, count: number): G {
  return {
    ...game,
    moves: game.moves.slice(0, count),
    resumedAt: game.resumedAt !== undefined && game.resumedAt <= count ? game.resumedAt : undefined,
    dead: undefined,
    accepted: undefined,
    forfeit: undefined,
  };
}

export function defaultsFor(size: number, handicap = 0): { komi: number; handicapLimit: number } {
  return call('rules_defaults', size, handicap);
}

export function defaultRules(size = 9): Rules {
  const { komi } = defaultsFor(size);
  return { size, komi, handicap: 0, counting: 'area', agreeDead: false, firstCapture: false };
}
