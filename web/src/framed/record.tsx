// An embedded record, which the page around the frame fetches.
import { t } from '../lib/strings';
import { PENDING, useFetched } from '../lib/use-fetched';
import { digest } from '../records/digest';
import { bytesOf, type ReadRecord, readBytes } from '../records/read';
import { Opened } from '../review/sources';
import { MessagePage } from '../ui/page';
import { type ToFrame, tellParent } from './messages';

function askParent(): Promise<ToFrame> {
  tellParent({ type: 'nefes-wants-record' });
  return new Promise((resolve) =>
    addEventListener(
      'message',
      ({ source, data }) => source === parent && data?.type === 'nefes-record' && resolve(data),
    ),
  );
}

async function fetchRecord(): Promise<ReadRecord | string> {
  const { name, file } = await askParent();
  const bytes = file ? await bytesOf(file) : t('records.unreadable');
  const record = typeof bytes === 'string' ? bytes : readBytes(bytes, name);
  return typeof record === 'string' ? t('records.notOpened', { name, cause: record }) : record;
}

export default function FramedRecord() {
  const record = useFetched(fetchRecord, []);
  if (record === PENDING) return null;
  if (typeof record === 'string') return <MessagePage title={t('review.unopened')} text={record} />;
  const { text, fileName, warnings } = record;
  return (
    <Opened
      text={text}
      undecoded={warnings}
      source={`link.${digest(text)}`}
      fileName={fileName}
      number={1}
      back="#/"
      opensAt="root"
    />
  );
}
