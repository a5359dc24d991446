import { sdk } from '@farcaster/miniapp-sdk';
import { setHapticMotor, type Touch } from '../haptics.ts';
import { toast } from '../toasts.ts';
import { t } from '../words.ts';
import { useHost } from './host.ts';

/** A client that has not answered `ready` after this long is not waited for. */
const READY_MS = 2000;

const HAPTICS: Record<Touch, () => Promise<void>> = {
  pick: () => sdk.haptics.selectionChanged(),
  place: () => sdk.haptics.impactOccurred('light'),
  clear: () => sdk.haptics.notificationOccurred('success'),
  refuse: () => sdk.haptics.notificationOccurred('error'),
};

/** Ignores a call's failure. Hosts differ in what they support, and none of these is worth interrupting a game for. */
function optional(call: Promise<unknown>): void {
  call.catch(() => undefined);
}

function addApp(): void {
  useHost.setState(({ host }) => ({ host: host && { ...host, addApp: undefined } }));
  optional(
    sdk.actions.addMiniApp().then(
      () => toast(t('Blokaz is in your apps')),
      async () => (await import('./notificationOffer.ts')).noteDeclined(),
    ),
  );
}

/** Connects to the Farcaster client. In any other frame this never resolves, so do not await it. */
export async function joinHost(): Promise<void> {
  // Call `ready` first, without waiting to detect a host: the client shows its splash screen until then.
  const ready = sdk.actions.ready({ disableNativeGestures: true }).catch(() => undefined);
  const shown = Promise.race([ready, new Promise((resolve) => setTimeout(resolve, READY_MS))]);

  const { user, client, features } = await sdk.context;
  for (const [side, pixels] of Object.entries(client.safeAreaInsets ?? {})) {
    document.documentElement.style.setProperty(`--safe-${side}`, `${Number(pixels)}px`);
  }
  if (features?.haptics) setHapticMotor((touch) => optional(HAPTICS[touch]()));

  useHost.setState({
    isDetecting: false,
    host: {
      shown,
      user: { name: user.displayName ?? user.username, picture: user.pfpUrl },
      cast: (text, url) => sdk.actions.composeCast({ text, embeds: [url] }),
      openUrl: (url) => optional(sdk.actions.openUrl(url)),
      buy: (buyToken) => optional(sdk.actions.swapToken({ buyToken })),
      addApp: client.added ? undefined : addApp,
      showBack(onBack) {
        sdk.back.onback = onBack;
        optional(onBack ? sdk.back.show() : sdk.back.hide());
      },
    },
  });
}
