// An account's messages in the JSON of a hub's HTTP API. Farcaster's own package builds, validates and signs them.
import * as core from '@farcaster/core';
import {
  encodeAbiParameters,
  hexToBytes,
  parseAbiParameters,
  toHex,
  type LocalAccount,
} from 'viem';
import { appKeyOf, CLIENT_FID, custodyOf, type Caster } from './casters.ts';

const network = core.FarcasterNetwork.DEVNET;
const KEY_REQUEST = parseAbiParameters(
  '(uint256 requestFid, address requestSigner, bytes signature, uint256 deadline)',
);

const signerOf = (fid: number): core.NobleEd25519Signer =>
  new core.NobleEd25519Signer(hexToBytes(appKeyOf(fid)));

async function unwrap<T>(making: core.HubResult<T> | core.HubAsyncResult<T>): Promise<T> {
  const result = await making;
  if (result.isErr()) throw result.error;
  return result.value;
}

/** Protobuf's JSON has all bytes in base64. A hub writes hashes, keys and addresses in hexadecimal. */
async function toJson(making: core.HubAsyncResult<core.Message>): Promise<unknown> {
  const text = JSON.stringify(core.Message.toJSON(await unwrap(making)));
  return JSON.parse(text, (name, value) =>
    ['hash', 'signer', 'address', 'blockHash'].includes(name)
      ? toHex(Buffer.from(value, 'base64'))
      : value,
  );
}

export function userData({ fid, username, picture }: Caster): Promise<unknown[]> {
  const bodies = [
    { type: core.UserDataType.PFP, value: picture ?? '' },
    { type: core.UserDataType.USERNAME, value: username ?? '' },
  ].filter(({ value }) => value);
  return Promise.all(
    bodies.map((body) => toJson(core.makeUserDataAdd(body, { fid, network }, signerOf(fid)))),
  );
}

export function links({ fid, follows = [] }: Caster): Promise<unknown[]> {
  return Promise.all(
    follows.map((targetFid) =>
      toJson(core.makeLinkAdd({ type: 'follow', targetFid }, { fid, network }, signerOf(fid))),
    ),
  );
}

async function verification(fid: number, wallet: LocalAccount): Promise<unknown> {
  const address = hexToBytes(wallet.address);
  const blockHash = new Uint8Array(32);
  const protocol = core.Protocol.ETHEREUM;
  const claim = await unwrap(
    core.makeVerificationAddressClaim(fid, address, network, blockHash, protocol),
  );
  const claimSignature = await unwrap(
    new core.ViemLocalEip712Signer(wallet as never).signVerificationEthAddressClaim(claim),
  );
  const body = { address, blockHash, protocol, claimSignature, verificationType: 0, chainId: 0 };
  return toJson(core.makeVerificationAddEthAddress(body, { fid, network }, signerOf(fid)));
}

export function verifications({ fid, wallets = [] }: Caster): Promise<unknown[]> {
  return Promise.all(wallets.map((wallet) => verification(fid, wallet)));
}

export async function signers({ fid, keyExpiresAt: expiresAt }: Caster): Promise<unknown[]> {
  const key = await unwrap(signerOf(fid).getSignerKey());
  const signer = { key: toHex(key), keyType: 1, fid };
  if (expiresAt)
    return [{ ...signer, source: 'SIGNER_SOURCE_OFFCHAIN', expiresAt, requestFid: CLIENT_FID }];
  const client = custodyOf(CLIENT_FID);
  const request = { requestFid: BigInt(CLIENT_FID), deadline: 2n ** 32n };
  const signature = await unwrap(
    new core.ViemLocalEip712Signer(client as never).signKeyRequest({ ...request, key }),
  );
  const metadata = encodeAbiParameters(KEY_REQUEST, [
    { ...request, requestSigner: client.address, signature: toHex(signature) },
  ]);
  const signerEventBody = {
    key: toHex(key),
    keyType: 1,
    eventType: 'SIGNER_EVENT_TYPE_ADD',
    metadataType: 1,
    metadata: Buffer.from(hexToBytes(metadata)).toString('base64'),
  };
  const onChainEvent = { type: 'EVENT_TYPE_SIGNER', fid, signerEventBody };
  return [{ ...signer, source: 'SIGNER_SOURCE_ONCHAIN', onChainEvent }];
}
