import { getPlayKeys, revokePlayKey } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { Link } from 'wouter';
import { Loaded } from '../../network/Loaded.tsx';
import { blokaz } from '../../network/network.ts';
import { shortName } from '../../player/PlayerName.tsx';
import { returnGas } from '../../keys/playKeys.ts';
import { TransactionNote } from '../../sending/ActionNote.tsx';
import { useChainNow, useRead } from '../../network/useRead.ts';
import { useTransaction } from '../../sending/useAction.ts';
import { playKeys } from '../../stores/playKeys.ts';
import { useSaved } from '../../stores/useSaved.ts';
import { Button } from '../../ui/Button.tsx';
import { formatMoment } from '@blokaz/look';
import { Card } from '../../ui/Page.tsx';

type Grant = Awaited<ReturnType<typeof getPlayKeys>>[number];

function KeyRow({ grant, now }: { grant: Grant; now: number }): ReactNode {
  const own = useSaved(playKeys).keys.find(({ address }) => address === grant.key);
  const isActive = !grant.revoked && grant.expiry > now;
  const retire = useTransaction(async (wallet, onSent) => {
    if (isActive) await revokePlayKey(blokaz, wallet, { key: grant.key, onSent });
    if (own) await returnGas(own);
  });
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
              `Key ${shortName(grant.key)} on another device`
            )}
          </p>
          <p className="text-sm text-muted">{state}</p>
        </div>
        {(isActive || own?.isEmptied === false) && (
          <Button busy={retire.isBusy} onClick={() => retire.send()}>
            {isActive ? 'Revoke' : 'Return fees'}
          </Button>
        )}
      </div>
      <TransactionNote of={retire} done={own && 'Its unused fees are back in your wallet.'} />
    </li>
  );
}

export function PlayKeyList({ player }: { player: Address }): ReactNode {
  const now = useChainNow(30);
  const grants = useRead(['play keys', player], () => getPlayKeys(blokaz, player));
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
