// Waiting until the player has had the time to see something.
import { useEffect, useState } from 'preact/hooks';

/** Whether `subject` has stayed the same for `ms`, with the tab in front. */
export function useInSight(subject: string, ms: number): boolean {
  const [seen, setSeen] = useState<string | null>(null);
  useEffect(() => {
    let timer: number | undefined;
    const restart = () => {
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(() => setSeen(subject), ms);
    };
    restart();
    document.addEventListener('visibilitychange', restart);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', restart);
    };
  }, [subject]);
  return seen === subject;
}
