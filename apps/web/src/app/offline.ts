import { create } from 'zustand';

/** A downloaded release that is waiting. It takes over when every tab has closed, or when the player accepts it. */
export const useUpdate = create<{ waiting?: ServiceWorker }>(() => ({}));

/** Registers the service worker for offline play, except in a frame, whose host fetches the app anew each time. */
export async function keepOffline(): Promise<void> {
  if (import.meta.env.DEV || window.parent !== window || !('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.register('/sw.js');
  const look = (): void => {
    if (navigator.serviceWorker.controller)
      useUpdate.setState({ waiting: registration.waiting ?? undefined });
  };
  registration.addEventListener('updatefound', () =>
    registration.installing?.addEventListener('statechange', look),
  );
  look();
}

export function applyUpdate(waiting: ServiceWorker): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
