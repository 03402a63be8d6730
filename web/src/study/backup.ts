// The studies' part of the backup. One that went two ways on two devices is kept twice.
import type { BackupParts } from '../lib/backup-part';
import { studies } from './saved';

export default {
  studies: studies.backupPart((here, imported) => (here.sgf === imported.sgf ? here : 'both')),
} satisfies BackupParts;
