import ipaddr from 'ipaddr.js';
import type { IncomingMessage } from 'node:http';
import proxyAddr from 'proxy-addr';
import type { Settings } from '../settings.ts';

/**
 * The client's IP address, or the one that a trusted proxy forwarded. An IPv6 address is cut to its /64 prefix, since
 * one subscriber has all of that.
 */
export function findNetwork(request: IncomingMessage, { isProxy }: Settings): string {
  // Some proxies add the port.
  const text = proxyAddr(request, isProxy).replace(/^(?:([\d.]+)|\[(.+)\]):\d+$/, '$1$2');
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
