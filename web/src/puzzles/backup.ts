// The attempts' part of the backup.
import { type BackupParts, backupPart } from '../lib/backup-part';
import { attempts, isAttempts, mergedAttempts } from './attempts';

export default { attempts: backupPart(attempts, isAttempts, mergedAttempts) } satisfies BackupParts;
