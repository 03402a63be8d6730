// Looking through a finished game for the player's mistakes, for as long as a screen wants it.
import { useEffect, useState } from 'preact/hooks';
import type { GameFaults } from '../core/boundary/mistakes';
import { runJob } from '../core/engine';
import { rewound } from '../core/rules';
import type { GameRecord } from '../game/record';
import { useObserved } from '../lib/observable';
import type { find } from './jobs';
import { isUnread, note, notebook, type OwnPuzzle } from './notebook';

function keep(record: GameRecord, { slips, faults }: GameFaults): void {
  const { rules, start, moves, resumedAt, restoresTerritory } = record;
  const time = Math.floor(record.updated / 1000);
  const puzzles = slips.map((slip): OwnPuzzle => {
    const id = `${record.id}-${slip.number}`;
    const game = rewound({ rules, start, moves, resumedAt, restoresTerritory }, slip.number - 1);
    return { id, game, slip, tries: [[id, time, 0, 0]] };
  });
  note({ games: [{ id: record.id, time, faults }], slips: puzzles });
}

/** Takes the unread ones in turn. Gives the share done of the one in hand, or nothing once all are. */
export function useSearch(games: GameRecord[]): number | undefined {
  const notes = useObserved(notebook);
  const game = games.find((one) => isUnread(notes, one));
  const [share, setShare] = useState(0);
  useEffect(() => {
    setShare(0);
    if (!game?.you) return undefined;
    return runJob<typeof find>(
      'mistakes.find',
      { game, colour: game.you },
      { onProgress: setShare, onResult: (found) => keep(game, found) },
    );
  }, [game?.id]);
  return game && share;
}
