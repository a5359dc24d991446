export { atBlock } from './atBlock.ts';
export type { Addresses, Blokaz, Page, Wallet } from './blokaz.ts';
export { canPayFees } from './canPayFees.ts';
export { BlokazError, ServerRefusal, Shortfall, explainError } from './errors.ts';
export { forwardCall } from './forwardCall.ts';
export { duelAbi, gameAbi, playKeysAbi, trophyAbi } from './generated/abis.ts';
export { timelockAbi } from './generated/adminAbis.ts';
export { arenaAbi, beaconAbi } from './generated/arenaAbis.ts';
export { fuelAbi } from './generated/fuelAbis.ts';
export { forwarderAbi, parentsAbi } from './generated/supportAbis.ts';
export { getChainTime } from './getChainTime.ts';
export { isPaused } from './isPaused.ts';
export { LAG_BLOCKS, blocksToMs, readPastLag } from './lag.ts';
export { LOG_SPAN } from './logSpan.ts';
export { NETWORKS, type NetworkName } from './networks.ts';
export { resumeOrder } from './resumeOrder.ts';
export { SIGNATURE_SECONDS, getForwarder } from './send/forwarder.ts';
export type { Order, Outbox, Progress, SendOptions, Sent, SignedCall } from './send/order.ts';
export { publishProgress, watchOrders } from './send/progress.ts';
export { describeSignedCall } from './send/signCall.ts';
export { rpcTransport } from './transport.ts';

export { administer } from './admin/administer.ts';
export { encodeChange, type Change } from './admin/change.ts';
export { getImplementation } from './admin/getImplementation.ts';
export { getRoles, type Roles } from './admin/getRoles.ts';
export { getTimelock } from './admin/getTimelock.ts';
export {
  cancelProposal,
  executeProposal,
  getProposal,
  scheduleProposal,
  type Proposal,
  type ProposalState,
} from './admin/timelock.ts';

export { createChainClock, type ChainClock } from './tournaments/arena/clock.ts';
export {
  beaconUrlsOf,
  fetchDeal,
  loadBeaconCheck,
  type Dealt,
} from './tournaments/arena/fetchDeal.ts';
export { getArena, type Arena } from './tournaments/arena/getArena.ts';
export { planScoring } from './tournaments/arena/planScoring.ts';
export {
  ARENA_LIMITS,
  arenaScheduleOf,
  closedRoundsAt,
  roundAt,
  roundTimesOf,
} from './tournaments/arena/schedule.ts';
export { scoreArena } from './tournaments/arena/scoreArena.ts';
export {
  encodeSeal,
  findSealed,
  getSeals,
  sealTurns,
  type Seals,
} from './tournaments/arena/seals.ts';
export {
  describeTurn,
  hashTurn,
  signTurn,
  type SignedTurn,
  type Turn,
} from './tournaments/arena/turn.ts';

export { cancelDuel } from './duels/cancelDuel.ts';
export { claimWin } from './duels/claimWin.ts';
export { createDuel } from './duels/createDuel.ts';
export type { Duel, DuelSide, HiddenFleet } from './duels/duel.ts';
export { fireShot } from './duels/fireShot.ts';
export { getDuel } from './duels/getDuel.ts';
export { joinDuel } from './duels/joinDuel.ts';
export { listDuels } from './duels/listDuels.ts';
export { resignDuel } from './duels/resignDuel.ts';
export { DUEL_LIMITS, duelSideOf, duelStageOf, type DuelStage } from './duels/stage.ts';

export { signPermit, simulatePermit } from './tokens/signPermit.ts';

export { getFuelAddress, getSeatFuel, getTank, type Tank } from './fuel/getFuel.ts';
export type { FuelOrder, Prepayment } from './fuel/order.ts';
export { fuelPlayKey } from './seats/fuelPlayKey.ts';
export {
  SPONSORED_DUEL_GAS,
  arenaSeatGasOf,
  duelFuelNeedOf,
  endingGasOf,
  sponsoredAttemptGasOf,
  sponsoredGasOf,
  tournamentFuelNeedOf,
  type FuelNeed,
} from './seats/gas.ts';
export { FUEL_MARGIN, quoteFuel, quotePrepayment } from './seats/quoteFuel.ts';
export { closeTank, prepayTournament } from './tournaments/prepay.ts';

export { abandonGame } from './games/abandonGame.ts';
export { findStartedGame, type StartedGame } from './games/findStartedGame.ts';
export type { Game } from './games/game.ts';
export { getActiveGame } from './games/getActiveGame.ts';
export { getGame } from './games/getGame.ts';
export { getReplay } from './games/getReplay.ts';
export { listGames } from './games/listGames.ts';
export { startGame } from './games/startGame.ts';
export { submitAndStart } from './games/submitAndStart.ts';
export { submitScore } from './games/submitScore.ts';

