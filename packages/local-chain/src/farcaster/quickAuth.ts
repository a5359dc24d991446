import { Hono } from 'hono';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { verifyMessage, type Hex } from 'viem';
import { createSiweMessage, generateSiweNonce, parseSiweMessage } from 'viem/siwe';
import { custodyOf } from './casters.ts';

const ALGORITHM = 'ES256';

export interface QuickAuth {
  routes: Hono;
  /** The token that an account would get by signing in. */
  issue(fid: number, options?: { domain?: string; expiresAt?: number }): Promise<string>;
}

/**
 * Stands in for Farcaster's Quick Auth server, and for the client's side of signing in. A nonce works
 * once, and a token lasts an hour.
 */
export async function createQuickAuth(issuer: string, ourDomain: string): Promise<QuickAuth> {
  const { publicKey, privateKey } = await generateKeyPair(ALGORITHM);
  const keys = [{ ...(await exportJWK(publicKey)), alg: ALGORITHM }];
  const nonces = new Set<string>();
  const issue: QuickAuth['issue'] = (fid, { domain = ourDomain, expiresAt } = {}) =>
    // Farcaster's `sub` is a number, although the JWT standard says that it is a string.
    new SignJWT({ sub: fid as never, iss: issuer, aud: domain })
      .setProtectedHeader({ alg: ALGORITHM })
      .setIssuedAt()
      .setExpirationTime(expiresAt ?? '1h')
      .sign(privateKey);

  const routes = new Hono()
    .get('/.well-known/jwks.json', (c) => c.json({ keys }))
    .post('/nonce', (c) => {
      const nonce = generateSiweNonce();
      nonces.add(nonce);
      return c.json({ nonce });
    })
    .post('/verify-siwf', async (c) => {
      const { domain, message, signature } = await c.req.json<{
        domain: string;
        message: string;
        signature: Hex;
      }>();
      const signed = parseSiweMessage(message);
      const fid = Number(/farcaster:\/\/fid\/(\d+)/.exec(message)?.[1]);
      const isValid =
        signed.domain === domain &&
        nonces.delete(signed.nonce ?? '') &&
        (await verifyMessage({ address: custodyOf(fid).address, message, signature }).catch(
          () => false,
        ));
      return c.json(
        isValid
          ? { valid: true, token: await issue(fid, { domain }) }
          : { valid: false, message: 'Invalid sign-in' },
      );
    })
    // The local Mini App host page, `/host/`, does not hold the account's key and asks this route to sign instead.
    .post('/client/sign-in', async (c) => {
      const { fid, nonce } = await c.req.json<{ fid: number; nonce: string }>();
      const custody = custodyOf(fid);
      const message = createSiweMessage({
        domain: ourDomain,
        uri: `https://${ourDomain}/`,
        address: custody.address,
        nonce,
        version: '1',
        chainId: 10,
        statement: 'Farcaster Auth',
        resources: [`farcaster://fid/${fid}`],
      });
      return c.json({
        message,
        signature: await custody.signMessage({ message }),
        authMethod: 'custody',
      });
    });
  return { routes, issue };
}
