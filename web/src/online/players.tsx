// The two players' cards, with whether each is there, their clocks and what they have said.
import { useEffect, useRef } from 'preact/hooks';
import { COLOURS, type Colour } from '../core/types';
import { PlayerCard } from '../game/player-card';
import { playerName } from '../game/words';
import { t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { Icon } from '../ui/icon';
import { AnswerClock, Clock } from './clock';
import { Bubble, isPhrase } from './phrases';
import type { Table } from './table';
import { useLasting } from './trouble';

/** Someone who only reloads the page is not reported as away. */
export function useAway({ state, live }: Table, colour: Colour): boolean {
  return useLasting(live && state.players[colour]?.connected === false);
}

function Presence({ away, name }: { away: boolean; name: string }) {
  const text = away ? t('online.away') : t('online.here');
  const told = useRef(away);
  useEffect(() => {
    if (told.current !== away) announce(`${name}: ${text}`);
    told.current = away;
  }, [away]);
  return (
    <span class="online-presence" data-away={away} role="img" aria-label={text} title={text} />
  );
}

function Player({ table, colour }: { table: Table; colour: Colour }) {
  const { state, game, position, you, live, said } = table;
  const name = colour === you ? t('game.you') : playerName(game, colour);
  const away = useAway(table, colour);
  const accepts = state.phase === 'marking' && state.marking?.accepted.includes(colour);
  const begins = typeof state.beginWithin === 'number' && state.turn === colour;
  const Timer = state.phase === 'marking' || begins ? AnswerClock : Clock;
  const { seq, phrase } = said?.[colour] ?? {};
  // The turn passes only once the server has the move.
  const confirmed = { ...position, toMove: state.turn ?? position.toMove };
  return (
    <PlayerCard colour={colour} name={name} position={confirmed}>
      {live && colour !== you && <Presence away={away} name={name} />}
      {accepts && (
        <span class="online-accepts" role="img" aria-label={t(`game.accept.${colour}`)}>
          <Icon icon="check" />
        </span>
      )}
      <Timer session={table} colour={colour} />
      {isPhrase(phrase) && <Bubble key={seq} phrase={phrase} speaker={name} />}
    </PlayerCard>
  );
}

export function Players({ table }: { table: Table }) {
  return (
    <>
      {COLOURS.map((colour) => (
        <Player key={colour} table={table} colour={colour} />
      ))}
    </>
  );
}
