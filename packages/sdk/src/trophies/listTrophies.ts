import { bytesToString, type Address } from 'viem';
import { readContract } from 'viem/actions';
import { trophyContract, type Blokaz, type Page } from '../blokaz.ts';

/** Each picture is a call of its own. */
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

/** The trophies that a player holds. Anyone can send one, so `onlyWon` keeps to their own that still stand. */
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
