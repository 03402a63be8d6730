// The lessons and puzzles that a host sets. A task's name is its route: `lesson/ko`, `puzzle/1fa5c9f0`.
import { finishedLessons, solvedPuzzles } from '../exercise/finished';
import type { Member } from '../online/room-protocol';

export const MOST_TASKS = 30;

export const hasDone = ({ done }: Member, index: number) => ((done >> index) & 1) === 1;

export function isFinishedHere(task: string): boolean {
  const [kind, name = ''] = task.split('/');
  return (kind === 'lesson' ? finishedLessons : solvedPuzzles).store.get().done.includes(name);
}
