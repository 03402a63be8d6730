// Agreeing on dead stones on this device. The page proposes; the computer holds to that proposal.
import { useLayoutEffect } from 'preact/hooks';
import { engineState } from '../core/engine';
import { COLOURS, type Colour } from '../core/types';
import { useJob } from '../core/use-job';
import { MarkingPanel } from '../game/marking-panel';
import { Notice } from '../game/notice';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import type { readEnding } from './jobs';
import type { Table } from './table';

export function Marking({ table }: { table: Table }) {
  const { game, play, position, change } = table;
  const engine = useObserved(engineState);
  const proposal = useJob<typeof readEnding>('play.readEnding', play)?.dead;
  useLayoutEffect(() => {
    if (proposal && game.dead === undefined) change({ dead: proposal });
  }, [proposal, game]);

  const resume = () =>
    change({
      resumedAt: game.moves.length,
      restoresTerritory: true,
      dead: undefined,
      accepted: undefined,
    });
  function accept(colour: Colour): void {
    if (game.you === null) change({ accepted: [...(game.accepted ?? []), colour] });
    else if (position.dead.join() === proposal?.join()) change({ accepted: [...COLOURS] });
    else resume();
  }

  // Two people can mark the stones themselves if the network does not arrive.
  if (!proposal && !(game.you === null && engine.kind === 'failed'))
    return <Notice text={t('play.marking.reading')} waitsForEngine />;
  return (
    <MarkingPanel
      position={position}
      seats={game.you ? [game.you] : COLOURS}
      accepted={game.accepted ?? []}
      onAccept={accept}
      onResume={resume}
    />
  );
}
