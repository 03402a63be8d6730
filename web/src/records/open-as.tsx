// "Open as…": the player names a file's charset, and sees how its text reads in it.
import { useMemo, useState } from 'preact/hooks';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { charsets, decode, originalBytes } from './charset';
import { FOLDER } from './icons';
import { openRead } from './open';
import type { OpenedRecord } from './opened';
import { readBytes } from './read';
import './records.css';

export interface RecordFile {
  name: string;
  bytes: Uint8Array;
  /** The one that it was read in before. */
  charset?: string;
}

/** Nothing if its text is all that was kept of it. */
export function fileOf({ fileName, original }: OpenedRecord): RecordFile | undefined {
  if (!original) return undefined;
  return { name: fileName, bytes: originalBytes(original), charset: original.charset };
}

/** The first few values that differ from one charset to another. */
function sampleOf(text: string): string[] {
  const start = text.slice(0, 50_000);
  return (start.match(/[^[\]\n]{0,20}\P{ASCII}[^[\]\n]{0,20}/gu) ?? []).slice(0, 4);
}

export function OpenAsButton({ onClick }: { onClick: () => void }) {
  return (
    <Button icon={FOLDER} onClick={onClick}>
      {t('records.openAs')}
    </Button>
  );
}

export function OpenAsDialog({ file, onClose }: { file: RecordFile; onClose: () => void }) {
  const [chosen, choose] = useState(file.charset);
  const decoded = useMemo(() => decode(file.bytes, chosen), [file, chosen]);
  const record = useMemo(() => readBytes(file.bytes, file.name, chosen), [file, chosen]);
  const refusal = typeof record === 'string' ? record : '';
  const misfits = decoded.original?.fault;
  const all = charsets();
  const scripts = [...new Set(all.map(({ script }) => script))];

  function open(): void {
    onClose();
    if (typeof record !== 'string') openRead(record);
  }

  return (
    <Dialog title={t('records.openAs')} onClose={onClose}>
      <label class="field">
        {t('records.charset')}
        <select
          class="text-input"
          value={decoded.charset}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {scripts.map((script) => (
            <optgroup key={script} label={t(`records.script.${script}`)}>
              {all
                .filter((charset) => charset.script === script)
                .map(({ name }) => (
                  <option key={name}>{name}</option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      <small>{t('records.charset.hint')}</small>
      <output class="records-sample">
        {!refusal && sampleOf(decoded.text).map((line, index) => <bdi key={index}>{line}</bdi>)}
        {(refusal || misfits) && (
          <span class="records-failure">{refusal || t('records.charset.misfit')}</span>
        )}
      </output>
      <Button kind="primary" disabled={Boolean(refusal)} onClick={open}>
        {t('records.paste.open')}
      </Button>
    </Dialog>
  );
}
