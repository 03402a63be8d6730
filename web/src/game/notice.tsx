// What the panel says to the player: a notice, or a question with its answers.
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { type EngineState, engineState, startEngine } from '../core/engine';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { Button, ButtonRow } from '../ui/button';
import './notice.css';

export interface NoticeProps {
  text: string;
  /** A plain notice is routine, and is not announced to screen readers. */
  tone?: 'plain' | 'info' | 'warn' | 'bad';
  /** While the network is not there, that is said instead. */
  waitsForEngine?: boolean;
  /** Shown after the text. */
  children?: ComponentChildren;
}

export function Notice({ waitsForEngine, ...notice }: NoticeProps) {
  const engine = useObserved(engineState);
  if (waitsForEngine && engine.kind !== 'ready') return <EngineNotice state={engine} />;
  return <Text {...notice} />;
}

function Text({ text, tone = 'plain', children }: NoticeProps) {
  useEffect(() => {
    if (tone !== 'plain') announce(text);
  }, [text, tone]);
  return (
    <div class={`notice notice-${tone}`}>
      <p>{text}</p>
      {children}
    </div>
  );
}

/** For a part of the panel that comes and goes: when it goes, the focus returns to the board. */
export function usePanelFocus(takeFocus: boolean) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const part = element.current;
    if (takeFocus) part?.focus();
    return () => {
      if (part?.contains(document.activeElement))
        document.querySelector<HTMLElement>('.board-cells [tabindex="0"]')?.focus();
    };
  }, [takeFocus]);
  return element;
}

interface PromptProps extends NoticeProps {
  /** For a question that the player's own action raised. */
  takeFocus?: boolean;
}

/** Fills the panel and leaves the board in view. Its children are the buttons. */
export function Prompt({ text, tone = 'info', takeFocus = false, children }: PromptProps) {
  return (
    <div class="prompt" ref={usePanelFocus(takeFocus)} tabIndex={-1}>
      <Notice text={text} tone={tone} />
      <ButtonRow>{children}</ButtonRow>
    </div>
  );
}

/** Why the computer keeps the player waiting: its network is on the way, or did not arrive. */
export function EngineNotice({ state }: { state: EngineState }) {
  if (state.kind === 'failed')
    return (
      <Notice text={t('game.engine.failed')} tone="bad">
        <Button onClick={startEngine}>{t('common.retry')}</Button>
      </Notice>
    );
  const text = t('game.engine.loading');
  return (
    <Notice text={text}>
      <progress aria-label={text} value={state.kind === 'loading' ? state.share : 0} />
    </Notice>
  );
}
