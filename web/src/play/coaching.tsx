// The coach at the board: its switch, hints, liberties and the territory estimate.

import type { ComponentChild } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { pointName } from '../board/geometry';
import { hintText, reasonMarks, suggestionMarks } from '../coach/advice';
import type { hint, study } from '../coach/jobs';
import { type Chain, chainMarks, chainsOf, libertyMarks } from '../coach/liberties';
import { isCaptureGo } from '../core/rules';
import type { Point } from '../core/types';
import { useJob } from '../core/use-job';
import type { NoticeProps } from '../game/notice';
import { isBoolean, mapOf } from '../lib/guards';
import { useObserved } from '../lib/observable';
import { stored } from '../lib/storage';
import { t } from '../lib/strings';
import { Button, ButtonRow, Pressable } from '../ui/button';
import { Icon } from '../ui/icon';
import type { readStatus, Status } from './jobs';
import { ladder } from './ladder';
import type { Overlay } from './overlay';
import type { Table } from './table';
import { useTurnState } from './turn-state';

/** Whether the coach is on, for each opponent against whom the player has switched it. */
const switches = stored('coach', { version: 1, accepts: mapOf(isBoolean) }, {});

export interface Coaching extends Overlay {
  /** Whether moves are judged. The network's advice does not suit Capture Go. */
  advises: boolean;
  /** A notice for when there is no other. */
  remark?: NoticeProps;
  controls: ComponentChild;
  /** Shows the liberties of the group at the point; false if there is none, or the coach is off. */
  inspect(point: Point): boolean;
}

function useSwitch({ game: { opponent, rung = 0 } }: Table): [boolean, (on: boolean) => void] {
  const chosen = useObserved(switches);
  const isRanked = opponent === 'adaptive' || opponent === 'animal';
  const gentle = opponent === 'easy' || (isRanked && rung <= ladder().easy);
  const on = chosen[opponent] ?? gentle;
  return [on, (next) => switches.set({ ...chosen, [opponent]: next })];
}

/** One element in both states, so that it keeps the keyboard's focus. */
function CoachSwitch({ on, onChange }: { on: boolean; onChange: (on: boolean) => void }) {
  return (
    <Pressable
      class={on ? 'button button-icon' : 'button button-chip'}
      label={on ? t('coach.off') : undefined}
      onClick={() => onChange(!on)}
    >
      <Icon icon={on ? 'close' : 'bulb'} />
      {!on && <span>{t('coach.on')}</span>}
    </Pressable>
  );
}

/** The latest reading stays up until the next, so that the shading does not blink. */
function useEstimate({ play, yourTurn }: Table, wanted: boolean): Status | undefined {
  const reading = useJob<typeof readStatus>('play.readStatus', wanted && yourTurn ? play : null);
  const latest = useRef(reading);
  latest.current = wanted ? (reading ?? latest.current) : undefined;
  return latest.current;
}

function leadText({ lead }: Status): string {
  const count = Math.round(Math.abs(lead));
  if (count === 0) return t('coach.estimate.even');
  return t(lead > 0 ? 'coach.estimate.black' : 'coach.estimate.white', { count });
}

function atariNotice({ position }: Table, chains: Chain[]): NoticeProps | undefined {
  const stone = chains
    .filter(({ liberties }) => liberties.length === 1)
    .sort((a, b) => b.stones.length - a.stones.length)
    .flatMap(({ stones }) => stones)
    .find((point) => position.stones[point] === position.toMove);
  if (stone === undefined) return undefined;
  return { text: t('coach.atari.yours', { point: pointName(stone, position.size) }), tone: 'info' };
}

function useHint(table: Table, asked: boolean): Overlay | undefined {
  const advice = useJob<typeof hint>('coach.hint', asked ? table.play : null);
  if (!asked) return undefined;
  if (!advice) return { notice: { text: t('coach.thinking'), waitsForEngine: true } };
  return {
    notice: { text: hintText(advice, table.position.size), tone: 'info' },
    scene: { marks: [...reasonMarks(advice.reason, 'good'), ...suggestionMarks(advice.move)] },
  };
}

function chainOverlay(chain: Chain): Overlay {
  const count = chain.liberties.length;
  const text = count > 1 ? t('coach.group', { count }) : t('coach.group.atari');
  return { notice: { text, tone: 'info' }, scene: { marks: chainMarks(chain) } };
}

export function useCoaching(table: Table, finishing: boolean): Coaching {
  const { game, play, position, yourTurn } = table;
  const [on, setOn] = useSwitch(table);
  const [asked, ask] = useTurnState<'hint' | Chain>(table);
  const [liberties, setLiberties] = useState(false);
  const [territory, setTerritory] = useState(false);
  const active = on && position.phase === 'playing' && !finishing;
  const advises = active && !isCaptureGo(game.rules);
  const chains = useMemo(() => (active ? chainsOf(play) : []), [active, play]);
  const estimate = useEstimate(table, advises && territory);
  const hinted = useHint(table, advises && asked === 'hint');
  useJob<typeof study>('coach.study', advises && yourTurn && game.you ? play : null);

  function askHint(): void {
    table.noteHelp();
    ask('hint');
  }

  const answer = active && asked && asked !== 'hint' ? chainOverlay(asked) : hinted;
  const pointed = answer?.scene?.marks ?? [];
  const counts = libertyMarks(chains, liberties).filter(
    ({ point }) => !pointed.some((mark) => mark.point === point),
  );
  const controls = (
    <ButtonRow>
      {advises && (
        <Button kind="chip" icon="bulb" disabled={!yourTurn} onClick={askHint}>
          {t('coach.hint')}
        </Button>
      )}
      {on && (
        <Button
          kind="chip"
          icon="liberties"
          pressed={liberties}
          onClick={() => setLiberties(!liberties)}
        >
          {t('coach.liberties')}
        </Button>
      )}
      {advises && (
        <Button
          kind="chip"
          icon="territory"
          pressed={territory}
          onClick={() => setTerritory(!territory)}
        >
          {t('coach.territory')}
        </Button>
      )}
      <CoachSwitch on={on} onChange={setOn} />
    </ButtonRow>
  );
  return {
    advises,
    controls,
    notice: answer?.notice,
    remark: estimate ? { text: leadText(estimate), tone: 'info' } : atariNotice(table, chains),
    scene: active ? { marks: [...counts, ...pointed], territory: estimate?.ownership } : {},
    inspect(point) {
      const chain = chains.find(({ stones }) => stones.includes(point));
      ask(chain ?? null);
      return chain !== undefined;
    },
  };
}
