// Plays one ranked game and records it on the chain. It needs no CELO: the site's sponsor pays.
import { GameSession, saltedDealSeed, solveTray } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { createClient } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';

/** Ranked allows 3,000, but a longer game takes more of the sponsor's gas. */
const MOST_MOVES = 150;

async function connect(site) {
  try {
    const addresses = await (await fetch(new URL('/deployment.json', site))).json();
    const { origin } = new URL(site);
    const transport = sdk.rpcTransport([`${origin}/rpc`]);
    const client = createClient({ chain: sdk.NETWORKS.local, transport, pollingInterval: 250 });
    return { blokaz: { client, addresses, server: { url: origin } }, transport };
  } catch {
    throw new Error(`No \`blokaz play\` answers at ${site}. Start one, or give its address.`);
  }
}

function readAccount(text = '') {
  const key = text.trim().replace(/^(0x)?(?=.)/i, '0x') || generatePrivateKey();
  if (!/^0x[\da-f]{64}$/i.test(key)) throw new Error('BOT_KEY must be 64 hexadecimal digits.');
  return privateKeyToAccount(key);
}

/** Takes the first way that it finds to place each trio. A better bot starts here. */
function play(dealSeed) {
  const game = new GameSession(dealSeed, { moveLimit: MOST_MOVES });
  while (!game.isGameOver) {
    const plan = solveTray(game.grid, game.currentPieces);
    if (!plan) break;
    for (const { pieceIndex, row, col } of plan) game.placePiece(pieceIndex, row, col);
  }
  return game;
}

async function main(site = 'http://localhost:5173') {
  const account = readAccount(process.env.BOT_KEY);
  const { blokaz, transport } = await connect(site.trim());
  const wallet = createClient({ account, chain: blokaz.client.chain, transport });

  // So that boards mark it, and players can leave it out of them.
  const { token } = await sdk.signIn(blokaz, wallet);
  await sdk.askServer(blokaz, 'me', { method: 'PUT', token, body: { isProgram: true } });

  // The start commits to a secret, and the contract answers with a salt. Together they make the deal.
  const relay = sdk.relayToSponsor(blokaz);
  const seed = generatePrivateKey();
  const { gameId, salt } = await sdk.startGame(blokaz, wallet, { seed, relay });
  const { moveHistory: moves, score } = play(saltedDealSeed(seed, salt));

  // The contract plays the moves again, and records the score only if it gets the same.
  await sdk.submitScore(blokaz, wallet, { gameId, seed, moves, score, relay });
  console.log(`${account.address} scored ${score}: ${blokaz.server.url}/g/${gameId}`);
}

await main(process.argv[2]).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
