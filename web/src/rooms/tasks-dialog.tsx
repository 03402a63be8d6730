// Choosing the lessons and puzzles for a room.
import { useState } from 'preact/hooks';
import { core } from '../core/core';
import { randomSeed } from '../lib/random';
import { t } from '../lib/strings';
import { listPuzzles } from '../puzzles/collection';
import { Button, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Choice } from '../ui/fields';
import { Form, Menu } from './form';
import type { RoomDialogProps } from './invitation';
import { send } from './presence';
import { useTaskTitles } from './task-list';
import { MOST_TASKS } from './tasks';

const RATINGS = { easy: 600, medium: 1100, hard: 1600 };
const LEVELS = ['easy', 'medium', 'hard'] as const;

/** The host's own progress has no say in it. */
function choosePuzzle(theme: string, rating: number, taken: string[]): string[] {
  const offers = listPuzzles().filter(
    (puzzle) => puzzle.theme === theme && !taken.includes(`puzzle/${puzzle.id}`),
  );
  const chosen =
    offers[
      core.drillChoose(
        offers.map((offer) => ({ ...offer, state: 'new' })),
        rating,
        randomSeed(),
      )
    ];
  return chosen ? [`puzzle/${chosen.id}`] : [];
}

export function TasksDialog({ room, onClose }: RoomDialogProps) {
  const titles = useTaskTitles();
  const themes = core.puzzleThemes().map(({ name }) => name);
  const [tasks, setTasks] = useState(room.tasks);
  const [theme, setTheme] = useState(themes[0] ?? '');
  const [level, setLevel] = useState<(typeof LEVELS)[number]>('easy');
  const titleOf = (task: string) => titles.get(task)?.() ?? task;
  const add = (more: string[]) => setTasks([...tasks, ...more].slice(0, MOST_TASKS));
  const lessons = [...titles.keys()].filter(
    (task) => task.startsWith('lesson/') && !tasks.includes(task),
  );
  const save = async () => (await send({ type: 'set-tasks', tasks })) && onClose();
  return (
    <Dialog title={t('rooms.tasks')} onClose={onClose}>
      <Form action={t('rooms.save')} onSubmit={save}>
        <Menu
          label={t('rooms.tasks.lesson')}
          options={['', ...lessons]}
          name={(task) => (task ? titleOf(task) : '…')}
          value=""
          onChange={(task) => add([task])}
        />
        <Menu
          label={t('learn.puzzles')}
          options={themes}
          name={(name) => t(`puzzles.theme.${name}`)}
          value={theme}
          onChange={setTheme}
        />
        <Choice
          label={t('rooms.tasks.level')}
          options={LEVELS}
          name={(option) => t(`game.opponent.${option}`)}
          value={level}
          onChange={setLevel}
        />
        <div class="stack" data-repeats>
          <Button
            icon="plus"
            disabled={tasks.length === MOST_TASKS}
            onClick={() => add(choosePuzzle(theme, RATINGS[level], tasks))}
          >
            {t('rooms.tasks.puzzle')}
          </Button>
        </div>
        <ul class="rooms-list">
          {tasks.map((task) => (
            <li key={task}>
              <span class="rooms-text">{titleOf(task)}</span>
              <IconButton
                icon="close"
                label={t('rooms.tasks.drop', { name: titleOf(task) })}
                onClick={() => setTasks(tasks.filter((other) => other !== task))}
              />
            </li>
          ))}
        </ul>
        {tasks.length === MOST_TASKS && (
          <small>{t('rooms.tasks.most', { count: MOST_TASKS })}</small>
        )}
      </Form>
    </Dialog>
  );
}
