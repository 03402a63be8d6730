// The card's text. Where it does not fit, a button lets it have the room of the graph and the moments.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../lib/strings';
import type { NodeId } from '../records/sgf';
import { IconButton } from '../ui/button';

export interface Enlarging {
  enlarged: boolean;
  onEnlarge: (enlarged: boolean) => void;
}

interface NotesProps extends Enlarging {
  node: NodeId;
  children: ComponentChildren;
}

export function Notes({ node, enlarged, onEnlarge, children }: NotesProps) {
  const element = useRef<HTMLElement>(null);
  const [overflows, setOverflows] = useState(false);
  useLayoutEffect(() => {
    const text = element.current;
    setOverflows(text !== null && text.scrollHeight > text.clientHeight + 1);
  });
  return (
    <div class="review-notes">
      <section
        key={node}
        ref={element}
        class="review-text"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long comment must scroll by keyboard
        tabIndex={0}
        aria-label={t('review.notes')}
      >
        {children}
      </section>
      {(overflows || enlarged) && (
        <IconButton
          icon={enlarged ? 'down' : 'up'}
          label={t('review.enlarge')}
          pressed={enlarged}
          onClick={() => onEnlarge(!enlarged)}
        />
      )}
    </div>
  );
}
