// Agreeing on dead stones online. A player's page proposes them, unless marks were made already.
import { useLayoutEffect } from 'preact/hooks';
import { engineState } from '../core/engine';
import { deadAfterToggle } from '../core/rules';
import type { Game, Point } from '../core/types';
import { useJob } from '../core/use-job';
import { MarkingPanel } from '../game/marking-panel';
import { Notice } from '../game/notice';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import type { readEnding } from '../play/jobs';
import { nameOf } from './record';
import { isSending } from './session';
import type { Table } from './table';

function oneOfEachGroup(unmarked: Game, stones: Point[]): Point[] {
  return stones.filter((stone) => deadAfterToggle(unmarked, stone)[0] === stone);
}

export function toggleDead({ position: { stones, dead, size }, act }: Table, stone: Point): void {
  if (stones[stone])
    act({ type: dead.includes(stone) ? 'mark-alive' : 'mark-dead', point: nameOf(stone, size) });
}

export function Marking({ table }: { table: Table }) {
  const { state, game, position, you, live, act } = table;
  const engine = useObserved(engineState);
  const changing = isSending(table, 'mark-dead', 'mark-alive');
  const accepted = game.accepted ?? [];
  const untouched = !state.marking?.touched && !changing;
  const proposes = you !== null && untouched && !accepted.includes(you);
  const unmarked = { rules: game.rules, moves: game.moves };
  const proposal = useJob<typeof readEnding>('play.readEnding', proposes ? unmarked : null)?.dead;
  useLayoutEffect(() => {
    if (!proposal || !live) return;
    for (const stone of oneOfEachGroup(unmarked, proposal)) toggleDead(table, stone);
  }, [proposal, live]);

  const { black, white } = position.count;
  if (!you)
    return (
      <Notice text={t('online.marking.watched', { black: black.total, white: white.total })} />
    );
  // The players can mark the stones themselves if the network does not arrive.
  const reading = proposes && engine.kind !== 'failed' && proposal?.length !== 0;
  if (reading) return <Notice text={t('play.marking.reading')} waitsForEngine />;
  return (
    <MarkingPanel
      position={position}
      seats={[you]}
      accepted={isSending(table, 'accept-dead') ? [you] : accepted}
      // Marks that are still on their way have not been seen, so they cannot be accepted.
      onAccept={() => changing || act({ type: 'accept-dead' })}
      onResume={() => isSending(table, 'resume') || act({ type: 'resume' })}
    />
  );
}
