// KataGo as a contestant in a race.

/**
 * @typedef {{ count: number, cpu_seconds: number }} Tally
 * @typedef {{ size: number, komi: number }} Terms
 * @typedef {(terms: Terms, moves: string[], visits: number) => Promise<Tally>} Searcher
 */

/** @param {import('./gtp.mjs').Engine} katago @returns {Searcher} */
export function katagoSearcher(katago) {
  /** @param {number} moveCount */
  const turn = (moveCount) => 'bw'[moveCount % 2];
  return async ({ size, komi }, moves, visits) => {
    const plays = moves.map((move, i) => `play ${turn(i)} ${move}`);
    const limits = [`kata-set-param maxVisits ${visits}`, 'kata-set-param numSearchThreads 1'];
    for (const line of [
      `boardsize ${size}`,
      'clear_board',
      `komi ${komi}`,
      ...plays,
      ...limits,
      'clear_cache',
    ])
      await katago.ask(line);
    const before = katago.cpuSeconds();
    const analysis = await katago.ask(`kata-search_analyze ${turn(moves.length)} rootInfo true`);
    const count = Number(/rootInfo visits (\d+)/.exec(analysis)?.[1]);
    return { count, cpu_seconds: katago.cpuSeconds() - before };
  };
}
