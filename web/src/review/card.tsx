// What the panel says about the node on screen.
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { StoneIcon } from '../board/stone';
import { moveName, refusalText, rulesSummary } from '../game/words';
import { formatNumber, t } from '../lib/strings';
import type { RecordNode } from '../records/sgf';
import { faultText, resultText } from '../records/words';
import { announce } from '../ui/announcer';
import { Actions, type ActionsProps } from './actions';
import type { Step } from './findings';
import { type Enlarging, Notes } from './notes';
import { branchLetter } from './scene';
import type { Subject } from './subject';
import { explanation, gradeText, leadText, placeText, sentenceText } from './words';

/** Lets a screen reader keep up with a held key. */
const ANNOUNCE_AFTER_MS = 250;

function Head({ node, step }: { node: RecordNode; step?: Step }) {
  const { move, number, position } = node;
  return (
    <div class="review-head">
      {move && <StoneIcon colour={move.colour} />}
      <h2>{move ? `${number}. ${moveName(move.point, position)}` : placeText(node)}</h2>
      {move && step?.grade && (
        <span class={`review-grade grade-${step.grade}`}>
          {t(`review.grade.${step.grade}`)} {step.loss ? formatNumber(-step.loss) : ''}
        </span>
      )}
      {step && <span class="review-lead">{leadText(step)}</span>}
    </div>
  );
}

function Result({ subject: { game, played } }: { subject: Subject }) {
  return <h2 class="review-result">{resultText(game, played?.you) || rulesSummary(game.rules)}</h2>;
}

function Overview({ subject: { game }, cursor }: ActionsProps) {
  return (
    <>
      {game.caveats.map((caveat) => (
        <p key={caveat.key} class="review-note">
          {sentenceText(caveat)}
        </p>
      ))}
      {!cursor.node.comment && game.caveats.length === 0 && <p>{t('review.welcome')}</p>}
    </>
  );
}

function useAnnouncement(node: RecordNode, step: Step | undefined, said: string[], when: string) {
  useEffect(() => {
    const verdict = step ? [node.move && gradeText(step), leadText(step)] : [];
    const head = [placeText(node), ...verdict].filter(Boolean).join('. ');
    const timer = setTimeout(() => announce([`${head}.`, ...said].join(' ')), ANNOUNCE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [when]);
}

function paragraph(text: string, style?: string): ComponentChildren {
  return text && <p class={style}>{text}</p>;
}

export function Card(props: ActionsProps & Enlarging) {
  const { cursor, step } = props;
  const { node, showing, refusal, fresh } = cursor;
  const isOverview = (fresh || node.parent === undefined) && !showing;
  const refused = refusal ? refusalText(refusal) : '';
  const flags = node.problems.map(faultText).join(' ');
  const told = step && (node.move || showing) ? explanation(step, showing) : '';
  // The coach's sentences say "you" to whoever moved.
  const you = props.subject.played?.you;
  const isOthers = you && step?.fault && step.colour !== you && showing !== 'best';
  const address = isOthers && told ? t(`review.toOther.${step.colour}`) : '';
  const verdict = fresh ? '' : [address, told].filter(Boolean).join(' ');
  const comment = [node.name, node.comment].join('\n').trim();
  const letters = node.children.map((_, index) => branchLetter(index)).join(', ');
  const branches = node.children.length > 1 ? t('review.branches', { letters }) : '';
  const said = [refused, flags, verdict, branches, comment];
  useAnnouncement(node, step, said, `${node.id} ${showing} ${refused} ${Boolean(step)}`);
  const branch = cursor.mainNumber === 0 ? 'review.inVariation.start' : 'review.inVariation';
  const aside = node.origin === node.id ? '' : t(branch, { number: cursor.mainNumber });
  return (
    <div class={aside ? 'review-card review-card-aside' : 'review-card'}>
      {fresh ? <Result subject={props.subject} /> : <Head node={node} step={step} />}
      <Notes node={node.id} enlarged={props.enlarged} onEnlarge={props.onEnlarge}>
        {paragraph(refused, 'review-note review-note-bad')}
        {paragraph(flags, 'review-note')}
        {isOverview && <Overview {...props} />}
        {paragraph(verdict)}
        {paragraph(comment, 'review-comment')}
        {paragraph([aside, branches].filter(Boolean).join(' '), 'review-faint')}
      </Notes>
      <Actions
        {...props}
        step={fresh ? undefined : step}
        warnings={isOverview ? props.warnings : 0}
      />
    </div>
  );
}
