import type { ReactNode } from 'react';
import { isAddressEqual, type Address } from 'viem';
import { blockColor } from '@blokaz/look';
import { useHost } from '../miniapp/host.ts';
import { injectedProvider } from '../site.ts';
import { useIsGuest, useIsMiniPay, usePlayer } from './player.ts';

/** MiniPay allows no addresses on screen, even shortened. */
export function useShortName(): (address: Address) => string {
  const hidesAddresses = useIsMiniPay() || injectedProvider()?.isMiniPay;
  return (address) =>
    hidesAddresses
      ? `Player ${parseInt(address.slice(-4), 16)}`
      : `${address.slice(0, 6)}…${address.slice(-4)}`;
}

/** Four blocks coloured by the address. */
function Avatar({ address }: { address: Address }): ReactNode {
  return (
    <span aria-hidden className="grid size-[1.4em] shrink-0 grid-cols-2 gap-px">
      {[...address.slice(2, 6)].map((digit, index) => (
        <span
          key={index}
          className="rounded-[0.2em]"
          style={{ background: blockColor((parseInt(digit, 16) % 8) + 1) }}
        />
      ))}
    </span>
  );
}

export function PlayerName({ address }: { address: Address }): ReactNode {
  const player = usePlayer();
  const shortName = useShortName();
  const isGuest = useIsGuest();
  const isYou = player !== undefined && isAddressEqual(player, address);
  const user = useHost((state) => (isYou ? state.host?.user : undefined));
  return (
    <span className="inline-flex max-w-full min-w-0 items-center gap-2 align-middle">
      {user?.picture ? (
        <img
          src={user.picture}
          alt=""
          className="size-[1.4em] shrink-0 rounded-full object-cover"
        />
      ) : (
        <Avatar address={address} />
      )}
      <bdi translate="no" className="truncate font-medium">
        {user?.name ?? (isYou && isGuest ? 'Guest' : shortName(address))}
      </bdi>
      {isYou && (
        <span className="rounded-md bg-gold px-1.5 text-xs font-semibold text-ink">You</span>
      )}
    </span>
  );
}
