// The English sentence for each of the SDK's errors, by reason. A reason is a code, optionally
// followed by a dot and a detail.

/** The contracts' errors, under their Solidity names. Errors that only a buggy caller could cause are left out. */
const REVERTS = {
  EnforcedPause:
    'Blokaz is paused for now, so nothing new can start and no money can be paid in. Games under way and claims still work.',
  TokenNotAllowed: 'This token is no longer accepted.',
  NoRate: 'Network fees cannot be priced in this token just now, so nothing was paid.',
  OutOfFuel: 'Blokaz cannot sell enough to cover the network fees just now, so nothing was paid.',
  SeatCapReached:
    'These network fees are more than Blokaz sells for one seat, so nothing was paid.',
  FuelPriceRose:
    'The price of network fees has risen, so nothing was paid. Check it and try again.',
  TankInUse: 'What is left of the prepaid fees comes back once the tournament is over.',
  NothingToClaim: 'There is nothing left to claim.',
  GameAlreadyActive: 'You have another ranked game open, perhaps on another device.',
  GameNotActive: 'This game is already closed.',
  NotYourGame: 'This game belongs to another account. Switch your wallet back to it.',
  WrongSeed: 'This is not the game that was started, so it cannot be recorded.',
  WrongScore: 'These moves do not make this score, so it cannot be recorded.',
  IllegalMove: 'One of these moves is not legal, so the game cannot be recorded.',
  TermOutOfRange:
    'One of the terms is out of range, perhaps a time that has passed. Check them and try again.',
  TournamentNotOpen: 'This tournament is over.',
  NotCreator: 'Only the organiser can do this.',
  BadInvite: 'This invite link no longer works. Ask the organiser for a new one.',
  JoiningClosed: 'The time to join has passed.',
  TournamentFull: 'Every seat is taken.',
  NotJoined: 'Join this tournament first.',
  TournamentNotStarted: 'This tournament has not started yet.',
  TournamentStarted: 'This tournament has started, so it can no longer be cancelled.',
  TournamentEnded: 'This tournament has ended.',
  WrongAttempt: 'That attempt was already started, perhaps on another device.',
  NoAttemptsLeft: 'You have used all your attempts.',
  TooEarlyToFinalize:
    'Games may still be finishing, or waiting for their turns to be opened or for a referee. The results come after that.',
  OnlyCreatorMaySponsor:
    'This tournament has a referee, so only its organiser can add to the prizes.',
  RefereeNeedsFreeEntry: 'Only a free tournament can have a referee.',
  OfficialsCannotJoin: 'This tournament has a referee, so neither they nor its organiser can play.',
  NotReferee: 'Only this tournament’s referee can do this.',
  NotInReview: 'A score can be struck only during the review.',
  NoScoreToStrike: 'This player has no score to strike.',
  ArenaHasNoAttempts: 'An Arena has no attempts to start: everyone plays at the same time.',
  ArenaHasNoReferee: 'An Arena cannot have a referee.',
  ArenaIsBeingSettled: 'This Arena is being settled, so no score can change.',
  NotTimeToSeal: 'This round has closed.',
  NotTimeToOpen: 'Turns can be opened only once the Arena has ended.',
  NotWeekly: 'This tournament does not repeat.',
  AlreadyRepeated: 'The next round is open already. Change the series there.',
  TooEarlyToRepeat: 'The next round can open once joining this one has closed.',
  CannotPlayFor: 'It is not your move, or this device’s play key has expired or been revoked.',
  TurnTooEarly: 'The next pieces are still being dealt.',
  TurnExpired: 'This turn waited too long. The score that you had banked counts.',
  WrongBlockHash: 'The network has moved on from this turn.',
  CannotDuelYourself: 'You cannot duel yourself.',
  WrongDuelStatus: 'This duel has moved on.',
  AlreadyChallenged:
    'They have just challenged you, so nothing was staked. Find their challenge under Duels.',
  NotCommitted: 'This game was not dealt by a commitment of its player’s.',
  WrongWeek: 'This game was signed for another week.',
  DealUsed: 'A game on this deal has counted already.',
  BadRoot: 'This fleet has been used in a duel already. Shuffle it, and try again.',
  NotTheOpponent: 'This duel is for another player.',
  DeadlinePassed: 'The time for this has run out.',
  DeadlineNotPassed: 'Your opponent still has time.',
  AlreadyOpenedFire: 'The first shot has been fired, so the duel goes on.',
  AlreadyRepaid: 'You have already taken your stake back.',
  RepeatedShot: 'You have already fired there.',
  AlreadyLeft: 'You left this tournament, and cannot join it again.',
  CannotLeave: 'It is too late to leave this tournament.',
  GuestsPayNothing:
    'This account’s prizes go to a linked wallet, so it cannot pay. Use that wallet.',
  NotThePayee: 'Only this account’s linked wallet can say where its money goes.',
  BadRecipient: 'Money sent to this address would be lost. Name another.',
  NoConsent: 'The message that you signed for this has expired. Try again.',
  PermitNeeded: 'Your permission to take this payment has expired. Try again.',
  NeedsDirectTransaction: 'A signature is not enough for this. Send it from your wallet.',
  SignaturesExpired: 'This link between a guest and a wallet has expired. Sign it again.',
  NotNamed: 'The guest, or the wallet that it has already, has not signed for this.',
  NotAccepted: 'The wallet has not accepted this guest.',
  NotRestorable: 'This game has no place on its week’s board.',
  OwnableUnauthorizedAccount: 'This account does not have the power to do that.',
  ERC2771ForwarderExpiredRequest: 'What you signed has expired, and had no effect.',
  FailedCall: 'The contract would now refuse what you signed.',
  NotWon: 'This trophy is not yours to mint.',
} as const;

