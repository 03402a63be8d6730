// The rooms' part of the backup.
import type { BackupParts } from '../lib/backup-part';
import { membershipsInBackup } from './memberships';

export default { 'online.rooms': membershipsInBackup } satisfies BackupParts;
