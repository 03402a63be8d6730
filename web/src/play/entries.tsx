// The first screen's ways into a game on this device.
import { useState } from 'preact/hooks';
import { Diagram } from '../board/board';
import { indices } from '../board/geometry';
import { StoneIcon } from '../board/stone';
import { positionOf } from '../core/rules';
import { gameOptions } from '../game/options';
import { type GameRecord, LEVELS, readGame, useGames } from '../game/record';
import { opponentName, turnText } from '../game/words';
import { t } from '../lib/strings';
import { animalName } from '../opponents/animals';
import { useStanding } from '../rating/standing';
import { Button, Pressable } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Entry } from '../ui/entry';
import { captureGoOptions, type LocalOpponent, startGame } from './start';
import './entries.css';

function UnfinishedGame({ game }: { game: GameRecord }) {
  const position = positionOf(game);
  return (
    <Entry
      href={`#/play/${game.id}`}
      picture={<Diagram size={position.size} stones={position.stones} />}
      title={t(game.secondTry ? 'home.resume.secondTry' : 'home.resume')}
      detail={`${opponentName(game)} · ${turnText(position, game.you)}`}
    />
  );
}

/** The latest game that is still going, and under it a second try that is later still. */
export function Unfinished() {
  const [games] = useGames();
  const goesOn = ({ id, opponent, outcome, moves }: GameRecord) =>
    opponent !== 'online' && !outcome && moves.length > 0 && readGame(id);
  const latest = games.find(goesOn);
  const real = latest?.secondTry && games.find((game) => !game.secondTry && goesOn(game));
  return (
    <>
      {real && <UnfinishedGame game={real} />}
      {latest && <UnfinishedGame game={latest} />}
    </>
  );
}

function LevelTiles({ onChoose }: { onChoose: (level: LocalOpponent) => void }) {
  return (
    <div class="levels">
      {LEVELS.map((level, index) => (
        <Pressable key={level} class={`level level-${level}`} onClick={() => onChoose(level)}>
          <span class="level-stones">
            {indices(index + 1).map((stone) => (
              <StoneIcon key={stone} colour="white" />
            ))}
          </span>
          <strong>{t(`game.opponent.${level}`)}</strong> <span>{t(`home.level.${level}`)}</span>
        </Pressable>
      ))}
    </div>
  );
}

const start = (opponent: LocalOpponent) => startGame(opponent, gameOptions());

export function Levels() {
  return <LevelTiles onChoose={start} />;
}

export function AdaptiveEntry() {
  return (
    <Entry
      icon="target"
      title={t('home.adaptive')}
      detail={t('opponents-home.adaptive', { name: animalName(useStanding().adaptive) })}
      onClick={() => start('adaptive')}
    />
  );
}

export function FriendEntry() {
  return (
    <Entry
      icon="people"
      title={t('home.device')}
      detail={t('home.device.detail')}
      onClick={() => start('friend')}
    />
  );
}

export function CaptureGoEntry() {
  const [open, setOpen] = useState(false);
  const [title, detail] = [t('game.captureGo'), t('home.captureGo.detail')];
  const begin = (opponent: LocalOpponent) => startGame(opponent, captureGoOptions());
  return (
    <>
      <Entry icon="liberties" title={title} detail={detail} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>{t('home.captureGo.text')}</p>
          <LevelTiles onChoose={begin} />
          <Button icon="people" onClick={() => begin('friend')}>
            {t('game.opponent.friend')}
          </Button>
        </Dialog>
      )}
    </>
  );
}
