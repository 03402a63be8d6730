// A study that is open in the core: what it shows, and the ways to walk and change it.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { StudyHandle, StudyView, TreeCell } from '../core/boundary/study';
import { core } from '../core/core';
import type { Colour, Point, Refusal } from '../core/types';
import { playSound } from '../lib/sound';
import { t } from '../lib/strings';
import { showToast } from '../ui/toast';
import { currentVisit } from './open';
import { type SavedStudy, studies } from './saved';

/** Browsers refuse a page that rewrites its history many times a second. */
const REMEMBER_AFTER_MS = 200;

export interface Study extends StudyView {
  handle: StudyHandle;
  sgf: string;
  tree: TreeCell[];
  /** Of the move that was just tried. */
  refusal?: Refusal;
  walk(go: (handle: StudyHandle) => void): void;
  /** Saves whatever `change` does. That answers false if the study has grown too large. */
  edit(change: (handle: StudyHandle) => boolean): void;
  play(points: Point[], first?: Colour): void;
}

interface Opened {
  handle: StudyHandle;
  view: StudyView;
  sgf: string;
  tree: TreeCell[];
  refusal?: Refusal;
}

const read = (handle: StudyHandle): Opened => ({
  handle,
  view: core.studyView(handle),
  sgf: core.studyText(handle),
  tree: core.studyTree(handle),
});

const open = (sgf: string, place: number) =>
  read(core.studyOpen(new TextEncoder().encode(sgf), place));

export function useStudy(id: string, saved: SavedStudy): Study {
  const first = useMemo(() => open(saved.sgf, currentVisit().place ?? saved.place), []);
  const [state, setState] = useState(first);
  const latest = useRef(state);
  const savedAt = useRef(saved.updated);

  function show(next: Opened): void {
    latest.current = next;
    setState(next);
  }

  async function followOtherTab(): Promise<void> {
    const theirs = await studies.get(id);
    if (!theirs || theirs.updated <= savedAt.current) return;
    savedAt.current = theirs.updated;
    show(open(theirs.sgf, theirs.place));
  }
  useEffect(() => studies.watchOthers(followOtherTab), [id]);

  const { place } = state.view;
  useEffect(() => {
    const here = location.hash;
    const remember = () =>
      location.hash === here && history.replaceState({ ...currentVisit(), place }, '');
    const timer = setTimeout(remember, REMEMBER_AFTER_MS);
    return () => clearTimeout(timer);
  }, [place]);

  function edit(change: (handle: StudyHandle) => boolean): void {
    const { handle, sgf } = latest.current;
    if (!change(handle)) showToast(t('study.tooLarge'));
    const next = read(handle);
    show(next);
    if (next.sgf === sgf) return;
    savedAt.current = Math.max(Date.now(), savedAt.current + 1);
    if (currentVisit().place !== undefined)
      history.replaceState({ ...currentVisit(), place: undefined }, '');
    void studies.put(id, { updated: savedAt.current, sgf: next.sgf, place: next.view.place });
  }

  return {
    ...state,
    ...state.view,
    edit,
    walk(go) {
      const { handle } = latest.current;
      go(handle);
      show({ ...latest.current, view: core.studyView(handle), refusal: undefined });
    },
    play(points, first = latest.current.view.node.toMove) {
      let refusal: Refusal | undefined;
      edit((handle) => {
        const played = core.studyPlay(handle, first, points);
        refusal = played.refusal;
        return played.fits;
      });
      playSound(refusal ? 'refused' : 'stone');
      show({ ...latest.current, refusal });
    },
  };
}
