import { DeterministicRNG, fleetRoot, isLegalFleet, randomFleet, type Fleet } from '@blokaz/engine';
import type { HiddenFleet } from '@blokaz/sdk';
import { randomHex32, type Hex } from '../../platform/storage/hex.ts';
import { squeezeCode, type Typed } from '../../platform/ui/typed.ts';
import { t } from '../../platform/words.ts';

/** The 1 is the format's version. */
const PREFIX = 'fleet1';

export const freshRng = (): DeterministicRNG => new DeterministicRNG(BigInt(randomHex32()));

/** Pairs a fleet with a fresh secret. If two fleets shared one, the answers about either would give the other away. */
export function hide(fleet: Fleet = randomFleet(freshRng())): HiddenFleet {
  return { fleet, secret: randomHex32() };
}

/** The prefix, four digits for each ship (shape, shape, row, column), and the secret. */
export function writeRecoveryCode({ fleet, secret }: HiddenFleet): string {
  const ships = fleet.map(({ shape, row, col }) => `${String(shape).padStart(2, '0')}${row}${col}`);
  return [PREFIX, ships.join(''), ...secret.slice(2).match(/.{16}/g)!].join('-');
}

/** @param root The fleet that is wanted, if one is. */
export function readRecoveryCode(pasted: string, root?: Hex): Typed<HiddenFleet> {
  const text = squeezeCode(pasted);
  const [, ships, digits] = new RegExp(`${PREFIX}(\\d{12})([\\da-f]{64})`).exec(text) ?? [];
  if (!ships)
    return {
      error: t(
        'This is not a whole recovery code. It starts with “{prefix}” and has 76 more letters and digits.',
        { prefix: PREFIX },
      ),
    };
  const fleet = ships.match(/.{4}/g)!.map((ship) => ({
    shape: Number(ship.slice(0, 2)),
    row: Number(ship[2]),
    col: Number(ship[3]),
  })) as unknown as Fleet;
  const secret = `0x${digits}` as const;
  return isLegalFleet(fleet) && (!root || fleetRoot(fleet, secret) === root)
    ? { value: { fleet, secret } }
    : { error: t('This code is for another duel, or has a mistake in it.') };
}
