// What the panel says about the node on screen.
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { StoneIcon } from '../board/stone';
import { refusalText, rulesSummary } from '../game/words';
import { formatNumber, t } from '../lib/strings';
import { limits, type RecordNode } from '../records/sgf';
import { faultText, resultText } from '../records/words';
import { announce } from '../ui/announcer';
import { Actions, type ActionsProps } from './actions';
import type { Step } from './findings';
import { Notes, type Room } from './notes';
import { branchLetter } from './scene';
import type { Subject } from './subject';
import { explanation, gradeText, leadText, moveName, placeText } from './words';

/** Lets a screen reader keep up with a held key. */
const ANNOUNCE_AFTER_MS = 250;

/** The network learnt mostly on this board, and judges larger ones far less well. */
const TRAINED_SIZE = 9;

function Head({ node, step }: { node: RecordNode; step?: Step }) {
  const { move, number, position } = node;
  return (
    <div class="review-head">
      {move && <StoneIcon colour={move.colour} />}
      <h2>{move ? `${number}. ${moveName(move.point, position.size)}` : placeText(node)}</h2>
      {move && step?.grade && (
        <span class={`review-grade grade-${step.grade}`}>
          {t(`review.grade.${step.grade}`)} {step.loss ? formatNumber(-step.loss) : ''}
        </span>
      )}
      {step && <span class="review-lead">{leadText(step.lead)}</span>}
    </div>
  );
}

function Result({ subject: { game, played } }: { subject: Subject }) {
  return <h2 class="review-result">{resultText(game, played?.you) || rulesSummary(game.rules)}</h2>;
}

function Overview({ subject: { game }, cursor }: ActionsProps) {
  return (
    <>
      {game.caveats.map((name) => (
        <p key={name} class="review-note">
          {t(`review.caveat.${name}`, { count: limits().moves })}
        </p>
      ))}
      {game.rules.size > TRAINED_SIZE && <p class="review-note">{t('review.largeBoard')}</p>}
      {!cursor.node.comment && game.caveats.length === 0 && <p>{t('review.welcome')}</p>}
    </>
  );
}

function useAnnouncement(node: RecordNode, step: Step | undefined, said: string[], when: string) {
  useEffect(() => {
    const verdict = step ? [node.move && gradeText(step), leadText(step.lead)] : [];
    const head = [placeText(node), ...verdict].filter(Boolean).join('. ');
    const timer = setTimeout(() => announce([`${head}.`, ...said].join(' ')), ANNOUNCE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [when]);
}

function paragraph(text: string, style?: string): ComponentChildren {
  return text && <p class={style}>{text}</p>;
}

export function Card(props: ActionsProps & Room) {
  const { cursor, step } = props;
  const { node, showing, refusal, fresh } = cursor;
  const isOverview = (fresh || node.parent === undefined) && !showing;
  const refused = refusal ? refusalText(refusal) : '';
  const flags = node.problems.map(faultText).join(' ');
  const told = step && (node.move || showing) ? explanation(node, step, showing) : [];
  // The coach's sentences say "you" to whoever moved.
  const you = props.subject.played?.you;
  const isOthers = you && step?.fault && step.colour !== you && showing !== 'best';
  const address = isOthers && told.length > 0 ? t(`review.toOther.${step.colour}`) : '';
  const verdict = fresh ? '' : [address, ...told].filter(Boolean).join(' ');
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
