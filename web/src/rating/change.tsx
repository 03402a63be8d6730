// By how much a rating has just moved.
import './rating.css';

export function RatingChange({ change }: { change: number }) {
  if (change === 0) return null;
  return (
    <strong
      class={change < 0 ? 'rating-down' : 'rating-up'}
    >{`${change < 0 ? '−' : '+'}${Math.abs(change)}`}</strong>
  );
}
