// The rooms that this browser has a place in. A place's token is the only proof of it.
import { isString, optional, shape } from '../lib/guards';
import { shelf } from '../online/shelf';

export interface Membership {
  room: string;
  token: string;
  /** Set while the server knows the token. */
  title?: string;
}

const saved = shelf(
  'online.room.',
  shape<Membership>({ room: isString, token: isString, title: optional(isString) }),
);

export const memberships = saved.items;
export const membershipsInBackup = saved.backupPart(({ room }) => room);

export const tokenIn = (room: string) =>
  memberships.get().find((held) => held.room === room)?.token;

export const keepMembership = (membership: Membership) => saved.put(membership.room, membership);

/** Takes it off the first screen. The token stays, so the link or the code brings the place back. */
export function shelve(room: string): void {
  const token = tokenIn(room);
  if (token) keepMembership({ room, token });
}
