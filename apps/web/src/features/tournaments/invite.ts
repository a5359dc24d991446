import type { Tournament } from '@blokaz/sdk';
import type { Address, Hex, LocalAccount } from 'viem';
import { linkTo } from '../../platform/sharing/share.ts';
import { randomHex32 } from '../../platform/storage/hex.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { pathOf } from './describe.ts';
import { invites, saveInvite } from './savedInvites.ts';

export async function inviterOf(privateKey: Hex): Promise<LocalAccount> {
  return (await import('../../chain/wallets/signer.ts')).privateKeyToAccount(privateKey);
}

async function keep(privateKey: Hex): Promise<Address> {
  const { address } = await inviterOf(privateKey);
  saveInvite(address, privateKey);
  return address;
}

/** Makes and saves the key of a new link, and returns its signer. */
export function createInvite(): Promise<Address> {
  return keep(randomHex32());
}

/** Saves the key in a link or its fragment. Returns its signer, or `null` if it holds no whole key. */
export async function acceptInvite(link: string): Promise<Address | null> {
  const digits = /(?:^|invite=)(?:0x)?([\da-f]{64})(?![\da-f])/.exec(
    link.slice(0, 2000).replace(/\s/g, '').toLowerCase(),
  )?.[1];
  return digits ? keep(`0x${digits}`).catch(() => null) : null;
}

/** The key goes in the URL's fragment, which browsers never send to a server. */
export function inviteLink(tournament: Tournament, privateKey: Hex): string {
  return linkTo(`${pathOf(tournament)}#invite=${privateKey.slice(2)}`);
}

/** The key of the tournament's current link, if this device has it. */
export function useInviteKey({ terms }: Tournament): Hex | undefined {
  return useSaved(invites).keys[terms.inviteSigner ?? ''];
}
