export { digestOf } from '../src/tournaments/arena/seals.ts';
