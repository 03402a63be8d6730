// Buttons, and links that look like them.
import type { ComponentChildren } from 'preact';
import { Icon, type IconSource } from './icon';
import './button.css';

interface Action {
  onClick?: () => void;
  /** Makes it a link, such as `#/rules`. */
  href?: string;
  /** It keeps the keyboard's focus while disabled, so a player does not lose their place. */
  disabled?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
}

interface PressableProps extends Action {
  class: string;
  label?: string;
  children: ComponentChildren;
}

export function Pressable({ onClick, href, disabled, pressed, label, ...rest }: PressableProps) {
  const shared = { ...rest, 'aria-label': label, title: label };
  if (href !== undefined) return <a href={href} onClick={onClick} {...shared} />;
  return (
    <button
      type="button"
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      onClick={disabled ? undefined : onClick}
      {...shared}
    />
  );
}

interface ButtonProps extends Action {
  /** `tool` stacks its icon over its label, for the row under a board; `chip` is small and round. */
  kind?: 'plain' | 'primary' | 'danger' | 'quiet' | 'tool' | 'chip';
  icon?: IconSource;
  children: ComponentChildren;
}

export function Button({ kind = 'plain', icon, children, ...action }: ButtonProps) {
  return (
    <Pressable class={`button button-${kind}`} {...action}>
      {icon && <Icon icon={icon} />}
      <span>{children}</span>
    </Pressable>
  );
}

export function IconButton({ icon, ...rest }: Action & { icon: IconSource; label: string }) {
  return (
    <Pressable class="button button-icon" {...rest}>
      <Icon icon={icon} />
    </Pressable>
  );
}

/** Buttons that share a line equally, and wrap when their labels do not fit. */
export function ButtonRow({ children }: { children: ComponentChildren }) {
  return <div class="button-row">{children}</div>;
}
