import { DAY } from '@blokaz/look';
import type { Token, Tournament } from '@blokaz/sdk';
import { formatUnits } from 'viem';
import { formatDecimal } from '../../../platform/money.ts';
import type { Gate } from '../about.ts';
import type { Draft } from './draft.ts';

export const blankDraft = (token: Token): Draft => ({
  name: '',
  token,
  fee: '1',
  players: '16',
  moves: '90',
  attempts: '3',
});

/** What each preset changes in a blank draft. Without a server, a gate is an invite link. */
export const PRESETS = {
  friends: (): Partial<Draft> => ({ fee: '0', players: '8', gate: 'invite' }),
  community: (): Partial<Draft> => ({
    players: '200',
    table: 'tenth',
    length: 3 * DAY,
    gate: 'invite',
  }),
  sponsored: (hasServer: boolean): Partial<Draft> => ({
    fee: '0',
    prize: '100',
    players: '200',
    table: 'tenth',
    length: 3 * DAY,
    gate: hasServer ? 'farcaster' : 'invite',
  }),
};

export type Preset = keyof typeof PRESETS;

/** The same terms, from now. The prize money is left for the organiser to type again. */
export function draftAgain({ terms }: Tournament, token: Token, gate?: Gate): Draft {
  return {
    name: terms.name,
    token,
    fee: formatDecimal(formatUnits(terms.entryFee, token.decimals)),
    players: String(terms.maxPlayers),
    moves: String(terms.moveLimit),
    attempts: String(terms.attempts),
    length: terms.endTime - terms.startTime,
    format: terms.format === 'unknown' ? undefined : terms.format,
    table: 'before',
    before: { shares: terms.prizeShares },
    gate: terms.inviteSigner ? (gate ?? 'invite') : 'open',
    listSigner: gate === 'list' ? terms.inviteSigner : undefined,
    reviewSeconds: terms.reviewSeconds,
    ...(terms.turnSeconds && {
      rounds: String(terms.moveLimit / 3),
      turnSeconds: terms.turnSeconds,
      length: undefined,
    }),
  };
}
