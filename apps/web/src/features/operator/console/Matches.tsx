import * as api from '@blokaz/api';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { useRead } from '../../../chain/reading/useRead.ts';
import { callAs } from '../../../chain/server/session.ts';
import { useSession } from '../../../chain/wallets/player.ts';
import { formatNumber } from '../../../platform/format.ts';
import { EVIDENCE, toPercent } from '../../coach/Accuracy.tsx';
import { RuleButton } from './rulings.tsx';

/** Each turn's time beside its accuracy, in a player's latest Versus matches. */
export function Matches({ address, note }: { address: Address; note: string }): ReactNode {
  const { player } = useSession();
  const items = useRead(['inspected', address], (blokaz) =>
    callAs(blokaz, player!, api.inspectMatches, { address }),
  ).data?.items;
  return (
    <>
      {items?.map(({ id, own, turns }) => (
        <div key={id} className="grid gap-1 rounded-xl bg-well p-2 text-sm">
          <p>{`A match of ${formatNumber(own.score)} points`}</p>
          <ol
            aria-label="Each turn’s time and accuracy"
            className="grid grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-x-2 text-xs text-muted tabular-nums"
          >
            {turns.map(({ ms, accuracy }, turn) => (
              <li
                key={turn}
              >{`${(ms / 1000).toFixed(1)} s · ${typeof accuracy === 'number' ? `${toPercent(accuracy)}%` : '–'}`}</li>
            ))}
          </ol>
        </div>
      ))}
      {Boolean(items?.length) && <p className="text-xs text-muted">{EVIDENCE}</p>}
      <RuleButton ruling={{ action: 'mark', kind: 'program', target: address, note }}>
        Move to the programs’ pool
      </RuleButton>
    </>
  );
}
