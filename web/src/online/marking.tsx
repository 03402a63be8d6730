// Agreeing on dead stones online. A player's page proposes them, unless marks were made already.
import { useLayoutEffect } from 'preact/hooks';
import type { Mark } from '../board/scene';
import { engineState } from '../core/engine';
import { deadAfterToggle } from '../core/rules';
import type { Colour, Game, Point } from '../core/types';
import { useJob } from '../core/use-job';
import { Notice, Prompt } from '../game/notice';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import type { readEnding } from '../play/jobs';
import { Button } from '../ui/button';
import { useInSight } from './in-sight';
import { SayButton } from './phrases';
import { nameOf, pointOf } from './record';
import { ResignButton } from './resign';
import { isSending } from './session';
import type { Table } from './table';

/** How long marks must be in sight before they can be accepted; longer if the opponent made them. */
const GLANCE_MS = 600;
const LOOK_MS = 2500;

function oneOfEachGroup(unmarked: Game, stones: Point[]): Point[] {
  return stones.filter((stone) => deadAfterToggle(unmarked, stone)[0] === stone);
}

export function toggleDead({ position: { stones, dead, size }, act }: Table, stone: Point): void {
  if (stones[stone])
    act({ type: dead.includes(stone) ? 'mark-alive' : 'mark-dead', point: nameOf(stone, size) });
}

export function remarkedRings({ remarked = [], position }: Table): Mark[] | undefined {
  if (remarked.length === 0) return undefined;
  const description = t('online.marking.changedStone');
  return remarked.map((name) => ({
    point: pointOf(name, position.size),
    kind: 'ring',
    tone: 'warn',
    description,
  }));
}

function markingText({ state, position, remarked }: Table, accepted: boolean): string {
  const totals = { black: position.count.black.total, white: position.count.white.total };
  let text = t('game.marking', totals);
  if (accepted) text = t('online.marking.waiting', totals);
  else if (remarked?.length) text = t('online.marking.changed', totals);
  return typeof state.answerWithin === 'number' ? `${text} ${t('online.marking.deadline')}` : text;
}

function Answers({ table, you }: { table: Table; you: Colour }) {
  const { game, position, act } = table;
  const accepted = game.accepted?.includes(you) || isSending(table, 'accept-dead');
  const remarked = Boolean(table.remarked?.length);
  const inSight = useInSight(position.dead.join(), remarked ? LOOK_MS : GLANCE_MS);
  const seen = inSight && !isSending(table, 'mark-dead', 'mark-alive');
  return (
    <div class="online-marking">
      <Prompt text={markingText(table, accepted)} tone={remarked ? 'warn' : 'info'} takeFocus>
        <Button
          kind="tool"
          icon="undo"
          disabled={isSending(table, 'resume')}
          onClick={() => act({ type: 'resume' })}
        >
          {t('game.playOn')}
        </Button>
        <ResignButton session={table} you={you} />
        <SayButton session={table} />
        <Button
          kind="primary"
          disabled={accepted || !seen}
          onClick={() => act({ type: 'accept-dead' })}
        >
          {t('game.accept')}
        </Button>
      </Prompt>
    </div>
  );
}

export function Marking({ table }: { table: Table }) {
  const { state, game, position, you, live } = table;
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
  return <Answers table={table} you={you} />;
}
