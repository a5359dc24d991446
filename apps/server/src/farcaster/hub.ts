// Reads a Farcaster hub, through its HTTP API.
import * as v from 'valibot';
import { decodeAbiParameters, getAddress, isAddress, parseAbiParameters, type Address } from 'viem';
import { refusal } from '../http/refusal.ts';
import { now } from '../services.ts';
import type { Settings } from '../settings.ts';

const TIMEOUT_MS = 4000;
const PAGE_SIZE = 1000;
const MOST_PAGES = 20;
/** A Farcaster name, or an ENS name. */
export const USERNAME = /^[a-z\d][a-z\d.-]{0,39}$/;

const verification = v.optional(v.object({ address: v.string() }));
const dataSchema = v.object({
  userDataBody: v.optional(
    v.object({ type: v.union([v.string(), v.number()]), value: v.string() }),
  ),
  linkBody: v.optional(v.object({ targetFid: v.optional(v.number()) })),
  verificationAddAddressBody: verification,
  // The earlier name of the field above, which the hubs' documentation still shows.
  verificationAddEthAddressBody: verification,
});
const nextPageToken = v.nullish(v.string());
const messagePage = v.pipe(
  v.object({ messages: v.array(v.object({ data: dataSchema })), nextPageToken }),
  v.transform((page) => ({ ...page, items: page.messages.map(({ data }) => data) })),
);
const signerPage = v.pipe(
  v.object({
    signers: v.array(
      v.object({
        key: v.string(),
        expiresAt: v.nullish(v.number()),
        // A gasless key names the client that asked for it. A key on the chain has that in its event.
        requestFid: v.nullish(v.number()),
        onChainEvent: v.nullish(v.object({ signerEventBody: v.object({ metadata: v.string() }) })),
      }),
    ),
    nextPageToken,
  }),
  v.transform((page) => ({ ...page, items: page.signers })),
);
const KEY_REQUEST = parseAbiParameters(
  '(uint256 requestFid, address requestSigner, bytes signature, uint256 deadline)',
);

async function readList<Item>(
  { hubUrl }: Settings,
  path: string,
  schema: v.GenericSchema<unknown, { items: Item[]; nextPageToken?: string | null }>,
): Promise<Item[]> {
  if (!hubUrl) throw refusal('farcaster-down.no-hub');
  const all: Item[] = [];
  try {
    for (let count = 0, token = ''; count === 0 || (token && count < MOST_PAGES); count++) {
      const from = token && `&pageToken=${encodeURIComponent(token)}`;
      const response = await fetch(`${hubUrl}/v1/${path}&pageSize=${PAGE_SIZE}${from}`, {
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (!response.ok) throw new Error(`Status ${response.status}`);
      const { items, nextPageToken: next } = v.parse(schema, await response.json());
      all.push(...items);
      token = items.length > 0 ? (next ?? '') : '';
    }
  } catch (cause) {
    throw Object.assign(refusal('farcaster-down.hub'), {
      cause,
    });
  }
  return all;
}

const readMessages = (
  settings: Settings,
  path: string,
): Promise<v.InferOutput<typeof dataSchema>[]> => readList(settings, path, messagePage);

/** The client through which an account added this key, or undefined if the account has no such key in force. */
export async function findClientOfKey(
  settings: Settings,
  fid: number,
  key: string,
): Promise<number | undefined> {
  const signer = (await readList(settings, `signersByFid?fid=${fid}`, signerPage)).find(
    (one) => one.key.toLowerCase() === key.toLowerCase() && (one.expiresAt || Infinity) > now(),
  );
  const metadata = signer?.onChainEvent?.signerEventBody.metadata;
  if (!metadata) return signer?.requestFid ?? undefined;
  return Number(decodeAbiParameters(KEY_REQUEST, Buffer.from(metadata, 'base64'))[0].requestFid);
}

export async function readUser(
  settings: Settings,
  fid: number,
): Promise<{ username: string | null; picture: string | null }> {
  const bodies = (await readMessages(settings, `userDataByFid?fid=${fid}`)).map(
    ({ userDataBody }) => userDataBody,
  );
  const find = (name: string, code: number): string =>
    bodies.find((body) => body?.type === `USER_DATA_TYPE_${name}` || body?.type === code)?.value ??
    '';
  const username = find('USERNAME', 6);
  const picture = find('PFP', 1);
  return {
    username: USERNAME.test(username) ? username : null,
    picture:
      /^(https:\/\/|data:image\/)/i.test(picture) && URL.canParse(picture)
        ? new URL(picture).href
        : null,
  };
}

/** The Farcaster accounts that `fid` follows. */
export async function readFollows(settings: Settings, fid: number): Promise<number[]> {
  const links = await readMessages(settings, `linksByFid?fid=${fid}&link_type=follow`);
  return [...new Set(links.flatMap(({ linkBody }) => linkBody?.targetFid ?? []))];
}

/** The Ethereum addresses that a Farcaster account has verified, each by a signature from that address. */
export async function readVerified(settings: Settings, fid: number): Promise<Address[]> {
  return (await readMessages(settings, `verificationsByFid?fid=${fid}`))
    .map(
      (data) =>
        (data.verificationAddAddressBody ?? data.verificationAddEthAddressBody)?.address ?? '',
    )
    .filter((address) => isAddress(address, { strict: false }))
    .map((address) => getAddress(address));
}
