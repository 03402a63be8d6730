// The end of a game: who won, the sum in its parts, and what to do next.
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { contributions } from '../app/features';
import { indices } from '../board/geometry';
import type { Scene } from '../board/scene';
import { StoneIcon } from '../board/stone';
import { COLOURS, type Outcome, type Position } from '../core/types';
import { formatNumber, t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { ButtonRow } from '../ui/button';
import { usePanelFocus } from './notice';
import type { GameRecord } from './record';
import { marginText, outcomeText, winnerText } from './words';
import './result-panel.css';

/** A position for the Board, with each side's points once they are being counted. */
export function sceneOf(position: Position): Scene {
  const { size, stones, lastMove, dead, phase, outcome, count } = position;
  const counted = phase === 'marking' || outcome?.reason === 'count';
  return { size, stones, lastMove, dead, territory: counted ? count.owners : undefined };
}

export function ScoreTable({ count }: { count: Position['count'] }) {
  const { parts } = count;
  return (
    <table class="score">
      {parts.some(({ name }) => name === 'restored') && (
        <caption>{t('game.score.restored.why')}</caption>
      )}
      <thead>
        <tr>
          <td />
          {[...parts.map(({ name }) => name), 'total'].map((name) => (
            <th key={name} scope="col">
              {t(`game.score.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {COLOURS.map((colour) => (
          <tr key={colour}>
            <th scope="row">
              <StoneIcon colour={colour} /> <span>{t(`game.${colour}`)}</span>
            </th>
            {parts.map((part) => (
              <td key={part.name}>{formatNumber(part[colour])}</td>
            ))}
            <td>{formatNumber(count[colour].total)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A win is celebrated when it happens, and not each time that the game is opened. */
const FRESH_MS = 5000;

/** Spread by the golden ratio, which looks like chance and never changes. */
export function Confetti({ game: { outcome, you, updated } }: { game: GameRecord }) {
  const isFresh = useMemo(() => Date.now() - updated < FRESH_MS, [outcome === null]);
  if (!you || outcome?.winner !== you || !isFresh) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {indices(36).map((index) => (
        <i
          key={index}
          style={{ left: `${(index * 61.8) % 100}%`, animationDelay: `${(index * 137) % 700}ms` }}
        />
      ))}
    </div>
  );
}

interface ResultPanelProps {
  game: GameRecord;
  position: Position;
  outcome: Outcome;
  /** Shown under the sum. */
  note?: ComponentChildren;
  /** The screen's own buttons, such as "Play again". Features add theirs before them. */
  children?: ComponentChildren;
}

export function ResultPanel({ game, position, outcome, note, children }: ResultPanelProps) {
  const spoken = outcomeText(outcome, game.you);
  const isWon = game.you !== null && outcome.winner === game.you;
  useEffect(() => announce(spoken), [spoken]);
  return (
    <div class={isWon ? 'result result-won' : 'result'} ref={usePanelFocus(true)} tabIndex={-1}>
      <div class="result-sheet">
        <div class="result-head">
          <h2>{winnerText(outcome, game.you)}</h2> <span>{marginText(outcome)}</span>
        </div>
        {outcome.reason === 'count' && <ScoreTable count={position.count} />}
        {note}
        {contributions('resultNotes').map((Note, index) => (
          <Note key={index} game={game} />
        ))}
      </div>
      <ButtonRow>
        {contributions('resultActions').map((Action, index) => (
          <Action key={index} game={game} />
        ))}
        {children}
      </ButtonRow>
    </div>
  );
}
