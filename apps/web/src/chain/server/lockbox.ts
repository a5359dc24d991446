// Keeps a few bytes on the server, so that only whoever has a secret can find them or read them.
import * as api from '@blokaz/api';
import { callServer, type Blokaz } from '@blokaz/sdk';
import * as v from 'valibot';
import { concatBytes, concatHex, keccak256, toBytes, toHex, type Hex } from 'viem';
import { hexSchema } from '../../platform/storage/hex.ts';
import { saved } from '../../platform/storage/saved.ts';

const NONCE_BYTES = 12;

/** The lockboxes that this device filled with `isKept`, still encrypted, by id. */
const kept = saved(
  'lockboxes',
  v.object({ version: v.literal(1), byId: v.record(v.string(), hexSchema) }),
  {
    version: 1,
    byId: {},
  },
);

/** Puts back any that the server has lost, as it would with a database restored from before they were made. */
export async function refillLockboxes(blokaz: Blokaz): Promise<void> {
  for (const [id, data] of Object.entries(kept.get().byId))
    if (!(await callServer(blokaz, api.getLockbox, { id })).data)
      await callServer(blokaz, api.putLockbox, { id, data });
}

/** One secret serves many lockboxes, each under a `label` of its own. */
export async function openLockbox(
  blokaz: Blokaz,
  secret: Hex,
  label: string,
): Promise<{
  put(text: string, options?: { isKept: boolean }): Promise<void>;
  get(): Promise<string | null>;
}> {
  const derive = (use: string): Hex =>
    // Not translated: keys are derived from these words.
    keccak256(concatHex([secret, toHex(`Blokaz lockbox ${use} ${label}`)]));
  const id = derive('id');
  const key = await crypto.subtle.importKey(
    'raw',
    Uint8Array.from(toBytes(derive('key'))),
    'AES-GCM',
    false,
    ['encrypt', 'decrypt'],
  );
  return {
    async put(text, options) {
      const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const sealed = await crypto.subtle.encrypt(
        { name: 'AES-GCM', iv },
        key,
        new TextEncoder().encode(text),
      );
      const data = toHex(concatBytes([iv, new Uint8Array(sealed)]));
      await callServer(blokaz, api.putLockbox, { id, data });
      if (options?.isKept)
        kept.update(({ byId }) => ({ version: 1, byId: { ...byId, [id]: data } }));
    },
    async get() {
      const { data } = await callServer(blokaz, api.getLockbox, { id });
      if (!data) return null;
      const bytes = Uint8Array.from(toBytes(data));
      const iv = bytes.slice(0, NONCE_BYTES);
      return new TextDecoder().decode(
        await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key, bytes.slice(NONCE_BYTES)),
      );
    },
  };
}
