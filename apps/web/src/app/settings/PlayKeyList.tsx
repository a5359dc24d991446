import { getPlayKeys, revokePlayKey } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { Link } from 'wouter';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { useChainNow, useRead } from '../../chain/reading/useRead.ts';
import { ErrandButton } from '../../chain/sending/ActionButton.tsx';
import { ActionNote } from '../../chain/sending/ActionNote.tsx';
import { useErrand, useErrands, type Act } from '../../chain/sending/useErrand.ts';
import { playKeys } from '../../chain/wallets/savedPlayKeys.ts';
import { returnFees } from '../../features/claims/spentKeys.ts';
import { formatMoment } from '../../platform/format.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Card } from '../../platform/ui/Page.tsx';

type Grant = Awaited<ReturnType<typeof getPlayKeys>>[number];

function KeyRow({ grant, now }: { grant: Grant; now: number }): ReactNode {
  const own = useSaved(playKeys).keys.find(({ address }) => address === grant.key);
  const isActive = !grant.revoked && grant.expiry > now;
  const errands = useErrands();
  const retire = useErrand(`retire:${grant.key}`);
  const label = isActive ? 'Revoke' : 'Return fees';
  const act: Act = async (blokaz, wallet, options) => {
    if (isActive) await revokePlayKey(blokaz, wallet, { key: grant.key, ...options });
    const error = own && (await returnFees(blokaz, errands, own)).error;
    if (error) throw error;
  };
  const state = grant.revoked
    ? 'Revoked'
    : `${isActive ? 'Expires' : 'Expired'} ${formatMoment(grant.expiry)}`;

  return (
    <li className="grid gap-2">
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <p className="truncate">
            {own ? (
              <Link href={own.href} className="link">
                <bdi>{own.label}</bdi>
              </Link>
            ) : (
              'A key that is not on this device'
            )}
          </p>
          <p className="text-sm text-muted">{state}</p>
        </div>
        {(isActive || own?.isEmptied === false) && (
          <ErrandButton of={retire} onPress={() => retire.run(label, act)}>
            {label}
          </ErrandButton>
        )}
      </div>
      <ActionNote of={retire} />
    </li>
  );
}

export function PlayKeyList({ player }: { player: Address }): ReactNode {
  const now = useChainNow(30);
  const grants = useRead(['play keys', player], (blokaz) => getPlayKeys(blokaz, player));
  return (
    <Card title="Play keys">
      <p className="text-sm text-muted">
        A play key sends your moves in one tournament or duel. It can never join, stake or claim.
      </p>
      <Loaded query={grants}>
        {(all) =>
          all.length === 0 ? (
            <p className="rounded-xl bg-well p-4 text-center text-sm text-muted">
              You have no play keys.
            </p>
          ) : (
            <ul className="grid grid-cols-1 gap-3">
              {all.map((grant) => (
                <KeyRow key={grant.key} grant={grant} now={now} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