export const ERROR_WORDS = {
  ...REVERTS,
  'NotWon.or-minted': 'This trophy is not yours to mint, or you have minted it already.',
  'NoSuchRound.no-arena': 'Tournament {id} is no Arena.',
  'TermOutOfRange.shares':
    'The prize shares must be {least} to {most} whole numbers above zero, best first and never rising.',
  'TermOutOfRange.arena-start':
    'An Arena needs a start time that is still to come, since joining closes then.',
  'TournamentNotOpen.missing': 'There is no tournament {id}.',
  'WrongDuelStatus.missing': 'There is no duel {id}.',

  // The wallet
  rejected: 'You declined in your wallet, so nothing more was sent. Try again when you are ready.',
  'rejected.switch': 'Your wallet did not switch to {network}. Switch it, and try again.',
  'wallet-busy': 'A request is already waiting in your wallet. Open it and answer that first.',
  'wallet-busy.earlier': 'An earlier request for this is still under way.',
  'wrong-chain': 'Your wallet is on another network. Switch it and try again.',
  'wrong-chain.switch': 'Your wallet did not switch to {network}. Switch it, and try again.',
  'wrong-account': 'Another account asked for this. Switch your wallet back to it.',
  cancelled: 'This was cancelled in your wallet, so it did not go through.',
  'cannot-sign': 'Your wallet cannot sign for a sponsor to send.',

  // Money
  'no-funds': 'There is not enough CELO to pay the network fee. Add a little and try again.',
  'no-tokens':
    'This takes {needed} {symbol}, and you have {held} {symbol}. Add {missing} {symbol} and try again.',
  'no-tokens.fee':
    'This takes {needed} {symbol} and a network fee of a few cents, and you have {held} {symbol}. Add a little and try again.',
  'bad-payee':
    'That address is a token or one of Blokaz’s contracts, and money sent there is lost.',
  'no-permit': '{token} cannot be paid by a signature. It needs a transaction.',
  'no-permit.account': '{token} does not take this account’s signature. It needs a transaction.',
  'token-refused.blocked':
    'The token’s issuer has blocked this account. What you are owed stays claimable.',
  'token-refused.paused':
    'The token’s issuer has paused it. What you are owed stays claimable, so try again later.',

  // The network
  offline: 'The network is not answering. Check your connection and try again.',
  'offline.logs': 'The network did not return this game’s moves. Try again in a moment.',
  timeout: 'The network has not confirmed this yet. It may still arrive.',
  'beacon-down': 'The beacon that deals the pieces is not answering.',

  // The server, when it has given no reason of its own
  'no-server': 'This site has no server.',
  'no-sponsor': 'This site has no sponsor to pay network fees.',
  'server-down': 'Blokaz’s server is not answering.',
  'server-down.sponsor': 'The sponsor that pays network fees is not answering.',
  stalled: 'The sponsor that pays network fees is slow to send this.',

  // Not every step was sent
  'stopped.nothing':
    'Nothing has arrived. Check that your wallet is not still sending this, and try again.',
  'stopped.approved': 'Only the approval went through, so nothing was paid. Try again to finish.',
  'stopped.last-step': 'The last step was not sent. Try again to finish.',
  'stopped.expired': 'This can no longer be sent, and had no effect. Try again.',

  // Data from a newer release
  'unknown-format.game': 'This game needs a newer Blokaz. Update to open it.',
  'unknown-format.tournament': 'This tournament needs a newer Blokaz. Update to open it.',
  'unknown-format.request': 'This request needs a newer Blokaz. Update to open it.',
  'unknown-format.format': 'This format needs a newer Blokaz. Update to open it.',

  // Anything else
  unknown: 'That did not go through. Try again.',
  'unknown.contract': 'The contract refused this ({name}).',
  'unknown.reverted': 'The transaction failed, and cost only its network fee. Try again.',
  'unknown.signed-value': 'A signed call cannot carry CELO.',
  'unknown.same-implementation': 'It runs that implementation already, so nothing was sent.',
  'unknown.proposal-not-ready':
    'The timelock has no such proposal ready. Queue it, and wait out the delay.',
  'unknown.proposal-made': 'This proposal was made already. To repeat it, use a new salt.',
  'unknown.proposal-missing': 'The timelock holds no such proposal. Check its change and salt.',
} as const;