export {
  PLAY_KEY_LIFE,
  authorizePlayKey,
  type NewKey,
  type PlayKeyGrant,
} from './keys/authorizePlayKey.ts';
export { canPlayFor } from './keys/canPlayFor.ts';
export { getPlayKeys } from './keys/getPlayKeys.ts';
export { playKeyScope } from './keys/playKeyScope.ts';
export { revokePlayKey } from './keys/revokePlayKey.ts';
export { sweepPlayKey } from './keys/sweepPlayKey.ts';

export { WEEK_SECONDS } from '@blokaz/api';
export { getCurrentEpoch } from './leaderboard/getCurrentEpoch.ts';
export { getLeaderboard, type LeaderboardEntry } from './leaderboard/getLeaderboard.ts';
export { getWeeklyBest } from './leaderboard/getWeeklyBest.ts';
export { isBanned } from './leaderboard/isBanned.ts';
export { restoreEntry } from './leaderboard/restoreEntry.ts';

export { claim } from './ledger/claim.ts';
export { getClaims, getCredit, type Claim } from './ledger/getClaims.ts';
export { getDue } from './ledger/getDues.ts';
export { getUnsettled, type Bookmarks, type Unsettled } from './ledger/getUnsettled.ts';
export { getTokens, type LedgerName, type Token } from './tokens/getTokens.ts';

export { canPlayTurn, getLiveTurn, type LiveTurn } from './live/getLiveTurn.ts';
export { playTurn } from './live/playTurn.ts';

export { getParent, listGuests } from './parents/getParent.ts';
export { relayParent } from './parents/relayParent.ts';
export { setParent } from './parents/setParent.ts';
export { signGuestAcceptance, signParentNaming, type Parenting } from './parents/signParent.ts';

/** @hidden The routes for `callServer`. `/api/v1/openapi.json` describes them. */
export * as api from '@blokaz/api';
export { askServer } from './server/askServer.ts';
export { callServer, urlOf } from './server/callServer.ts';
export { listIndexOrChain, readIndexOrChain } from './server/readIndexOrChain.ts';
export { relayToSponsor } from './server/relayToSponsor.ts';
export { PROFILE_SCOPE, describeSignIn, signIn, type Session } from './server/signIn.ts';
export {
  getSponsorTerms,
  type Entry,
  type Relayers,
  type SponsorTerms,
} from './server/sponsorTerms.ts';

export { startTournamentGame } from './games/startTournamentGame.ts';
export { cancelTournament } from './tournaments/cancelTournament.ts';
export { createTournament } from './tournaments/createTournament.ts';
export { finalizeTournament } from './tournaments/finalizeTournament.ts';
export { getSeat, type Seat } from './tournaments/getSeat.ts';
export { getStandings, type Standing } from './tournaments/getStandings.ts';
export { getTournament } from './tournaments/getTournament.ts';
export { joinTournament } from './tournaments/joinTournament.ts';
export { getLeaving, leaveTournament } from './tournaments/leaveTournament.ts';
export { listTournaments } from './tournaments/listTournaments.ts';
export { replaceInviteSigner } from './tournaments/replaceInviteSigner.ts';
export { TOURNAMENT_LIMITS, prizePoolOf, splitPrizes } from './tournaments/rules.ts';
export { getNewestRound, repeatTournament, setWeekly } from './tournaments/series.ts';
export { signInvite } from './tournaments/signInvite.ts';
export { sponsorTournament } from './tournaments/sponsorTournament.ts';
export {
  attemptsOf,
  decidedAt,
  isVoid,
  tournamentStageOf,
  whyJoiningClosed,
  type Attempts,
  type TournamentStage,
} from './tournaments/stage.ts';
export { getStrikes, strikeScore, type Strike } from './tournaments/strikeScore.ts';
export type { Terms, Tournament } from './tournaments/tournament.ts';

export { commitSeed, getSalt, seedOfKey } from './classic/commitSeed.ts';
export { getServerGame } from './classic/getServerGame.ts';
export { getGameOfDeal, recordGame } from './classic/recordGame.ts';
export {
  findGameSigner,
  sendGame,
  signGame,
  type PlayedGame,
  type SignedGame,
} from './classic/signGame.ts';
export { isStrictSignature } from './isStrictSignature.ts';
export { canMintTrophy, type Contest } from './trophies/canMintTrophy.ts';
export { listTrophies, type Trophy } from './trophies/listTrophies.ts';
export { listUnmintedTrophies } from './trophies/listUnmintedTrophies.ts';
export { mintTrophy } from './trophies/mintTrophy.ts';
export { playMatch, type MatchPlayer } from './versus/playMatch.ts';
