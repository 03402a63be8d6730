// Every board at once, for a projector. It fills the screen, whatever their number.
import { useMemo } from 'preact/hooks';
import { Board, Diagram } from '../board/board';
import { StoneIcon } from '../board/stone';
import { positionOf } from '../core/rules';
import { COLOURS } from '../core/types';
import { sceneOf } from '../game/result-panel';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { Clock } from '../online/clock';
import { recordOf } from '../online/record';
import type { Pairing } from '../online/room-protocol';
import { linkTo, QrCode, useSite } from '../online/share';
import { Warning } from '../online/trouble';
import { TopBar } from '../ui/page';
import { inRoom, type RoomProps } from './gate';
import { RoomCode } from './invitation';
import { boards } from './presence';
import { sceneOfShown } from './shown-board';
import { hasStandings, StandingsTable } from './standings';
import { codeText, joined, nameIn, resultText, titleOf, whiteName } from './words';
import '../online/game.css';
import './wall.css';

function Tile({ room, pairing }: RoomProps & { pairing: Pairing }) {
  const seen = useObserved(boards)[pairing.game ?? ''];
  const position = useMemo(() => seen && positionOf(recordOf(seen.state, null)), [seen]);
  const picture = useMemo(() => position && <Diagram {...sceneOf(position)} />, [position]);
  const names = { black: nameIn(room, pairing.black), white: whiteName(room, pairing) };
  const isOpen = pairing.result === 'open';
  return (
    <a class="wall-tile" href={`#/online/${pairing.game}`} data-over={!isOpen}>
      <span class="wall-names">
        {COLOURS.map((colour) => (
          <span key={colour} data-turn={isOpen && seen?.state.turn === colour}>
            <StoneIcon colour={colour} /> <bdi>{names[colour]}</bdi>
            {seen && isOpen && <Clock session={{ ...seen, you: null }} colour={colour} />}
          </span>
        ))}
      </span>
      <span class="wall-board">
        {picture}
        {!isOpen && <strong>{resultText(room, pairing)}</strong>}
      </span>
    </a>
  );
}

function Welcome({ room }: RoomProps) {
  const { base, isLocal } = useSite();
  return (
    <div class="wall-welcome">
      {!isLocal && <QrCode text={linkTo(base, `/room/${room.room}`, true)} />}
      <div class="stack">
        <RoomCode room={room} />
        <p>{joined(...room.members.map(({ name, present }) => present && name))}</p>
      </div>
    </div>
  );
}

/** The number of columns that gives the largest boards on a screen of these proportions. */
function columnsFor(count: number, width: number, height: number): number {
  const NAMES = 0.2;
  const side = (columns: number) =>
    Math.min(width / columns, height / Math.ceil(count / columns) / (1 + NAMES));
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (side(columns) > side(best)) best = columns;
  return best;
}

function Boards({ room }: RoomProps) {
  const games = room.pairings.filter(({ game }) => game);
  if (room.board)
    return (
      <div class="wall-board wall-shown">
        <Board {...sceneOfShown(room.board)} />
      </div>
    );
  if (games.length === 0)
    return room.locked ? (
      <p class="rooms-quiet">{t('rooms.wall.empty')}</p>
    ) : (
      <Welcome room={room} />
    );
  return (
    <div
      class="wall-grid"
      style={{ '--columns': columnsFor(games.length, hasStandings(room) ? 13 : 16, 8.5) }}
    >
      {games.map((pairing) => (
        <Tile key={pairing.index} room={room} pairing={pairing} />
      ))}
    </div>
  );
}

function Wall({ room, trouble }: RoomProps) {
  const { format, rounds } = room.tournament;
  return (
    <main class="wall">
      <TopBar
        title={titleOf(room)}
        subtitle={joined(
          format !== 'free' && rounds > 0 && t('rooms.round', { round: rounds }),
          !room.locked && t('rooms.code', { code: codeText(room.code) }),
        )}
        back={`#/room/${room.room}`}
      />
      <Warning text={trouble} />
      <div class="wall-body">
        <Boards room={room} />
        {hasStandings(room) && !room.board && <StandingsTable room={room} />}
      </div>
    </main>
  );
}

export default inRoom(Wall, { wall: true });
