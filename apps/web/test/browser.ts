// A new browser with a wallet app, below the screens: the app's own code finds the guest and connects the wallet.
import { EventEmitter } from 'node:events';
import { vi } from 'vitest';
import { freshStorage } from './browserStorage.ts';
import { stubSettings } from './settings.ts';

export async function openBrowser(blokaz, accounts) {
  freshStorage();
  let [account] = accounts;
  const ethereum = Object.assign(new EventEmitter(), {
    async request({ method, params }) {
      if (method === 'eth_chainId') return '0x7a69';
      if (method === 'eth_accounts' || method === 'eth_requestAccounts') return [account.address];
      if (method === 'eth_signTypedData_v4') return account.signTypedData(JSON.parse(params[1]));
      throw { code: 4200, message: `${method} is not supported` };
    },
  });
  const window = Object.assign(new EventTarget(), { ethereum });
  vi.stubGlobal('window', Object.assign(window, { parent: window }));
  stubSettings();
  const app = {
    ...(await import('../src/chain/server/session.ts')),
    ...(await import('../src/chain/wallets/accounts.ts')),
    ...(await import('../src/chain/wallets/guestCode.ts')),
    ...(await import('../src/chain/wallets/guests.ts')),
    ...(await import('../src/chain/wallets/people.ts')),
    ...(await import('../src/chain/wallets/player.ts')),
    ...(await import('../src/chain/wallets/wallets.ts')),
    ...(await import('../src/features/people/guests/linkGuest.ts')),
    ...(await import('../src/features/people/guests/restoreGuest.ts')),
    ...(await import('../src/features/tournaments/findSeat.ts')),
    ...(await import('../src/game/runs/stats.ts')),
  };
  const playing = () => app.playerStore.getState().player?.address;
  app.watchWallets(blokaz);
  await vi.waitUntil(playing, { timeout: 60_000 });
  return {
    ...app,
    async connectAs(chosen) {
      account = chosen;
      await app.connect(blokaz, 'injected');
    },
    async switchTo(chosen) {
      account = chosen;
      ethereum.emit('accountsChanged', [chosen.address]);
      await vi.waitUntil(() => playing() === chosen.address, { timeout: 60_000 });
    },
  };
}
