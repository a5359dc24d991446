import { isServerGame } from '@blokaz/api';
import {
  decodeReplay,
  playReplay,
  ReplayError,
  UnknownVersionError,
  type Replay,
} from '@blokaz/engine';
import { explainError, getReplay, type Addresses, type Game } from '@blokaz/sdk';
import { createClient, http, type Address } from 'viem';
import { getCode } from 'viem/actions';

export interface Report {
  valid: boolean;
  /** Why the game is invalid. */
  reason?: string;
  gameId?: string;
  player?: Address;
  status?: Game['status'];
  score?: number;
  moves?: number;
  lines?: number;
  /** The last board's rows, with `#` for a filled cell. */
  board?: string[];
}

interface Source {
  rpc: string;
  contract: Address;
  /** The server to ask for a game that is not on the chain. */
  server: string;
}

/** With any other status, which a later release may add, a game's recorded score may mean something else. */
const KNOWN_STATUSES: Game['status'][] = ['active', 'submitted', 'abandoned', 'rejected'];

async function fetchGame(
  gameId: bigint,
  { rpc, contract, server }: Source,
): Promise<{ game: Game; replay: Replay }> {
  const client = createClient({ transport: http(rpc, { retryCount: 1 }) });
  const code = await getCode(client, { address: contract }).catch((cause) => {
    throw new Error(`No chain answers at ${rpc}. Start \`blokaz play\`, or name one with --rpc.`, {
      cause,
    });
  });
  if (!code)
    throw new Error(`There is no contract at ${contract} on that chain. Name it with --contract.`);
  const record = await getReplay(
    { client, addresses: { BlokzGame: contract } as Addresses, server: { url: server } },
    gameId,
  ).catch((cause) => {
    const error = explainError(cause);
    throw isServerGame(gameId) && error.code !== 'NotCommitted'
      ? new Error(
          `Game ${gameId} is kept by a server, and none answers at ${server}. Name it with --server.`,
          { cause },
        )
      : error;
  });
  if (!record) throw new Error(`No moves have been recorded for game ${gameId}.`);
  if (!KNOWN_STATUSES.includes(record.game.status))
    throw new Error(`Game ${gameId} comes from a newer Blokaz. Update Blokaz to check it.`);
  return record;
}

function judge(readReplay: () => Replay, recordedScore?: number): Report {
  try {
    const { score, piecesPlaced: moves, totalLines: lines, grid } = playReplay(readReplay());
    const board = grid.join('').replace(/[1-8]/g, '#').replaceAll('0', '.').match(/.{9}/g)!;
    const valid = score === (recordedScore ?? score);
    const reason = valid
      ? undefined
      : `The moves score ${score}, but the record says ${recordedScore}.`;
    return { valid, reason, score, moves, lines, board };
  } catch (error) {
    if (error instanceof UnknownVersionError || !(error instanceof ReplayError)) throw error;
    return { valid: false, reason: error.message };
  }
}

/** Replays a game from its id, a link to it, or a link that contains its moves. Throws if it cannot be checked. */
export async function verify(pasted: string, source: Source): Promise<Report> {
  const target = pasted.replace(/\s/g, '').replace(/^[<("']|[.,;:!?)\]>'"]{1,3}$/g, '');
  const id = /^(?:#|.*\/g\/)?(\d{1,12})\/?(?:\?.*)?$/i.exec(target)?.[1];
  if (id !== undefined) {
    const { game, replay } = await fetchGame(BigInt(id), source);
    return {
      ...judge(() => replay, game.score),
      gameId: String(game.id),
      player: game.player,
      status: game.status,
    };
  }
  const code = /^(?:.*\/r\/|.*\/replay#|(?=AQ))([^/?#]*)/.exec(target)?.[1];
  if (code === undefined)
    throw new Error(`"${target.slice(0, 60)}" is neither a game id nor a replay link.`);
  return judge(() => decodeReplay(code));
}

export function describeReport({
  valid,
  reason,
  gameId,
  player,
  status,
  score,
  moves,
  lines,
  board = [],
}: Report): string {
  return [
    ...board.map((row) => row.replaceAll('#', '██').replaceAll('.', '· ')),
    gameId &&
      `Game ${gameId}, by ${player}${status === 'rejected' ? ', struck from the leaderboard' : ''}`,
    valid ? `Valid: ${score} points from ${moves} moves and ${lines} lines.` : `False: ${reason}`,
  ]
    .filter(Boolean)
    .join('\n');
}
