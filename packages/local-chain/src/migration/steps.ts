import type { Genesis } from '../genesis.ts';
import type { State } from '../state.ts';
import { toVersion2 } from './toVersion2.ts';
import { toVersion3 } from './toVersion3/index.ts';

/**
 * Each changes a saved state, in place, from one version to the next. A release that needs other storage
 * or other events adds one at the end. A step spells out the slots and events of its own two versions, and
 * takes none from the SDK, so that later releases leave it right.
 */
export const STEPS: ((state: State, genesis: Genesis) => void)[] = [toVersion2, toVersion3];
