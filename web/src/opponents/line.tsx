// An animal's kind and the line about it, for a screen that loads before their words.
import { lazy } from '../lib/lazy';
import { t } from '../lib/strings';
import { animalOf } from './animals';

function Line({ rung }: { rung: number }) {
  const animal = animalOf(rung);
  return <>{`${t(`opponents.${animal}`)}. ${t(`opponents.${animal}.line`)}`}</>;
}

export const OpponentLine = lazy(async () => ({ default: Line }), ['opponents']);
