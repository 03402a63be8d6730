// The seats' part of the backup.
import type { BackupParts } from '../lib/backup-part';
import { seatsInBackup } from './seats';

export default { 'online.seats': seatsInBackup } satisfies BackupParts;
