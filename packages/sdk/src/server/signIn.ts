import * as api from '@blokaz/api';
import { keccak256, toHex, type Address, type Hex, type TypedDataDefinition } from 'viem';
import { getChainId, signTypedData } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import { switchWallet } from '../send/switchWallet.ts';
import { callServer } from './callServer.ts';

/**
 * A play key with this scope can make no moves, but can sign in to the server as the wallet itself. It is for
 * wallets that cannot sign messages. Only a transaction can authorise such a key, never a relayed call.
 */
export const PROFILE_SCOPE: Hex = /* @__PURE__ */ keccak256(
  /* @__PURE__ */ toHex('Blokaz profile'),
);

export interface Session {
  /** For `callServer` and `askServer`. */
  token: string;
  /** Unix seconds. */
  expiresAt: number;
  /** A play key opened the session, so it cannot download or delete the player's data. */
  isLimited: boolean;
  /** The Farcaster account that the player is tied to. */
  fid?: number;
}

/** The EIP-712 message that signs a player in. `issuedAt` is in unix seconds. */
export function describeSignIn(
  { player, issuedAt, nonce }: { player: Address; issuedAt: number; nonce: Hex },
  { chainId, game }: { chainId: number; game: Address },
): TypedDataDefinition {
  return {
    domain: { name: 'Blokaz', version: '1', chainId, verifyingContract: game },
    types: {
      SignIn: [
        { name: 'notice', type: 'string' },
        { name: 'player', type: 'address' },
        { name: 'issuedAt', type: 'string' },
        { name: 'nonce', type: 'bytes16' },
      ],
    },
    primaryType: 'SignIn',
    message: {
      notice: 'Sign in to Blokaz, to manage your profile. This is free, and moves no money.',
      player,
      issuedAt: new Date(issuedAt * 1000).toISOString(),
      nonce,
    },
  };
}

async function sign(
  blokaz: Blokaz,
  wallet: Wallet,
  player: Address,
): Promise<api.InputOf<typeof api.openSession>['signed']> {
  const { client, addresses } = blokaz;
  const { address, type } = wallet.account;
  // Use the server's time, since this device's clock may be wrong.
  const { now: issuedAt } = await callServer(blokaz, api.getTime, {});
  const nonce = toHex(crypto.getRandomValues(new Uint8Array(16)));
  try {
    if (type === 'json-rpc') await switchWallet({ blokaz }, wallet);
    const chainId = client.chain?.id ?? (await getChainId(client));
    const typed = describeSignIn(
      { player, issuedAt, nonce },
      { chainId, game: addresses.BlokzGame },
    );
    const key = address.toLowerCase() === player.toLowerCase() ? undefined : address;
    return { issuedAt, nonce, key, signature: await signTypedData(wallet, typed) };
  } catch (error) {
    throw explainError(error);
  }
}

/**
 * Opens a session on `blokaz.server`. `wallet` is the player's own, or one of their play keys if `player` is
 * given. A Quick Auth token links the player to that Farcaster account. If the account has verified the player's
 * address, the token is enough and no wallet is needed.
 */
export async function signIn(
  blokaz: Blokaz,
  wallet: Wallet | undefined,
  {
    player = wallet?.account.address,
    farcasterToken,
    keepsDeleted,
  }: {
    player?: Address;
    farcasterToken?: string;
    /** Refuses with `signed-out` if the player has deleted their profile, and does not start a new one. */
    keepsDeleted?: boolean;
  } = {},
): Promise<Session> {
  const signed = wallet && (await sign(blokaz, wallet, player!));
  return callServer(blokaz, api.openSession, {
    player: player!,
    signed,
    farcasterToken,
    keepsDeleted,
  });
}
