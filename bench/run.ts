// `npm run bench` runs every part, and `npm run bench -- gas engine` those that are named.
import { startWorld, type World } from '../packages/sdk/test/world.ts';
import { benchAdventure } from './adventure.ts';
import { benchArena, benchShow } from './arena.ts';
import { onPhone } from './browser.ts';
import { benchChain, benchFirstStart, benchSaving } from './chain.ts';
import { benchClassic, benchPlayAgain } from './classic.ts';
import { benchDaily } from './daily.ts';
import { benchEngine } from './engine.ts';
import { benchFrames } from './frames.ts';
import { benchFuel, benchPresets, benchRush } from './fuel.ts';
import { benchGas } from './gas.ts';
import { benchCrowd, benchIndexing, benchScale } from './index.ts';
import { benchBlocking, benchExport, benchFlood } from './limits.ts';
import { benchLive } from './live.ts';
import { benchLoad } from './load.ts';
import { benchMemory } from './memory.ts';
import { benchFaults, benchIdle, benchPushed } from './network.ts';
import { benchReview } from './review.ts';
import { benchSponsor } from './sponsor.ts';
import { benchCups } from './tournaments.ts';
import { benchMatches, benchPress, benchRatings, benchTables } from './versus.ts';

const PARTS: Record<string, (world: World) => Promise<void>> = {
  gas: benchGas,
  sponsor: benchSponsor,
  classic: benchClassic,
  again: (world) => onPhone(world, benchPlayAgain),
  press: (world) => onPhone(world, benchPress),
  matches: benchMatches,
  tables: benchTables,
  ratings: benchRatings,
  fuel: benchFuel,
  presets: benchPresets,
  rush: benchRush,
  engine: benchEngine,
  adventure: benchAdventure,
  review: benchReview,
  start: benchFirstStart,
  saving: benchSaving,
  chain: benchChain,
  load: benchLoad,
  frames: (world) => onPhone(world, benchFrames),
  memory: (world) => onPhone(world, benchMemory),
  live: (world) => onPhone(world, (phone) => benchLive(phone, world)),
  faults: (world) => onPhone(world, (phone) => benchFaults(phone, world)),
  idle: (world) => onPhone(world, (phone) => benchIdle(phone, world)),
  pushed: (world) => onPhone(world, (phone) => benchPushed(phone, world)),
  cups: (world) => onPhone(world, (phone) => benchCups(phone, world)),
  arena: benchArena,
  show: benchShow,
  crowd: benchCrowd,
  scale: benchScale,
  daily: benchDaily,
  indexing: benchIndexing,
  blocking: benchBlocking,
  export: benchExport,
  flood: benchFlood,
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  if (!PARTS[name])
    throw new Error(`There is no part "${name}". There are: ${Object.keys(PARTS).join(', ')}.`);
  console.log(name);
  const world = await startWorld();
  await PARTS[name](world).finally(world.stop);
}
