// Agreeing on dead stones on this device. The page proposes; the computer holds to that proposal.
import { useLayoutEffect } from 'preact/hooks';
import { core } from '../core/core';
import { engineState } from '../core/engine';
import { COLOURS, type Colour, type Game, type Point } from '../core/types';
import { useJob } from '../core/use-job';
import { MarkingPanel } from '../game/marking-panel';
import { Notice } from '../game/notice';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import type { readStatus } from './jobs';
import type { Table } from './table';

function computerAgrees(game: Game, proposal: Point[]): boolean {
  using replayed = core.gameOpen(game);
  return core.markingAcceptAgainstComputer(replayed, proposal) === 'over';
}

export function Marking({ table }: { table: Table }) {
  const { game, play, position, change } = table;
  const engine = useObserved(engineState);
  const proposal = useJob<typeof readStatus>('play.readStatus', play)?.dead;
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
    else if (proposal && computerAgrees(game, proposal)) change({ accepted: [...COLOURS] });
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
