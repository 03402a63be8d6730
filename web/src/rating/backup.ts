// The rating's part of the backup.
import { type BackupParts, backupPart } from '../lib/backup-part';
import { history, isHistory, isLadder, merged, oldLadder } from './history';

export default {
  rating: backupPart(history, isHistory, merged),
  ladder: backupPart(oldLadder, isLadder, (here, imported) =>
    imported.rung > here.rung ? imported : here,
  ),
} satisfies BackupParts;
