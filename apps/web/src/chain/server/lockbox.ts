// Keeps a few bytes on the server, so that only whoever has a secret can find them or read them.
import * as api from '@blokaz/api';
import { callServer, type Blokaz } from '@blokaz/sdk';
import { concatBytes, concatHex, keccak256, toBytes, toHex, type Hex } from 'viem';

const NONCE_BYTES = 12;

/** One secret serves many lockboxes, each under a `label` of its own. */
export async function openLockbox(
  blokaz: Blokaz,
  secret: Hex,
  label: string,
): Promise<{ put(text: string): Promise<void>; get(): Promise<string | null> }> {
  const derive = (use: string): Hex =>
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
    async put(text) {
      const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const sealed = await crypto.subtle.encrypt(
        { name: 'AES-GCM', iv },
        key,
        new TextEncoder().encode(text),
      );
      await callServer(blokaz, api.putLockbox, {
        id,
        data: toHex(concatBytes([iv, new Uint8Array(sealed)])),
      });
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
