import type { AnswerOf, getVisitor } from '@blokaz/api';
import { readCountry } from '@blokaz/site';
import ipaddr from 'ipaddr.js';
import type { IncomingMessage } from 'node:http';
import proxyAddr from 'proxy-addr';
import type { Settings } from '../settings.ts';

type Visitor = AnswerOf<typeof getVisitor>;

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

/** Where a request comes from. If paid contests are off in some countries, they are off where the country is unknown. */
export function findVisitor(request: IncomingMessage, settings: Settings): Visitor {
  const { isProxy, noPaidContests: banned, countryHeader } = settings;
  const isFromProxy = isProxy(request.socket.remoteAddress ?? '', 0);
  const country =
    isFromProxy && countryHeader ? readCountry(String(request.headers[countryHeader])) : undefined;
  return {
    network: findNetwork(request, settings),
    isForwarded: isFromProxy && Boolean(request.headers['x-forwarded-for']),
    country,
    hasPaidContests:
      banned !== 'everywhere' &&
      (banned.length === 0 || (country !== undefined && !banned.includes(country))),
  };
}
