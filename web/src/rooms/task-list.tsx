// The tasks that are set: a member's own progress, or everyone's for the host.
import { useMemo } from 'preact/hooks';
import { core } from '../core/core';
import { t } from '../lib/strings';
import { listPuzzles } from '../puzzles/collection';
import { Icon } from '../ui/icon';
import type { RoomProps } from './gate';
import { hasDone } from './tasks';
import { joined } from './words';

/** By task. One that this release does not have is left out. */
export const useTaskTitles = () =>
  useMemo(
    () =>
      new Map<string, () => string>([
        ...core
          .lessonCourse()
          .map(({ name }) => [`lesson/${name}`, () => t(`learn.${name}`)] as const),
        ...listPuzzles().map(
          ({ id, theme, rating }) =>
            [
              `puzzle/${id}`,
              () => joined(t(`puzzles.theme.${theme}`), t('puzzles.rated', { rating })),
            ] as const,
        ),
      ]),
    [],
  );

function Tasks({ room }: RoomProps) {
  const titles = useTaskTitles();
  const own = room.members[room.you ?? -1];
  const pupils = room.members.filter(({ removed }, index) => !removed && index !== room.host);
  function progress(index: number): string {
    const names = pupils.filter((pupil) => hasDone(pupil, index)).map(({ name }) => name);
    return joined(
      t('rooms.tasks.done', { done: names.length, all: pupils.length }),
      names.join(', '),
    );
  }
  return (
    <section class="card stack">
      <h2>{t('rooms.tasks')}</h2>
      <ul class="rooms-list rooms-tasks">
        {room.tasks.map(
          (task, index) =>
            titles.has(task) && (
              <li key={task}>
                <Icon icon={task.startsWith('lesson') ? 'book' : 'target'} />
                <a class="rooms-text" href={`#/${task}`}>
                  {titles.get(task)?.()} {room.isHost && <small>{progress(index)}</small>}
                </a>
                {!room.isHost && own && hasDone(own, index) && (
                  <span class="rooms-done" role="img" aria-label={t('lessons.finished')}>
                    <Icon icon="check" />
                  </span>
                )}
              </li>
            ),
        )}
      </ul>
    </section>
  );
}

export const TaskList = ({ room }: RoomProps) =>
  room.tasks.length > 0 ? <Tasks room={room} /> : null;
