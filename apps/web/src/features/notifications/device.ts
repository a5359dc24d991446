// How this device gets notifications: through its Farcaster client, or by Web Push.
import * as api from '@blokaz/api';
import { BlokazError, type Blokaz } from '@blokaz/sdk';
import { withTimeout } from 'viem';
import { appError } from '../../chain/appError.ts';
import { callAs, findSession, openSession } from '../../chain/server/session.ts';
import { isCurrentPerson } from '../../chain/wallets/people.ts';
import { playerStore, type Player } from '../../chain/wallets/player.ts';
import { useHost } from '../../platform/farcaster/host.ts';
import { noteDeclined } from '../../platform/farcaster/notificationOffer.ts';
import { pushOwner } from './pushOwner.ts';

/** A player's subscriptions and choices, as the server stores them. */
export type Subscriptions = api.AnswerOf<typeof api.getNotifications>;
export type Kind = keyof Subscriptions['kinds'];

/** `blocked`: the browser's permission was refused. `muted`: notifications are turned off in Farcaster. */
export type DeviceState = 'on' | 'off' | 'blocked' | 'muted' | 'unable';

const SUBSCRIBE_MS = 20_000;
const PROMPTING = { mayPrompt: true };

const isInHost = (): boolean => useHost.getState().host !== undefined;
const loadHost = (): Promise<typeof import('../../platform/farcaster/notifications.ts')> =>
  import('../../platform/farcaster/notifications.ts');
const canPush = (): boolean =>
  window.parent === window &&
  'serviceWorker' in navigator &&
  'PushManager' in window &&
  'Notification' in window;

async function findSubscription(): Promise<PushSubscription | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

/** Reads this device's notification state. It never prompts: the server is asked only if the player is signed in. */
export async function readNotifications(
  blokaz: Blokaz,
  player: Player,
): Promise<{ state: DeviceState; subscriptions?: Subscriptions }> {
  const subscriptions = findSession(blokaz, player.address)
    ? await callAs(blokaz, player, api.getNotifications, {}).catch((error: BlokazError) =>
        error.code === 'signed-out' ? undefined : Promise.reject(error),
      )
    : undefined;
  if (isInHost()) {
    const { isAdded, token } = await (await loadHost()).readHostToken();
    if (!isAdded) return { subscriptions, state: 'off' };
    return { subscriptions, state: subscriptions?.hasFarcaster ? 'on' : token ? 'off' : 'muted' };
  }
  if (!canPush()) return { subscriptions, state: 'unable' };
  if (Notification.permission === 'denied') return { subscriptions, state: 'blocked' };
  const subscription = await findSubscription();
  const isOn = subscription && subscriptions?.browsers.includes(subscription.endpoint);
  return { subscriptions, state: isOn ? 'on' : 'off' };
}

async function subscribe(pushKey: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  return pushManager.subscribe(options).catch(async (error: Error) => {
    if (error.name !== 'InvalidStateError') throw error;
    // The browser has a subscription for another server key, which no longer works. Replace it.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

async function registerPush(
  blokaz: Blokaz,
  player: Player,
  options?: typeof PROMPTING,
): Promise<void> {
  const { pushKey } = await callAs(blokaz, player, api.getNotifications, {}, options);
  const subscription = await withTimeout(() => subscribe(pushKey), { timeout: SUBSCRIBE_MS }).catch(
    (cause) => {
      throw appError('unknown.push', { cause });
    },
  );
  const input = subscription.toJSON() as api.InputOf<typeof api.addPushSubscription>;
  await callAs(blokaz, player, api.addPushSubscription, input, options);
  pushOwner.update(() => ({
    version: 1,
    account: player.address,
    endpoint: subscription.endpoint,
  }));
}

/** Ends this browser's subscription. The push service then tells the server, at its next message. */
export async function stopPush(): Promise<void> {
  pushOwner.update(() => null);
  if (canPush()) await (await findSubscription())?.unsubscribe();
}

/** Stops pushes that are for someone who no longer plays here, and registers a subscription that the browser has replaced. */
export async function followPush(blokaz: Blokaz): Promise<void> {
  const owner = pushOwner.get();
  const { player } = playerStore.getState();
  if (!owner || !player || !canPush()) return;
  if (!isCurrentPerson(owner.account)) return stopPush();
  const isReplaced = (await findSubscription())?.endpoint !== owner.endpoint;
  if (isReplaced && Notification.permission === 'granted') await registerPush(blokaz, player);
}

async function turnOnPush(blokaz: Blokaz, player: Player): Promise<boolean> {
  // This must come first, since a browser asks for permission only straight after a press.
  if ((await Notification.requestPermission()) !== 'granted') return false;
  await registerPush(blokaz, player, PROMPTING);
  return true;
}

async function turnOnInHost(blokaz: Blokaz, player: Player): Promise<boolean> {
  const { readHostToken, askForHostToken } = await loadHost();
  const body = (await readHostToken()).token ?? (await askForHostToken());
  if (body === 'declined') return false;
  if (!body) throw appError('unknown.host-notifications');
  // The token belongs to a Farcaster account, so the session must name one. A play key's session may not.
  if (!findSession(blokaz, player.address)?.fid)
    await openSession(blokaz, player, { ...PROMPTING, needsWallet: true });
  await callAs(blokaz, player, api.addFarcasterToken, body, PROMPTING);
  return true;
}

/** Turns notifications on, and must be called from a press. Resolves to whether the player agreed, and saves a no. */
export async function turnOn(blokaz: Blokaz, player: Player): Promise<boolean> {
  const hasAgreed = await (isInHost() ? turnOnInHost : turnOnPush)(blokaz, player);
  noteDeclined(!hasAgreed);
  return hasAgreed;
}

/** This works even while the server is down, because the server later drops any subscription that has ended. */
export async function turnOffPush(blokaz: Blokaz, player: Player): Promise<void> {
  const subscription = await findSubscription();
  noteDeclined();
  if (!subscription) return;
  const body = { endpoint: subscription.endpoint };
  await stopPush();
  await callAs(blokaz, player, api.endPushSubscription, body).catch(console.warn);
}

export function chooseKind(
  blokaz: Blokaz,
  player: Player,
  kind: Kind,
  isOn: boolean,
): Promise<Subscriptions> {
  return callAs(blokaz, player, api.chooseNotifications, { [kind]: isOn }, PROMPTING);
}

/** Resends the Farcaster client's token to the server, in case its webhook was lost or an old one was replayed. */
export async function confirmHostToken(blokaz: Blokaz): Promise<void> {
  const { player } = playerStore.getState();
  const { token: body } = await (await loadHost()).readHostToken();
  if (body && player && findSession(blokaz, player.address)?.fid)
    await callAs(blokaz, player, api.addFarcasterToken, body);
}
