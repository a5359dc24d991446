import { listDuels, type Duel } from '@blokaz/sdk';
import type { Address } from 'viem';
import { blokaz } from '../../network/network.ts';
import { useChainNow, useRead } from '../../network/useRead.ts';
import { useAlert } from '../../stores/alerts.ts';
import { stageOf, type Stage } from './stage.ts';

const MAX_PAGES = 5;

/** Most pressing first. */
const CALLS: [Stage, string][] = [
  ['reveal', 'You won a duel. Reveal your fleet to claim it'],
  ['take-over', 'You can take the win in a duel'],
  ['my-turn', 'It is your turn in a duel'],
  ['lapsed', 'A duel ran out of time, and your stake is waiting'],
];

async function readRecent(player: Address): Promise<Duel[]> {
  let { items, next } = await listDuels(blokaz, { list: 'own', player });
  for (let pages = 1; next !== 0n && pages < MAX_PAGES; pages++) {
    const page = await listDuels(blokaz, { list: 'own', player, cursor: next });
    [items, next] = [[...items, ...page.items], page.next];
  }
  return items;
}

export function DuelWatcher({ player }: { player: Address }): null {
  const { data: duels = [] } = useRead(['recent duels', player], () => readRecent(player), {
    refetchInterval: 15_000,
  });
  const now = useChainNow(15);
  const [alert] = CALLS.flatMap(([stage, text]) =>
    duels
      .filter(
        (duel) => stageOf(duel, player, now) === stage && (stage !== 'lapsed' || duel.stake > 0n),
      )
      .map(({ id }) => ({ text, href: `/d/${id}` })),
  );
  useAlert('duels', alert);
  return null;
}
