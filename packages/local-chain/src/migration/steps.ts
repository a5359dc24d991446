import type { Genesis } from '../genesis.ts';
import type { State } from '../state.ts';
import { toVersion2 } from './toVersion2.ts';
import { toVersion3 } from './toVersion3/index.ts';

/**
 * Each step changes a saved state, in place, from one version to the next. A release that changes storage or
 * events adds a step at the end. A step spells out the slots and events of its own two versions and imports none
 * from the SDK, so that later releases cannot break it.
 */
export const STEPS: ((state: State, genesis: Genesis) => void)[] = [toVersion2, toVersion3];
