// The study board: puts the tree, the board and the chosen tool together.
import { useEffect, useState } from 'preact/hooks';
import { Board } from '../board/board';
import { Overlay } from '../board/overlay';
import { core } from '../core/core';
import { PlayLayout } from '../game/layout';
import { refusalText } from '../game/words';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { FIRST, LAST, MORE } from '../records/icons';
import { boardAt, recordedMarks } from '../review/scene';
import { keepFocus, useKeys } from '../review/use-keys';
import { placeText } from '../review/words';
import { announce } from '../ui/announcer';
import { Button, IconButton } from '../ui/button';
import { audienceButton } from './audience';
import { type DialogName, StudyDialogs } from './dialogs';
import { movesTool, useMarksTool, useSetupTool } from './edit-tools';
import { useEngineTool } from './engine-tool';
import { useLifeTool } from './life-tool';
import { currentVisit } from './open';
import type { SavedStudy } from './saved';
import { Tree } from './tree';
import { type Study, useStudy } from './use-study';
import '../review/review.css';
import './study.css';

const TOOLS = ['moves', 'setup', 'marks', 'engine', 'life'] as const;
const REDO = { path: 'M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13' };
const FAR = 1_000_000;

/** Lets a screen reader keep up with a held key. */
const ANNOUNCE_AFTER_MS = 250;

function actionsOf({ walk, edit, canUndo, canRedo }: Study) {
  return {
    step: (count: number) => walk((handle) => core.studyStep(handle, count)),
    switchBranch: (direction: number) => walk((handle) => core.studySwitchLine(handle, direction)),
    undo: () => canUndo && edit(core.studyUndo),
    redo: () => canRedo && edit(core.studyRedo),
  };
}

function Controls({ study }: { study: Study }) {
  const { step, undo, redo } = actionsOf(study);
  const [atStart, atEnd] = [study.node.parent === undefined, study.node.children.length === 0];
  return (
    <div class="review-controls" data-repeats>
      <IconButton icon="undo" label={t('study.undo')} disabled={!study.canUndo} onClick={undo} />
      <IconButton
        icon={FIRST}
        label={t('review.first')}
        disabled={atStart}
        onClick={() => step(-FAR)}
      />
      <div class="review-stepper">
        <IconButton
          icon="back"
          label={t('review.previous')}
          disabled={atStart}
          onClick={() => step(-1)}
        />
        <IconButton
          icon="forward"
          label={t('review.next')}
          disabled={atEnd}
          onClick={() => step(1)}
        />
      </div>
      <IconButton icon={LAST} label={t('review.last')} disabled={atEnd} onClick={() => step(FAR)} />
      <IconButton icon={REDO} label={t('study.redo')} disabled={!study.canRedo} onClick={redo} />
    </div>
  );
}

function useAnnouncement({ node, place, refusal }: Study): void {
  useEffect(() => {
    const branches =
      node.children.length > 1 && t('study.branches', { count: node.children.length });
    const said = refusal ? [refusalText(refusal)] : [`${placeText(node)}.`, branches, node.comment];
    const timer = setTimeout(() => announce(said.filter(Boolean).join(' ')), ANNOUNCE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [place, refusal]);
}

export function StudyScreen({ id, opened }: { id: string; opened: SavedStudy }) {
  const study = useStudy(id, opened);
  const { node, info, refusal } = study;
  const [chosen, choose] = useState<(typeof TOOLS)[number]>('moves');
  const [dialog, setDialog] = useState<DialogName>();
  const tool = {
    moves: movesTool(study),
    setup: useSetupTool(study, () => setDialog('play')),
    marks: useMarksTool(study),
    engine: useEngineTool(study, chosen === 'engine'),
    life: useLifeTool(study, chosen === 'life'),
  }[chosen];
  const actions = actionsOf(study);
  useKeys(actions, {
    Home: () => actions.step(-FAR),
    End: () => actions.step(FAR),
    Delete: () => study.edit(core.studyDelete),
    'Control+z': actions.undo,
    'Control+Z': actions.redo,
    'Control+y': actions.redo,
  });
  useAnnouncement(study);

  const AudienceButton = useObserved(audienceButton);
  const scene = boardAt(node);
  return (
    <PlayLayout
      title={info.name || t('study-home.title')}
      subtitle={`${placeText(node)} · ${t(`game.turn.${node.toMove}`)}`}
      back={currentVisit().back || '#/'}
      class="study"
      tools={
        <>
          {AudienceButton && <AudienceButton scene={{ ...scene, marks: recordedMarks(node) }} />}
          <IconButton icon={MORE} label={t('study.menu')} onClick={() => setDialog('menu')} />
        </>
      }
      players={<Tree {...study} />}
      board={
        // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is
        <div
          class="study-board"
          onMouseDown={(event) =>
            !(document.activeElement instanceof HTMLTextAreaElement) && keepFocus(event)
          }
        >
          <Board
            {...scene}
            marks={recordedMarks(node)}
            overlay={<Overlay sides={scene} drawing={node} />}
            {...tool.board}
          />
        </div>
      }
    >
      <div class="study-tools">
        {TOOLS.map((name) => (
          <Button key={name} kind="quiet" pressed={name === chosen} onClick={() => choose(name)}>
            {t(`study.tool.${name}`)}
          </Button>
        ))}
      </div>
      <div class="study-tool">
        {refusal && <p class="review-note review-note-bad study-refusal">{refusalText(refusal)}</p>}
        {tool.panel}
      </div>
      <Controls study={study} />
      {dialog && (
        <StudyDialogs
          study={study}
          name={dialog}
          onOpen={setDialog}
          onClose={() => setDialog(undefined)}
        />
      )}
    </PlayLayout>
  );
}
