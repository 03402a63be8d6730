// The notebook's part of the backup.
import { type BackupParts, backupPart } from '../lib/backup-part';
import { isNotebook, mergedNotebooks, notebook } from './notebook';

export default {
  mistakes: backupPart(notebook, isNotebook, mergedNotebooks),
} satisfies BackupParts;
