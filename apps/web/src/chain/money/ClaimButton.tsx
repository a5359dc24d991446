import { claim, getParent, type LedgerName, type Token } from '@blokaz/sdk';
import { HandCoins } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { useStore } from 'zustand';
import { rich } from '../../platform/rich.tsx';
import { toast } from '../../platform/toasts.ts';
import { Field } from '../../platform/ui/Field.tsx';
import { Fold } from '../../platform/ui/Page.tsx';
import { Loading } from '../../platform/ui/states.tsx';
import { readAddress, type Typed } from '../../platform/ui/typed.ts';
import { t } from '../../platform/words.ts';
import { PlayerName } from '../names/PlayerName.tsx';
import { Loaded } from '../reading/Loaded.tsx';
import { useRead } from '../reading/useRead.ts';
import { ActionButton, ActionFields } from '../sending/ActionButton.tsx';
import { canSign } from '../sending/payer.ts';
import { isGuest } from '../wallets/guests.ts';
import { playerStore, useSession } from '../wallets/player.ts';
import { useGuest } from '../wallets/useGuest.ts';
import { formatAmount } from './tokens.tsx';
import { WayToMoney } from './WayToMoney.tsx';

export interface ClaimProps {
  ledger: LedgerName;
  token: Token;
  amount: bigint;
  /** The tournaments that must be settled before this amount can be paid. */
  settle?: bigint[];
  /** The guest that the money is owed to, when its parent is the one claiming. */
  account?: Address;
}

const errandOf = ({ ledger, token, account }: ClaimProps): string =>
  `claim:${ledger}:${token.address}${account ? `:${account}` : ''}`;

/** @param payee Where a guest's money goes. Without one, it goes to the player's wallet. */
function Claim({ payee, ...props }: ClaimProps & { payee?: Partial<Typed<Address>> }): ReactNode {
  const { ledger, token, amount, settle = [], account } = props;
  const to = payee?.value;
  const sum = formatAmount(amount, token);
  return (
    <ActionButton
      name={errandOf(props)}
      look="primary"
      icon={HandCoins}
      fees={{ entry: settle[0] ? { tournamentId: settle[0] } : undefined, isUpkeep: true }}

      disabled={payee && !to}
      confirm={
        to && {
          title: t('Send {amount}?', { amount: sum }),
          warning: t('It goes to {address} on Celo, and cannot be called back.', { address: to }),
        }
      }
      action={async (blokaz, wallet, options) => {
        await claim(blokaz, wallet, {
          ledger,
          token: token.address,
          settle,
          account,
          to,
          ...options,
        });
        toast(
          to
            ? t('{amount} has been sent', { amount: sum })
            : t('Your {symbol} is in your wallet', { symbol: token.symbol }),
        );
      }}
    >
      {t('Claim {amount}', { amount: sum })}
    </ActionButton>
  );
}

/** Reads a typed address, and refuses one from which nobody could spend the money. It is empty while that is checked. */
function usePayee(typed: string): Partial<Typed<Address>> {
  const read = readAddress(typed);
  const address = read.value;
  const { data: hasKey } = useRead(['has key', address], (blokaz) => canSign(blokaz, address!), {
    enabled: address !== undefined,
  });
  if (!address) return read;
  if (isGuest(address))
    return {
      error: t('That is a guest’s address, and a guest cannot spend money. Enter a wallet’s.'),
    };
  if (/^0x0{20}/.test(address))
    return { error: t('Nobody owns that address, so money sent there is lost.') };
  if (hasKey === false)
    return {
      error: t(
        'That is a contract, such as a token, and money sent there may be lost. If it is your smart wallet, connect it instead.',
      ),
    };
  return hasKey === undefined ? {} : read;
}

/** A guest never holds money, so its claim is paid to its parent, or to an address that the player types. */
function GuestClaim({ guest, ...props }: ClaimProps & { guest: Address }): ReactNode {
  const parent = useRead(['parent', guest], (blokaz) => getParent(blokaz, guest));
  const [typed, setTyped] = useState('');
  const payee = usePayee(typed);
  const own = useGuest()!;
  const connected = useStore(playerStore).player!;
  // The seat is the guest's, and the person has connected a wallet since.
  if (connected.address !== guest && parent.data === undefined) return <Loading />;
  if (connected.address !== guest && !parent.data)
    return <Claim {...props} payee={{ value: connected.address }} />;
  return (
    <Loaded query={parent}>
      {(address) =>
        address ? (
          <>
            <p className="text-sm text-muted">
              {rich('It goes to your linked wallet, {name}.', {
                name: <PlayerName address={address} />,
              })}
            </p>
            <Claim {...props} />
          </>
        ) : (
          <>
            <WayToMoney guest={own} symbol={props.token.symbol} />
            <Fold title={t('I have a wallet’s address')}>
              <ActionFields name={errandOf(props)}>
                <Field
                  label={t('Wallet address to pay')}
                  hint={t('It must take {symbol} on Celo.', { symbol: props.token.symbol })}
                  dir="ltr"
                  spellCheck={false}
                  value={typed}
                  error={typed.trim() ? payee.error : undefined}
                  onChange={setTyped}
                />
              </ActionFields>
              <Claim {...props} payee={payee} />
            </Fold>
          </>
        )
      }
    </Loaded>
  );
}

/** Claims the player's whole credit in one ledger and token, plus what settling adds. `amount` is that total. */
export function ClaimButton(props: ClaimProps): ReactNode {
  const { player } = useSession();
  return player?.kind === 'guest' ? (
    <GuestClaim {...props} guest={player.address} />
  ) : (
    <Claim {...props} />
  );
}
