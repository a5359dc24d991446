import { getPlayKeys, revokePlayKey } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { Link } from 'wouter';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { useChainNow, useRead } from '../../chain/reading/useRead.ts';
import { ErrandButton } from '../../chain/sending/ActionButton.tsx';
import { ActionNote } from '../../chain/sending/ActionNote.tsx';
import { useErrand, useErrands, type Act } from '../../chain/sending/useErrand.ts';
import { playKeys, type PlayKey } from '../../chain/wallets/savedPlayKeys.ts';
import { returnFees } from '../../features/claims/spentKeys.ts';
import { formatMoment } from '../../platform/format.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Card } from '../../platform/ui/Page.tsx';
import { t } from '../../platform/words.ts';

type Grant = Awaited<ReturnType<typeof getPlayKeys>>[number];

/** A key is saved with its tournament's name, or else with one of these English labels. */
function nameOf({ label, href }: PlayKey): string {
  const id = href.split('/')[2] ?? '';
  switch (label) {
    case 'Profile':
      return t('Profile');
    case 'Ranked':
      return t('Ranked');
    case 'New duel':
      return t('New duel');
    case `Duel ${id}`:
      return t('Duel {id}', { id });
    case `Tournament ${id}`:
      return t('Tournament {id}', { id });
    default:
      return label;
  }
}

function KeyRow({ grant, now }: { grant: Grant; now: number }): ReactNode {
  const own = useSaved(playKeys).keys.find(({ address }) => address === grant.key);
  const isActive = !grant.revoked && grant.expiry > now;
  const errands = useErrands();
  const retire = useErrand(`retire:${grant.key}`);
  const label = isActive ? t('Revoke') : t('Return fees');
  const act: Act = async (blokaz, wallet, options) => {
    if (isActive) await revokePlayKey(blokaz, wallet, { key: grant.key, ...options });
    const error = own && (await returnFees(blokaz, errands, own)).error;
    if (error) throw error;
  };
  const date = formatMoment(grant.expiry);
  const expiry = isActive ? t('Expires {date}', { date }) : t('Expired {date}', { date });
  const state = grant.revoked ? t('Revoked') : expiry;

  return (
    <li className="grid gap-2">
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <p className={own && 'truncate'}>
            {own ? (
              <Link href={own.href} className="link">
                <bdi>{nameOf(own)}</bdi>
              </Link>
            ) : (
              t('A key that is not on this device')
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
    <Card title={t('Play keys')}>
      <p className="text-sm text-muted">
        {t(
          'A play key sends your moves in one tournament or duel. It can never join, stake or claim.',
        )}
      </p>
      <Loaded query={grants}>
        {(all) =>
          all.length === 0 ? (
            <p className="rounded-xl bg-well p-4 text-center text-sm text-muted">
              {t('You have no play keys.')}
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
