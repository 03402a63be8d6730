// A row that leads somewhere, as on the first screen: a picture, a title and a line of detail.
import type { ComponentChildren } from 'preact';
import { Pressable } from './button';
import { Icon, type IconSource } from './icon';
import './entry.css';

interface EntryProps {
  icon?: IconSource;
  /** Shown instead of an icon, such as a small board. */
  picture?: ComponentChildren;
  title: string;
  detail?: ComponentChildren;
  href?: string;
  onClick?: () => void;
}

export function Entry({ icon, picture, title, detail, ...action }: EntryProps) {
  return (
    <Pressable class="entry" {...action}>
      <span class={icon ? 'entry-icon' : 'entry-picture'}>
        {icon ? <Icon icon={icon} /> : picture}
      </span>
      <span class="entry-text">
        <strong>{title}</strong> {detail && <small>{detail}</small>}
      </span>
      <Icon icon="forward" />
    </Pressable>
  );
}
