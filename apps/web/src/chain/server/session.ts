import * as api from '@blokaz/api';
import * as sdk from '@blokaz/sdk';
import type { Address } from 'viem';
import { appError } from '../appError.ts';
import { grantPlayKey } from '../keys/playKeys.ts';
import { deploymentOf } from '../reading/connection.ts';
import { findKeyWallet } from '../wallets/keyWallet.ts';
import type { Player } from '../wallets/player.ts';
import { playKeys } from '../wallets/savedPlayKeys.ts';
import { sessions } from './savedSessions.ts';

interface SignInOptions {
  /** The player has just pressed a button, so it is fine to open a wallet prompt for signing in. */
  mayPrompt?: boolean;
  /** The route refuses the limited session that an ordinary play key opens. */
  needsWallet?: boolean;
  /** The player has asked for a profile, so one that they deleted is started again. */
  startsAgain?: boolean;
}

const MOST_KEYS_TRIED = 3;

/** Sign-ins under way, so that requests made together share one prompt. */
const opening = new Map<string, Promise<sdk.Session>>();

export const sessionName = (blokaz: sdk.Blokaz, player: Address): string =>
  `${deploymentOf(blokaz)}:${player}`;

export function findSession(blokaz: sdk.Blokaz, player: Address): sdk.Session | null | undefined {
  return sessions.get().all[sessionName(blokaz, player)];
}

export function keepSession(
  blokaz: sdk.Blokaz,
  player: Address,
  session: sdk.Session | null,
): void {
  sessions.update(({ all }) => ({
    version: 1,
    all: { ...all, [sessionName(blokaz, player)]: session },
  }));
}

/** Swallows a refusal if another way of signing in may still work, and rethrows any other error. */
function tryNext(error: sdk.BlokazError): undefined {
  if (!['needs-wallet', 'bad-signature', 'farcaster-down'].includes(error.code)) throw error;
}

async function signInByKey(
  blokaz: sdk.Blokaz,
  player: Address,
  { needsWallet, startsAgain }: SignInOptions,
): Promise<sdk.Session | undefined> {
  const keys = playKeys
    .get()
    .keys.filter((key) => key.player === player && key.chainId === blokaz.client.chain!.id)
    .filter(({ scope }) => !needsWallet || scope === sdk.PROFILE_SCOPE)
    .sort((a, b) => b.expiry - a.expiry);
  if (keys.length === 0) return undefined;
  const [grants, now] = await Promise.all([
    sdk.getPlayKeys(blokaz, player),
    sdk.getChainTime(blokaz),
  ]);
  const live = keys.filter(({ address }) =>
    grants.some(({ key, revoked, expiry }) => key === address && !revoked && expiry > now),
  );
  for (const { address } of live.slice(0, MOST_KEYS_TRIED)) {
    const session = await sdk
      .signIn(blokaz, await findKeyWallet(blokaz, address), { player, keepsDeleted: !startsAgain })
      .catch(tryNext);
    if (session) return session;
  }
}

/** MiniPay cannot sign messages, so it sends one transaction that authorises a key to sign in for it. */
async function signInByTransaction(
  blokaz: sdk.Blokaz,
  { address: player, wallet }: Player,
  keepsDeleted: boolean,
): Promise<sdk.Session> {
  // Not translated: the label is saved, and `PlayKeyList` words it.
  const purpose = { player, scope: sdk.PROFILE_SCOPE, label: 'Profile', href: '/profile' };
  const grant = await grantPlayKey(blokaz, { ...purpose, expiry: Infinity });
  await sdk.authorizePlayKey(blokaz, wallet, grant);
  return sdk.signIn(blokaz, await findKeyWallet(blokaz, grant.key), { player, keepsDeleted });
}

async function signIn(
  blokaz: sdk.Blokaz,
  player: Player,
  options: SignInOptions,
): Promise<sdk.Session> {
  const { address, wallet, kind } = player;
  const keepsDeleted = !options.startsAgain;
  // The server would refuse too, but only after a wallet had been asked to sign.
  if (keepsDeleted && findSession(blokaz, address) === null) throw appError('signed-out.deleted');
  if (kind === 'guest') return sdk.signIn(blokaz, wallet, { keepsDeleted });
  const token =
    kind === 'farcaster'
      ? await (await import('../../platform/farcaster/auth.ts')).getAuthToken()
      : undefined;
  let farcasterToken = token;
  const byFarcaster = (): Promise<sdk.Session | undefined> =>
    sdk
      .signIn(blokaz, undefined, { player: address, farcasterToken, keepsDeleted })
      .catch((error: sdk.BlokazError) => {
        // If the server could not verify the token, sending it with a signed sign-in would make that fail too.
        if (error.code !== 'needs-wallet') farcasterToken = undefined;
        return tryNext(error);
      });
  const quiet = (token && (await byFarcaster())) || (await signInByKey(blokaz, address, options));
  if (quiet) return quiet;
  if (!options.mayPrompt) throw appError('signed-out');
  return kind === 'minipay'
    ? signInByTransaction(blokaz, player, keepsDeleted)
    : sdk.signIn(blokaz, wallet, { farcasterToken, keepsDeleted });
}

/** Opens a new session, with no prompt if possible. If one is needed but `mayPrompt` is off, it throws `signed-out`. */
export function openSession(
  blokaz: sdk.Blokaz,
  player: Player,
  options: SignInOptions = {},
): Promise<sdk.Session> {
  const name = JSON.stringify([
    sessionName(blokaz, player.address),
    !options.mayPrompt,
    !options.needsWallet,
    !options.startsAgain,
  ]);
  if (!opening.has(name)) {
    const session = signIn(blokaz, player, options).then(
      (opened) => {
        keepSession(blokaz, player.address, opened);
        return opened;
      },
      (error: sdk.BlokazError) => {
        if (error.reason === 'signed-out.deleted') keepSession(blokaz, player.address, null);
        throw error;
      },
    );
    opening.set(
      name,
      session.finally(() => opening.delete(name)),
    );
  }
  return opening.get(name)!;
}

/**
 * Calls a route as this player, and signs in first if necessary. Signing in is silent for a guest,
 * through Farcaster, or with a play key. Any other player gets a wallet prompt if `mayPrompt` is set,
 * and otherwise this throws `signed-out`.
 */
export async function callAs<Of extends api.Route>(
  blokaz: sdk.Blokaz,
  player: Player,
  route: Of,
  input: api.InputOf<Of>,
  options: Omit<SignInOptions, 'needsWallet'> = {},
): Promise<api.AnswerOf<Of>> {
  const ask = (token?: string): Promise<api.AnswerOf<Of>> =>
    sdk.callServer(blokaz, route, input, token);
  const needsWallet = route.needsSignIn !== true;
  if (!blokaz.server) return ask();
  const kept = findSession(blokaz, player.address);
  if (kept && !(needsWallet && kept.isLimited)) {
    try {
      return await ask(kept.token);
    } catch (error) {
      if ((error as sdk.BlokazError).code !== 'signed-out') throw error;
    }
  }
  return ask((await openSession(blokaz, player, { ...options, needsWallet })).token);
}
