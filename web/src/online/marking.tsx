// Agreeing on dead stones online. A player's page proposes them, unless marks were made already.
import { useLayoutEffect } from 'preact/hooks';
import type { Mark } from '../board/scene';
import { core } from '../core/core';
import { engineState } from '../core/engine';
import type { Colour, Game, Point } from '../core/types';
import { useJob } from '../core/use-job';
import { Notice, Prompt } from '../game/notice';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import type { readStatus } from '../play/jobs';
import { Button } from '../ui/button';
import { useInSight } from './in-sight';
import { SayButton } from './phrases';
import { nameOf, pointOf } from './record';
import { surprises } from './remarks';
import { ResignButton } from './resign';
import { isSending } from './session';
import type { Table } from './table';

/** How long marks must be in sight before they can be accepted; longer if the opponent made them. */
const GLANCE_MS = 600;
const LOOK_MS = 2500;

const isMarking = (table: Table) => isSending(table, 'mark-dead', 'mark-alive');

function proposes(table: Table): boolean {
  const { state, game, you } = table;
  const untouched = !state.marking?.touched && !isMarking(table);
  return you !== null && untouched && !game.accepted?.includes(you);
}

function oneOfEachGroup(unmarked: Game, stones: Point[]): Point[] {
  using replayed = core.gameOpen(unmarked);
  return core.markingDifferences(replayed, stones);
}

export function toggleDead({ position: { stones, dead, size }, act }: Table, stone: Point): void {
  if (stones[stone])
    act({ type: dead.includes(stone) ? 'mark-alive' : 'mark-dead', point: nameOf(stone, size) });
}

/** What this page makes of the stones and of their marks. */
interface Reading {
  /** The dead stones, once the network has judged them. */
  proposal?: Point[];
  /** The marks are not worth showing to the player yet. */
  pending: boolean;
  /** The stones that the opponent has marked against the player's or the page's view. */
  remarked: Point[];
}

export function useReading(table: Table): Reading {
  const { state, game, position, you, remarks } = table;
  const engine = useObserved(engineState).kind;
  const marks = you !== null && state.phase === 'marking';
  const unmarked = { rules: game.rules, moves: game.moves };
  const proposal = useJob<typeof readStatus>('play.readStatus', marks ? unmarked : null)?.dead;
  // The players can mark the stones themselves if the network does not arrive.
  const pending = proposes(table)
    ? engine !== 'failed' && proposal?.length !== 0
    : engine === 'ready' && !proposal;
  if (!remarks || pending) return { proposal, pending, remarked: [] };
  const proposed = (proposal ?? []).map((stone) => nameOf(stone, position.size));
  const names = surprises(remarks, state.marking?.dead ?? [], proposed);
  return { proposal, pending, remarked: names.map((name) => pointOf(name, position.size)) };
}

export function remarkedRings({ remarked }: Reading): Mark[] | undefined {
  if (remarked.length === 0) return undefined;
  const description = t('online.marking.changedStone');
  return remarked.map((point) => ({ point, kind: 'ring', tone: 'warn', description }));
}

function markingText({ state, position }: Table, accepted: boolean, remarked: boolean): string {
  const totals = { black: position.count.black.total, white: position.count.white.total };
  let text = t('game.marking', totals);
  if (accepted) text = t('online.marking.waiting', totals);
  else if (remarked) text = t('online.marking.changed', totals);
  return typeof state.answerWithin === 'number' ? `${text} ${t('online.marking.deadline')}` : text;
}

function Answers({ table, you, remarked }: { table: Table; you: Colour; remarked: boolean }) {
  const { game, position, act } = table;
  const accepted = game.accepted?.includes(you) || isSending(table, 'accept-dead');
  const inSight = useInSight(position.dead.join(), remarked ? LOOK_MS : GLANCE_MS);
  const seen = inSight && !isMarking(table);
  return (
    <div class="online-marking">
      <Prompt
        text={markingText(table, accepted, remarked)}
        tone={remarked ? 'warn' : 'info'}
        takeFocus
      >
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

export function Marking({ table, reading }: { table: Table; reading: Reading }) {
  const { game, position, you, live } = table;
  const proposal = proposes(table) ? reading.proposal : undefined;
  useLayoutEffect(() => {
    if (!proposal || !live) return;
    const unmarked = { rules: game.rules, moves: game.moves };
    for (const stone of oneOfEachGroup(unmarked, proposal)) toggleDead(table, stone);
  }, [proposal, live]);

  const { black, white } = position.count;
  if (!you)
    return (
      <Notice text={t('online.marking.watched', { black: black.total, white: white.total })} />
    );
  if (reading.pending) return <Notice text={t('play.marking.reading')} waitsForEngine />;
  return <Answers table={table} you={you} remarked={reading.remarked.length > 0} />;
}
