// The review screen: puts the board, the graph, the moments and the verdict together.
import { useMemo, useState } from 'preact/hooks';
import { Board } from '../board/board';
import { Overlay } from '../board/overlay';
import { core } from '../core/core';
import { engineState } from '../core/engine';
import { PlayLayout } from '../game/layout';
import { EngineNotice } from '../game/notice';
import { ScoreTable } from '../game/result-panel';
import { useObserved } from '../lib/observable';
import { language, t } from '../lib/strings';
import { MORE } from '../records/icons';
import { OpenAsDialog } from '../records/open-as';
import { isRectangle, lineLink, openedRecord } from '../records/sgf';
import { ShareDialog } from '../records/share';
import { useOpening } from '../records/use-opening';
import { StudyButton } from '../study/button';
import { IconButton } from '../ui/button';
import { Card } from './card';
import { Controls } from './controls';
import { ClearDialog, GameDialog, LegendDialog, WarningsDialog, warningsOf } from './dialogs';
import { Graph } from './graph';
import { ShortLegend } from './legend';
import { Moments } from './moments';
import { sceneAt } from './scene';
import type { Subject } from './subject';
import { useAnalysis } from './use-analysis';
import { useCursor } from './use-cursor';
import { keepFocus, useKeys } from './use-keys';
import { leadText, placeText, sidesText } from './words';
import './review.css';

type DialogName = 'game' | 'legend' | 'share' | 'warnings' | 'clear' | 'openAs';

interface ReviewProps {
  subject: Subject;
  /** Removes the variations that were tried. */
  onClear: () => void;
}

export function ReviewScreen({ subject, onClear }: ReviewProps) {
  const { game, played, back, file } = subject;
  const cursor = useCursor(subject);
  const { node, showing, mainNumber } = cursor;
  const [learner, setLearner] = useState(played?.you ?? null);
  const [territory, setTerritory] = useState(false);
  const [enlarged, setEnlarged] = useState(false);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const close = () => setDialog(null);
  const { steps, step, summary, moments } = useAnalysis(subject, node, learner);
  const engine = useObserved(engineState);
  useKeys(cursor, {
    Home: () => cursor.go(game.root),
    End: () => cursor.go(node.lineEnd),
    Escape: () => cursor.go(showing ? node.id : node.origin),
  });
  useOpening();

  const scene = useMemo(() => sceneAt(node, step, showing), [node, step, showing, language.get()]);
  const isDeclined = isRectangle(game.rules);
  const ownership = isDeclined ? node.position.count.owners : step?.ownership;
  const { problems, problemsLeftOut } = warningsOf(subject);
  const tools = (
    <>
      <StudyButton opening={() => core.studyExcerpt(openedRecord(), node.id)} />
      <IconButton icon="info" label={t('review.legend')} onClick={() => setDialog('legend')} />
      <IconButton icon={MORE} label={t('review.about')} onClick={() => setDialog('game')} />
    </>
  );
  return (
    <PlayLayout
      title={t('games.review')}
      subtitle={sidesText(subject)}
      back={back}
      tools={tools}
      class={enlarged ? 'review review-enlarged' : 'review'}
      players={
        !isDeclined && (
          <Moments
            moments={moments}
            at={node.origin === node.id ? node.number : undefined}
            onChoose={cursor.goToMove}
          />
        )
      }
      board={
        // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is
        <div class="review-board" onMouseDown={keepFocus}>
          <Board
            {...scene}
            territory={territory && !showing ? ownership : undefined}
            overlay={!showing && <Overlay sides={scene} drawing={node} />}
            ghost={showing === 'better' ? step?.colour : node.toMove}
            onPoint={cursor.play}
          />
        </div>
      }
    >
      {isDeclined ? (
        <ScoreTable count={node.position.count} />
      ) : engine.kind === 'ready' || summary ? (
        <Graph
          steps={steps}
          moves={game.moveNodes.length}
          at={mainNumber}
          moments={moments}
          valueText={[placeText(node), step && leadText(step)].filter(Boolean).join('. ')}
          progress={summary?.progress ?? 0}
          onChoose={cursor.goToMove}
        />
      ) : (
        <div class="review-waiting">
          <EngineNotice state={engine} />
        </div>
      )}
      {!isDeclined && <ShortLegend />}
      <Card
        subject={subject}
        cursor={cursor}
        step={step}
        firstMoment={moments?.[0]?.number}
        warnings={problems.length + problemsLeftOut}
        onWarnings={() => setDialog('warnings')}
        enlarged={enlarged}
        onEnlarge={setEnlarged}
      />
      <Controls cursor={cursor} root={game.root} territory={territory} onTerritory={setTerritory} />
      {dialog === 'game' && (
        <GameDialog
          subject={subject}
          onShare={() => setDialog('share')}
          onClear={() => setDialog('clear')}
          onOpenAs={() => setDialog('openAs')}
          onClose={close}
        />
      )}
      {dialog === 'clear' && <ClearDialog onConfirm={onClear} onClose={close} />}
      {dialog === 'legend' && (
        <LegendDialog summary={summary} learner={learner} onLearner={setLearner} onClose={close} />
      )}
      {dialog === 'share' && <ShareDialog link={lineLink(game.end)} onClose={close} />}
      {dialog === 'warnings' && (
        <WarningsDialog
          subject={subject}
          onMove={cursor.goToMove}
          onOpenAs={() => setDialog('openAs')}
          onClose={close}
        />
      )}
      {dialog === 'openAs' && file && <OpenAsDialog file={file} onClose={close} />}
    </PlayLayout>
  );
}
