// Whoever shares a game is told when someone beats it. Both ends go through the server, and fail in silence.
import * as api from '@blokaz/api';
import { encodeReplay, type Replay } from '@blokaz/engine';
import { findPlayer } from '../../chain/findPlayer.ts';
import { connectNetwork } from '../../chain/reading/connection.ts';
import { findAccount } from '../../chain/server/quietAccount.ts';
import { callAs } from '../../chain/server/session.ts';
import { watchFromNowOn } from '../../platform/storage/settings.ts';

async function callQuietly<Of extends api.Route>(
  route: Of,
  input: api.InputOf<Of>,
): Promise<api.AnswerOf<Of> | undefined> {
  const blokaz = await connectNetwork();
  const player = blokaz.server && (await findPlayer());
  const account = player && (await findAccount(blokaz, player, true));
  return account ? callAs(blokaz, account, route, input) : undefined;
}

export async function noteShared(replay: Replay): Promise<void> {
  if (await callQuietly(api.shareDeal, { replay: encodeReplay(replay) })) watchFromNowOn();
}

/** Resolves to whether a sender has been told. */
export async function noteBeaten(replay: Replay, toBeat: number): Promise<boolean> {
  return Boolean(
    (await callQuietly(api.beatDeal, { replay: encodeReplay(replay), toBeat }))?.isTold,
  );
}
