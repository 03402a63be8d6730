// What can be done from the node on screen.
import { PASS, type Point } from '../core/types';
import { t } from '../lib/strings';
import { isRectangle } from '../records/sgf';
import { Button } from '../ui/button';
import type { Step } from './findings';
import { playOnFrom } from './retry';
import { branchLetter } from './scene';
import type { Subject } from './subject';
import type { Cursor, Showing } from './use-cursor';

export interface ActionsProps {
  subject: Subject;
  cursor: Cursor;
  step?: Step;
  firstMoment?: number;
  warnings: number;
  onWarnings: () => void;
}

export function Actions(props: ActionsProps) {
  const { subject, cursor, step, firstMoment, warnings, onWarnings } = props;
  const { played } = subject;
  const { id, parent, origin, move, toMove, children } = cursor.node;
  const chip = (label: string, onClick: () => void, pressed?: boolean) => (
    <Button key={label} kind="chip" pressed={pressed} onClick={onClick}>
      {label}
    </Button>
  );
  const toggle = (showing: Showing, label: string) => {
    const isOn = cursor.showing === showing;
    return chip(label, () => cursor.show(isOn ? null : showing), isOn);
  };
  const slipped = move && parent !== undefined && step?.better;
  const isOver = cursor.node.position.phase !== 'playing' || isRectangle(subject.game.rules);
  const playOn = slipped
    ? chip(t('review.tryAgain'), () => playOnFrom(parent, move.colour, played))
    : !isOver &&
      !cursor.fresh &&
      chip(t('review.playOn'), () => playOnFrom(id, played?.you ?? toMove, played));
  return (
    <div class="review-actions">
      {warnings > 0 && chip(t('review.warnings', { count: warnings }), onWarnings)}
      {cursor.fresh &&
        firstMoment !== undefined &&
        chip(t('review.firstMoment'), () => cursor.goToMove(firstMoment))}
      {children.length > 1 && <Branches cursor={cursor} />}
      {slipped && toggle('better', t('review.showBetter'))}
      {!isOver && Boolean(step?.best.length) && toggle('best', t('review.showBest'))}
      {origin === id ? playOn : chip(t('review.backToGame'), () => cursor.go(origin))}
    </div>
  );
}

/** Those that the board cannot offer: a pass, a node without a move, or a point's second line. */
function Branches({ cursor }: { cursor: Cursor }) {
  const { children } = cursor.node;
  const firstAt = (point: Point) => children.findIndex(({ move }) => move?.point === point);
  return (
    <>
      {children.map(
        ({ id, move }, index) =>
          (!move || move.point === PASS || firstAt(move.point) < index) && (
            <Button key={id} kind="chip" onClick={() => cursor.go(id)}>
              {move?.point === PASS
                ? `${branchLetter(index)}: ${t('game.pass')}`
                : t('review.branch', { letter: branchLetter(index) })}
            </Button>
          ),
      )}
    </>
  );
}
