// The game screen: puts the board, the computer, the coach and the ending together.
import { useEffect, useState } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { Board } from '../board/board';
import { pointName } from '../board/geometry';
import { startEngine } from '../core/engine';
import { deadAfterToggle, refusalOf } from '../core/rules';
import { COLOURS, type Colour, type Point, type Refusal } from '../core/types';
import { decidingCapture } from '../game/captured';
import { PlayLayout } from '../game/layout';
import { useMoveList } from '../game/move-list';
import { useNarration } from '../game/narration';
import { Notice, type NoticeProps } from '../game/notice';
import { PlayerCard } from '../game/player-card';
import { fetchGame, type GameRecord, readGame } from '../game/record';
import { Confetti, sceneOf } from '../game/result-panel';
import { opponentName, playerName, refusalText, rulesSummary } from '../game/words';
import { playSound } from '../lib/sound';
import { t } from '../lib/strings';
import { PENDING, useFetched } from '../lib/use-fetched';
import { animalName } from '../opponents/animals';
import { OpponentLine } from '../opponents/line';
import { Portrait } from '../opponents/portrait';
import { isPractice } from '../rating/practice';
import { StudyButton } from '../study/button';
import type { Opening } from '../study/open';
import { MessagePage } from '../ui/page';
import { useCoaching } from './coaching';
import { useComputer } from './computer';
import { useEnding } from './ending';
import { Marking } from './marking';
import { layered } from './overlay';
import { lastingNotice, ResignOffer, Result, turnNotice } from './panels';
import { type Table, useTable } from './table';
import { useTakeBack } from './take-back';
import { Tools } from './tools';
import { useTurnState } from './turn-state';
import './screen.css';

function Side({ table: { game, position }, colour }: { table: Table; colour: Colour }) {
  const rung = colour === game.you ? undefined : game.rung;
  const name = rung ? animalName(rung) : playerName(game, colour);
  return (
    <PlayerCard
      colour={colour}
      name={name}
      position={position}
      picture={rung && <Portrait rung={rung} />}
    />
  );
}

function GameScreen({ opened }: { opened: GameRecord }) {
  const table = useTable(opened);
  const { game, position, yourTurn } = table;
  const [refusal, setRefusal] = useTurnState<Refusal>(table);
  const [preview, setPreview] = useState<Point | null>(null);
  // The worker takes jobs in this order.
  const ending = useEnding(table);
  const coaching = useCoaching(table, ending.finishing);
  const takeBack = useTakeBack(table, coaching.advises);
  useComputer(table, { finishing: ending.finishing, held: takeBack.holds });
  useNarration(position, game.you);
  const moves = useMoveList(game, position);
  useEffect(startEngine, []);

  function play(point: Point): void {
    setRefusal(null);
    if (coaching.inspect(point)) return;
    const refused = refusalOf(game, point);
    if (refused) {
      setRefusal(refused);
      playSound('refused');
      return;
    }
    takeBack.play(point);
  }

  function toggleDead(stone: Point): void {
    if (position.stones[stone])
      table.change({ dead: deadAfterToggle(game, stone), accepted: undefined });
  }

  /** The engine's choices are a hint. */
  function study(): Opening {
    table.noteHelp();
    return { game };
  }

  function notice(): NoticeProps {
    const lasting = lastingNotice(table);
    if (preview !== null && !lasting)
      return { text: t('game.tapAgain', { point: pointName(preview, position.size) }) };
    const refused = refusal && ({ text: refusalText(refusal), tone: 'bad' } as const);
    const remark = yourTurn ? coaching.remark : undefined;
    const own = coaching.notice ?? refused ?? ending.notice ?? lasting ?? remark ?? takeBack.praise;
    return moves.notice ?? own ?? turnNotice(table);
  }

  const asking = [takeBack, ending].find(({ prompt }) => prompt);
  function panel() {
    if (position.outcome) return <Result table={table} outcome={position.outcome} />;
    if (position.phase === 'marking') return <Marking table={table} />;
    if (asking) return asking.prompt;
    if (game.resignOffer === 'open') return <ResignOffer table={table} />;
    return (
      <>
        <Notice {...notice()} />
        <div class="coach-controls">{coaching.controls}</div>
        <Tools table={table} onPass={ending.pass} suggestPass={ending.passIsSafe} />
      </>
    );
  }

  const overlaid = asking ? asking.scene : layered(coaching, coaching.notice ? {} : ending);
  const summary = rulesSummary(game.rules);
  const mayPlay = yourTurn && !ending.finishing && !takeBack.prompt;
  return (
    <PlayLayout
      title={opponentName(game)}
      subtitle={isPractice(game) ? `${t('rating-home.practice')} · ${summary}` : summary}
      tools={<StudyButton opening={study} />}
      players={COLOURS.map((colour) => <Side key={colour} table={table} colour={colour} />)}
      about={game.rung && <OpponentLine rung={game.rung} />}
      moves={moves.list}
      board={
        <>
          <Board
            {...sceneOf(position)}
            marks={decidingCapture(game, position)}
            {...overlaid}
            ghost={mayPlay ? position.toMove : null}
            onPoint={mayPlay ? play : position.phase === 'marking' ? toggleDead : undefined}
            onPreview={setPreview}
            {...moves.board}
          />
          <Confetti game={game} />
        </>
      }
    >
      {panel()}
    </PlayLayout>
  );
}

export default function PlayScreen({ params: { id = '' } }: ScreenProps) {
  const opened = useFetched(() => readGame(id) ?? fetchGame(id), [id]);
  if (opened === PENDING) return null;
  if (opened && opened.opponent !== 'online') return <GameScreen opened={opened} />;
  return <MessagePage title={t('play.missing')} text={t('play.missing.text')} />;
}
