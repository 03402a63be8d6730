// One side of a game: who plays it, whether it is their turn, and what they have captured.
import type { ComponentChildren } from 'preact';
import { StoneIcon } from '../board/stone';
import { type Colour, PASS, type Position } from '../core/types';
import { t } from '../lib/strings';
import './player-card.css';

interface PlayerCardProps {
  colour: Colour;
  name: string;
  position: Position;
  /** A face, on which the stone then sits. */
  picture?: ComponentChildren;
  /** Shown at the card's end, such as a clock. */
  children?: ComponentChildren;
}

/** In two parts, so that beside a clock the word is cut short and never the number. */
function Captures({ count }: { count: number }) {
  const [before, after] = t('game.captures', { count }).split(/(?=\d)(.*)/);
  return (
    <small class="player-captures">
      <span>{before}</span>
      {after}
    </small>
  );
}

export function PlayerCard({ colour, name, position, picture, children }: PlayerCardProps) {
  const { phase, toMove, lastMove, captures, outcome } = position;
  const active = phase === 'playing' && toMove === colour;
  const passed = phase === 'playing' && !active && lastMove === PASS;
  const lit = active || outcome?.winner === colour;
  return (
    <div class={lit ? 'player player-lit' : 'player'} aria-current={active} data-colour={colour}>
      {picture}
      <StoneIcon colour={colour} />
      <span class="visually-hidden">{t(`game.${colour}`)}:</span>
      <strong class="player-name">{name}</strong>
      <Captures count={captures[colour]} />
      <div class="player-extras">
        {passed && <span class="player-passed">{t('game.pass')}</span>}
        {children}
      </div>
    </div>
  );
}
