// The client's part in notifications: adding the app, its switch, and the list of what has come.
import type { MiniAppHost } from '@farcaster/miniapp-host';

const POLL_MS = 1000;

type Context = Awaited<MiniAppHost['context']>;
type Standing = Pick<Context['client'], 'added' | 'notificationDetails'>;

interface Account extends Standing {
  received: { title: string; body: string; targetUrl: string }[];
}

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), props);
  element.append(...children);
  return element;
}

function toRow({ title, body, targetUrl }: Account['received'][0]): HTMLElement {
  const query = new URLSearchParams(location.search);
  const { pathname, search } = new URL(targetUrl);
  query.set('path', pathname + search);
  return make('li', {}, make('a', { href: `?${query}` }, title), make('div', {}, body));
}

/** Keeps `client` up to date, and returns the function that adds the app. With no server, that gives no token. */
export async function hostNotifications(
  fid: number,
  client: Standing,
): Promise<() => Promise<Pick<Standing, 'notificationDetails'>>> {
  const path = `/farcaster/client/notifications/${fid}`;
  const hasServer = (await fetch('/deployment.json')).headers.has('Blokaz-Server');
  if (!hasServer) return async () => ({});

  const status = make('span', {});
  const toggle = make('input', { type: 'checkbox' });
  const list = make('ul', { ariaLabel: 'Notifications' });
  const label = make('label', {}, toggle, ' Notifications ');
  document.querySelector('main h1')!.after(make('section', {}, label, status, list));

  async function look(): Promise<void> {
    const { added, notificationDetails, received }: Account = await (await fetch(path)).json();
    Object.assign(client, { added, notificationDetails });
    toggle.checked = notificationDetails !== undefined;
    if (received.length !== list.children.length)
      list.replaceChildren(...received.map(toRow).reverse());
  }

  async function change(event: string): Promise<void> {
    const body = await (await fetch(`${path}/${event}`, { method: 'POST' })).text();
    const answer = await fetch('/api/v1/notifications/webhook', { method: 'POST', body });
    status.textContent = `(${event}: the webhook answered ${answer.status})`;
    await look();
  }

  toggle.onchange = () =>
    change(!client.added ? 'miniapp_added' : `notifications_${toggle.checked ? 'en' : 'dis'}abled`);
  await look().catch(console.warn);
  setInterval(() => look().catch(() => undefined), POLL_MS);
  return async () => {
    if (!client.added) await change('miniapp_added');
    return { notificationDetails: client.notificationDetails };
  };
}
