// All that passes between a frame and the page around it.

export type FromFrame = { type: 'nefes-height'; height: number } | { type: 'nefes-wants-record' };

export interface ToFrame {
  type: 'nefes-record';
  name: string;
  /** Null if it could not be fetched. */
  file: Blob | null;
}

/** To any origin, as it tells nothing about the player. */
export const tellParent = (message: FromFrame) => parent.postMessage(message, '*');
