// A Farcaster client for the local chain: `?path=/t/1` opens a link, and `?player=2` changes the account.
import { exposeToIframe } from '@farcaster/miniapp-host';
import { createClient, http } from 'viem';
import { getAddresses } from 'viem/actions';
import { hostNotifications } from './notifications.ts';
import { createWallet } from './wallet.ts';

type Options = Parameters<typeof exposeToIframe>[0];

const query = new URLSearchParams(location.search);
const iframe = document.querySelector('iframe')!;
const back = document.querySelector('button')!;
// The loopback address under its other name makes the frame cross-site, where a browser may deny it storage.
const otherSite = `http://${location.hostname === 'localhost' ? '127.0.0.1' : 'localhost'}:${location.port}`;
const miniAppOrigin = query.has('cross-site') ? otherSite : location.origin;
const player = Number(query.get('player') ?? 1);

function log(line: string): void {
  document
    .querySelector('ol')!
    .append(Object.assign(document.createElement('li'), { textContent: line }));
}

/** `?grumpy` makes every call fail once it has been logged. */
function logged<T>(name: string, result?: T): (argument?: unknown) => Promise<T | undefined> {
  return async (argument) => {
    log(`${name} ${JSON.stringify(argument) ?? ''}`.trim());
    if (query.has('grumpy')) throw new Error(`${name} is not supported`);
    return result;
  };
}

const sdk = {
  context: {
    user: { fid: player, username: `caster${player}`, pfpUrl: `${miniAppOrigin}/icon-192.png` },
    client: {
      clientFid: 1,
      added: false,
      safeAreaInsets: { top: 8, right: 0, bottom: 12, left: 0 },
    },
    features: { haptics: true },
  },
  ready: logged('ready'),
  openUrl: logged('openUrl'),
  swapToken: logged('swapToken', { success: false, reason: 'rejected_by_user' }),
  composeCast: logged('composeCast', { cast: null }),
  addMiniApp: (): Promise<unknown> => logged('addMiniApp')().then(addApp),
  selectionChanged: logged('selectionChanged'),
  impactOccurred: logged('impactOccurred'),
  notificationOccurred: logged('notificationOccurred'),
  async signIn({ nonce }: { nonce: string }): Promise<unknown> {
    await logged('signIn')();
    const body = JSON.stringify({ fid: player, nonce });
    return (await fetch('/farcaster/client/sign-in', { method: 'POST', body })).json();
  },
  eip6963RequestProvider: () => undefined,
  async updateBackState({ visible }: { visible: boolean }): Promise<void> {
    back.hidden = !visible;
  },
};

const addApp = await hostNotifications(player, sdk.context.client);
const accounts = await getAddresses(createClient({ transport: http('/rpc') }));
const wallet = {
  request: createWallet(accounts[player]!, log),
  on: () => undefined,
  removeListener: () => undefined,
};
const { endpoint } = exposeToIframe({
  iframe,
  miniAppOrigin,
  sdk: sdk as unknown as Options['sdk'],
  ethProvider: wallet as unknown as Options['ethProvider'],
});
back.onclick = () => endpoint.emit({ event: 'back_navigation_triggered' });
iframe.src = `${miniAppOrigin}/${(query.get('path') ?? '').replace(/^\//, '')}`;
