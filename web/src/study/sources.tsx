// The study board's routes. Each finds the text to study, or says why it cannot.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { core } from '../core/core';
import { t } from '../lib/strings';
import { PENDING, useFetched } from '../lib/use-fetched';
import { isoDay } from '../records/files';
import { gameText, readLink } from '../records/sgf';
import { Button } from '../ui/button';
import { MessagePage } from '../ui/page';
import { currentVisit, emptyBoard, type Opening, openStudy } from './open';
import { type SavedStudy, studies } from './saved';
import { StudyScreen } from './screen';

/** Past any tree's last node, which stands for the end of the main line. */
const END = 2 ** 30;

function Unopened({ text }: { text: string }) {
  return (
    <MessagePage title={t('study.unopened')} text={text}>
      <Button href="#/studies">{t('study.saved')}</Button>
    </MessagePage>
  );
}

function Forward({ opening }: { opening: Opening }) {
  useLayoutEffect(() => openStudy(opening, { replace: true }), []);
  return null;
}

export const NewStudy = () => <Forward opening={emptyBoard()} />;

function holdsGame(sgf: string): boolean {
  using record = core.recordOpen(new TextEncoder().encode(sgf));
  return core.recordContents(record).games.length > 0;
}

export function SharedStudy({ params: { link = '' } }: ScreenProps) {
  const { status, text } = useMemo(() => readLink(link), [link]);
  if (status === 'read' && holdsGame(text)) return <Forward opening={{ sgf: text, place: 0 }} />;
  return <Unopened text={t(status === 'newer' ? 'review.link.newer' : 'review.link.damaged')} />;
}

function begun(opening: Opening): SavedStudy {
  const unnamed = { black: '', white: '' };
  const sgf = 'sgf' in opening ? opening.sgf : gameText(opening.game, unnamed, isoDay(Date.now()));
  return { updated: 0, sgf, place: opening.place ?? END };
}

async function fetchStudy(id: string): Promise<SavedStudy | undefined> {
  const { opening } = currentVisit();
  const study = (await studies.get(id)) ?? (opening && begun(opening));
  return study && holdsGame(study.sgf) ? study : undefined;
}

export function StoredStudy({ params: { id = '' } }: ScreenProps) {
  const study = useFetched(() => fetchStudy(id), [id]);
  if (study === PENDING) return null;
  return study ? <StudyScreen id={id} opened={study} /> : <Unopened text={t('study.missing')} />;
}
