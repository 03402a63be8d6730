// Lets the host of a room show the study board to its members.
import type { ComponentType } from 'preact';
import type { Scene } from '../board/scene';
import { observable } from '../lib/observable';

/** A button for the top bar, while there is anyone to show it to. */
export const audienceButton = observable<ComponentType<{ scene: Scene }> | null>(null);
