import { sdk } from '@farcaster/miniapp-sdk';
import { setHapticMotor, type Touch } from '../haptics.ts';
import { toast } from '../toasts.ts';
import { useHost } from './host.ts';

const HAPTICS: Record<Touch, () => Promise<void>> = {
  pick: () => sdk.haptics.selectionChanged(),
  place: () => sdk.haptics.impactOccurred('light'),
  clear: () => sdk.haptics.notificationOccurred('success'),
  refuse: () => sdk.haptics.notificationOccurred('error'),
};

/** Hosts differ in what they support, and none of these calls is worth interrupting a game for. */
function optional(call: Promise<unknown>): void {
  call.catch(() => undefined);
}

function addApp(): void {
  useHost.setState(({ host }) => ({ host: host && { ...host, addApp: undefined } }));
  optional(
    sdk.actions.addMiniApp().then(
      () => toast('Blokaz is in your apps'),
      async () => (await import('./notificationOffer.ts')).noteDeclined(),
    ),
  );
}

/** In a frame that is no Farcaster client, this never resolves, and nothing waits for it. */
export async function joinHost(): Promise<void> {
  // First, and with no detection: the splash screen stays until this arrives.
  optional(sdk.actions.ready({ disableNativeGestures: true }));

  const { user, client, features } = await sdk.context;
  for (const [side, pixels] of Object.entries(client.safeAreaInsets ?? {})) {
    document.documentElement.style.setProperty(`--safe-${side}`, `${Number(pixels)}px`);
  }
  if (features?.haptics) setHapticMotor((touch) => optional(HAPTICS[touch]()));

  useHost.setState({
    isDetecting: false,
    host: {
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
