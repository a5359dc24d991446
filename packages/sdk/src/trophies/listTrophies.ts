import { bytesToString, type Address } from 'viem';
import { readContract } from 'viem/actions';
import { trophyContract, type Blokaz, type Page } from '../blokaz.ts';

/** Pages are small because each trophy's picture takes a separate call. */
const TROPHIES_PER_PAGE = 6n;

export interface Trophy {
  id: bigint;
  name: string;
  description: string;
  /** An SVG as a data URL. */
  image: string;
}

async function readTrophy(blokaz: Blokaz, id: bigint): Promise<Trophy> {
  const uri = await readContract(blokaz.client, {
    ...trophyContract(blokaz),
    functionName: 'tokenURI',
    args: [id],
  });
  const { name, description, image } = JSON.parse(
    bytesToString(Uint8Array.from(atob(uri.split(',')[1]!), (char) => char.charCodeAt(0))),
  );
  return { id, name, description, image };
}

/**
 * The trophies that a player holds. Anyone can send a player a trophy, so `onlyWon` limits the list to those that
 * the player won and whose result still stands.
 */
export async function listTrophies(
  blokaz: Blokaz,
  { player, cursor = 0n, onlyWon }: { player: Address; cursor?: bigint; onlyWon?: boolean },
): Promise<Page<Trophy>> {
  const [ids, next] = await readContract(blokaz.client, {
    ...trophyContract(blokaz),
    functionName: onlyWon ? 'tokensWonBy' : 'tokensOf',
    args: [player, cursor, TROPHIES_PER_PAGE],
  });
  return { items: await Promise.all(ids.map((id) => readTrophy(blokaz, id))), next };
}
