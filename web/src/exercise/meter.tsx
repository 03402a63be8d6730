// How far the learner has come, as a row of segments. The words beside it say the same.
import './meter.css';

export function Meter({ done, current }: { done: readonly boolean[]; current?: number }) {
  const state = (index: number) => (index === current ? 'meter-current' : undefined);
  return (
    <span class="meter" aria-hidden="true">
      {done.map((isDone, index) => (
        <span key={index} class={isDone ? 'meter-done' : state(index)} />
      ))}
    </span>
  );
}
