import { getTokens, type Blokaz, type Claim, type Token } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { erc20Abi, formatUnits, type Address } from 'viem';
import { readContract } from 'viem/actions';
import { formatMoney } from '../../platform/money.ts';
import { Field } from '../../platform/ui/Field.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t, tIn } from '../../platform/words.ts';
import { Loaded } from '../reading/Loaded.tsx';
import { useRead } from '../reading/useRead.ts';
import { useSession } from '../wallets/player.ts';

type Ledger = Claim['ledger'];

export function useTokens(ledger: Ledger): UseQueryResult<Token[]> {
  return useRead(['tokens', ledger], (blokaz) => getTokens(blokaz, ledger), {
    staleTime: Infinity,
  });
}

/** Shows up to six decimal places. Any further digits are cut off, and marked with "…". */
export function formatExactly(amount: bigint, { symbol, decimals }: Token): string {
  return formatMoney(formatUnits(amount, decimals), symbol);
}

/** Rounds to the nearest cent, with "≈" if that is not exact. An amount under a cent is not rounded. */
export function formatAmount(amount: bigint, token: Token): string {
  const cent = 10n ** BigInt(Math.max(token.decimals - 2, 0));
  if (amount < cent || amount % cent === 0n) return formatExactly(amount, token);
  const rounded = ((amount + cent / 2n) / cent) * cent;
  return formatMoney(formatUnits(rounded, token.decimals), token.symbol, '≈');
}

/** Gives its children the ledger's tokens, by address. */
export function WithTokens({
  ledger,
  children,
}: {
  ledger: Ledger;
  children(tokenAt: (address: Address) => Token): ReactNode;
}): ReactNode {
  const query = useTokens(ledger);
  return (
    <Loaded query={query}>
      {(tokens) =>
        children(
          (address) =>
            tokens.find((token) => token.address === address) ?? {
              address,
              symbol: tIn('follows an amount of an unknown token', 'units'),
              decimals: 0,
              isAllowed: false,
            },
        )
      }
    </Loaded>
  );
}

/**
 * The allowed tokens, sorted by the balance of `holder` if there is one. MiniPay asks for the largest to come first.
 */
async function readOffered(blokaz: Blokaz, ledger: Ledger, holder?: Address): Promise<Token[]> {
  const allowed = (await getTokens(blokaz, ledger)).filter(({ isAllowed }) => isAllowed);
  if (!holder) return allowed;
  const held = allowed.map(async (token) => {
    const balance = await readContract(blokaz.client, {
      address: token.address,
      abi: erc20Abi,
      functionName: 'balanceOf',
      args: [holder],
    });
    return { token, worth: Number(formatUnits(balance, token.decimals)) };
  });
  return (await Promise.all(held)).sort((a, b) => b.worth - a.worth).map(({ token }) => token);
}

/** Gives a form the tokens that it may offer. If there are none, it shows a warning instead of the form. */
export function WithAllowedTokens({
  ledger,
  children,
}: {
  ledger: Ledger;
  children(tokens: Token[]): ReactNode;
}): ReactNode {
  const { player } = useSession();
  const holder = player?.kind === 'minipay' ? player.address : undefined;
  const query = useRead(
    ['offered', ledger, holder],
    (blokaz) => readOffered(blokaz, ledger, holder),
    {
      staleTime: Infinity,
    },
  );
  return (
    <Loaded query={query}>
      {(allowed) =>
        allowed.length > 0 ? (
          children(allowed)
        ) : (
          <Note tone="warning">
            {t('No token is accepted at the moment, so nothing new can be created.')}
          </Note>
        )
      }
    </Loaded>
  );
}

export function AmountField({
  tokens,
  token,
  onToken,
  ...field
}: ComponentProps<typeof Field> & {
  tokens: Token[];
  token: Token;
  onToken(token: Token): void;
}): ReactNode {
  return (
    <Field inputMode="decimal" {...field}>
      <select
        aria-label={t('Token')}
        value={token.address}
        onChange={(event) => onToken(tokens[event.target.selectedIndex]!)}
        className="field w-auto!"
      >
        {tokens.map(({ address, symbol }) => (
          <option key={address} value={address}>
            {symbol}
          </option>
        ))}
      </select>
    </Field>
  );
}
