// The records in a zip. zip.js inflates with the browser's own code, checks each member's checksum,
// and stops at one that runs past its stated size.
import {
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { core } from '../core/core';
import { t } from '../lib/strings';

export interface Member {
  name: string;
  /** Its bytes, or the reason why there are none. */
  unpack(): Promise<Uint8Array | string>;
}

// Nothing is written to a disk, so no name can do harm.
const OPTIONS = { useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' } as const;
const MIB = 2 ** 20;

function canInflate(): boolean {
  return 'DecompressionStream' in globalThis;
}

async function unpack(entry: FileEntry): Promise<Uint8Array | string> {
  const { bytes } = core.recordLimits();
  if (entry.uncompressedSize > bytes) return t('records.fault.too-large', { number: bytes });
  if (entry.encrypted) return t('formats.zip.locked');
  return entry.getData(new Uint8ArrayWriter()).catch(() => t('formats.zip.damaged'));
}

async function list(zip: Blob): Promise<Member[] | string> {
  const { zipBytes, zipMembers, unpackedBytes } = core.recordLimits();
  if (zip.size > zipBytes) return t('formats.zip.tooLarge', { limit: zipBytes / MIB });
  const members: Member[] = [];
  let [count, packed, unpacked] = [0, 0, 0];
  // Read at once: a browser takes milliseconds over each slice of a file.
  const reader = new Uint8ArrayReader(new Uint8Array(await zip.arrayBuffer()));
  for await (const entry of new ZipReader(reader, OPTIONS).getEntriesGenerator()) {
    if (++count > zipMembers) return t('formats.zip.tooMany', { limit: zipMembers });
    if (entry.directory || !core.recordIsNamed(entry.filename)) continue;
    // Members may share their bytes, which would then be read many times over.
    packed += entry.compressedSize;
    unpacked += entry.uncompressedSize;
    if (unpacked > unpackedBytes || packed > zipBytes)
      return t('formats.zip.unpacksTooLarge', { limit: unpackedBytes / MIB });
    members.push({ name: entry.filename, unpack: () => unpack(entry) });
  }
  return members.length > 0 ? members : t('formats.zip.empty');
}

/** Or the reason why the zip as a whole is refused. */
export async function membersOf(zip: Blob): Promise<Member[] | string> {
  if (!canInflate()) return t('formats.zip.oldBrowser');
  return list(zip).catch(() => t('formats.zip.damaged'));
}
