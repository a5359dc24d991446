// Stands in for drand's relays. A round is published when the chain's clock reaches it, so tests can skip ahead.
import { getChainTime, type Blokaz } from '@blokaz/sdk';
import { getRequestListener } from '@hono/node-server';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { Hono } from 'hono';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sha256, toBytes, toHex } from 'viem';

/**
 * The key and the genesis time must match `contracts/script/Beacons.sol`. The key is public,
 * so it is only for a local chain.
 */
const SECRET = toBytes(0xb10ca2, { size: 32 });
const GENESIS_TIME = 1_692_803_367;
const PERIOD = 3;

export function beaconRoutes(blokaz: Blokaz): Hono {
  const { shortSignatures } = bls12_381;
  return new Hono().get('/public/:round{\\d{1,12}}', async (context) => {
    const round = Number(context.req.param('round'));
    context.header('Cache-Control', 'no-store');
    if (GENESIS_TIME + PERIOD * (round - 1) > (await getChainTime(blokaz)))
      return context.json({ error: 'This round is not due yet.' }, 425);
    const message = shortSignatures.hash(sha256(toHex(round, { size: 8 }), 'bytes'));
    const signature = toHex(shortSignatures.sign(message, SECRET).toBytes());
    return context.json({
      round,
      randomness: sha256(signature).slice(2),
      signature: signature.slice(2),
    });
  });
}

/** Listens on a free loopback port. */
export async function startBeacon(blokaz: Blokaz): Promise<{ url: string; stop(): void }> {
  const http = createServer(getRequestListener(beaconRoutes(blokaz).fetch))
    .listen(0, '127.0.0.1')
    .unref();
  await once(http, 'listening');
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    stop: () => http.close().closeAllConnections(),
  };
}
