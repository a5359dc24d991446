import { BadgeCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isAddressEqual, type Address } from 'viem';
import { Link } from 'wouter';
import { useHost } from '../../platform/farcaster/host.ts';
import { t, tIn } from '../../platform/words.ts';
import { useBlokaz } from '../reading/useRead.ts';
import { useAccounts } from '../wallets/accounts.ts';
import { Face } from './Face.tsx';
import { usePerson } from './names.ts';

const BADGE = 'rounded-md px-1.5 text-xs font-semibold text-ink';

/** A player's face and name. The name links to their profile, unless it is already inside a link or a button. */
export function PlayerName({ address }: { address: Address }): ReactNode {
  const { all: accounts } = useAccounts();
  const { server } = useBlokaz();
  const { owner, name, picture, isProgram, isVerified, isPending } = usePerson(address);
  const [isLink, setLink] = useState(false);
  const isYou = accounts.some((account) => isAddressEqual(account, address) || account === owner);
  // With no server, trust the Farcaster host's name and picture, but only to show players to themselves.
  const user = useHost(({ host }) => (isYou && !server ? host?.user : undefined));
  const label = (
    <bdi translate="no" className={isPending ? 'invisible' : undefined}>
      {user?.name ?? name}
    </bdi>
  );
  return (
    <span
      ref={(span) => void (span && setLink(!span.closest('a, button, label')))}
      className="inline-flex max-w-full min-w-0 items-center gap-2 align-middle"
    >
      <Face owner={owner} picture={user?.picture ?? picture} />
      {isLink && !isPending ? (
        <Link href={`/p/${owner}`} className="truncate font-medium hover:underline">
          {label}
        </Link>
      ) : (
        <span className="truncate font-medium">{label}</span>
      )}
      {isVerified && (
        <BadgeCheck
          size={17}
          role="img"
          aria-label={t('Verified organiser')}
          className="-ms-1 shrink-0 text-green-300"
        />
      )}
      {isProgram && (
        <span className={`${BADGE} bg-cyan-300`}>
          {tIn('badge on a player that is not a person', 'Program')}
        </span>
      )}
      {isYou && <span className={`${BADGE} bg-gold`}>{t('You')}</span>}
    </span>
  );
}
