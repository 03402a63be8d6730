// The game screen: puts the board, the computer and the ending together.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { Board } from '../board/board';
import { pointName } from '../board/geometry';
import { startEngine } from '../core/engine';
import { deadAfterToggle, refusalOf } from '../core/rules';
import { COLOURS, type Point, type Refusal } from '../core/types';
import { PlayLayout } from '../game/layout';
import { useNarration } from '../game/narration';
import { Notice, type NoticeProps } from '../game/notice';
import { PlayerCard } from '../game/player-card';
import { type GameRecord, readGame } from '../game/record';
import { sceneOf } from '../game/result-panel';
import { opponentName, playerName, refusalText, rulesSummary } from '../game/words';
import { playSound } from '../lib/sound';
import { t } from '../lib/strings';
import { MessagePage } from '../ui/page';
import { useComputer } from './computer';
import { useEnding } from './ending';
import { Marking } from './marking';
import { ResignOffer, Result, Status } from './panels';
import { useTable } from './table';
import { Tools } from './tools';
import { useTurnState } from './turn-state';
import './screen.css';

function GameScreen({ opened }: { opened: GameRecord }) {
  const table = useTable(opened);
  const { game, position, yourTurn } = table;
  const [refusal, setRefusal] = useTurnState<Refusal>(table);
  const [preview, setPreview] = useState<Point | null>(null);
  const ending = useEnding(table, false);
  useComputer(table, { finishing: ending.finishing, held: false });
  useNarration(position);
  useEffect(startEngine, []);

  function play(point: Point): void {
    const refused = refusalOf(game, point);
    setRefusal(refused ?? null);
    if (refused) playSound('refused');
    else table.move(point);
  }

  function toggleDead(stone: Point): void {
    if (position.stones[stone])
      table.change({ dead: deadAfterToggle(game, stone), accepted: undefined });
  }

  function pass(): void {
    setRefusal(null);
    ending.pass();
  }

  function notice(): NoticeProps | undefined {
    if (preview !== null)
      return { text: t('game.tapAgain', { point: pointName(preview, position.size) }) };
    return refusal ? { text: refusalText(refusal), tone: 'bad' } : ending.notice;
  }

  function panel() {
    if (position.outcome) return <Result table={table} outcome={position.outcome} />;
    if (position.phase === 'marking') return <Marking table={table} />;
    if (ending.prompt) return ending.prompt;
    if (game.resignOffer === 'open') return <ResignOffer table={table} />;
    const said = notice();
    return (
      <>
        {said ? <Notice {...said} /> : <Status table={table} />}
        <Tools table={table} onPass={pass} suggestPass={ending.reading?.passIsSafe === true} />
      </>
    );
  }

  const mayPlay = yourTurn && !ending.finishing;
  return (
    <PlayLayout
      title={opponentName(game)}
      subtitle={rulesSummary(game.rules)}
      players={COLOURS.map((colour) => (
        <PlayerCard
          key={colour}
          colour={colour}
          name={playerName(game, colour)}
          position={position}
        />
      ))}
      board={
        <Board
          {...sceneOf(position)}
          marks={ending.marks}
          ghost={mayPlay ? position.toMove : null}
          onPoint={mayPlay ? play : position.phase === 'marking' ? toggleDead : undefined}
          onPreview={setPreview}
        />
      }
    >
      {panel()}
    </PlayLayout>
  );
}

export default function PlayScreen({ params: { id = '' } }: ScreenProps) {
  const opened = useMemo(() => readGame(id), [id]);
  if (opened && opened.opponent !== 'online') return <GameScreen opened={opened} />;
  return <MessagePage title={t('play.missing')} text={t('play.missing.text')} />;
}
