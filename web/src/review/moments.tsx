// The moments most worth learning from, above everything else.
import { StoneIcon } from '../board/stone';
import { formatNumber, t } from '../lib/strings';
import { Pressable } from '../ui/button';
import type { Step } from './findings';
import { explanation } from './words';

interface MomentProps {
  step: Step;
  current: boolean;
  onChoose: (number: number) => void;
}

function Moment({ step, current, onChoose }: MomentProps) {
  const { number, colour = 'black', grade, loss = 0 } = step;
  return (
    <Pressable class="button review-moment" pressed={current} onClick={() => onChoose(number)}>
      <StoneIcon colour={colour} />
      <span class="visually-hidden">{t('review.moment', { colour: t(`game.${colour}`) })} </span>
      <span>{number}</span>{' '}
      <span class={`review-loss grade-${grade}`} aria-hidden="true">
        {formatNumber(-Math.round(loss))}
      </span>
      <span class="visually-hidden">{t('review.lost', { count: loss })}. </span>
      <span class="review-moment-reason">{explanation(step)}</span>
    </Pressable>
  );
}

interface MomentsProps extends Pick<MomentProps, 'onChoose'> {
  /** Absent while they are being looked for. */
  moments?: readonly Step[];
  /** The number of the move on screen, if that is on the main line. */
  at?: number;
}

export function Moments({ moments, at, ...rest }: MomentsProps) {
  return (
    <section class="review-moments" aria-labelledby="review-moments">
      <h2 id="review-moments">{t('review.moments')}</h2>
      {moments?.map((step) => (
        <Moment key={step.number} step={step} current={step.number === at} {...rest} />
      ))}
      {!moments?.length && (
        <p>{moments ? t('review.moments.none') : t('review.moments.looking')}</p>
      )}
    </section>
  );
}
