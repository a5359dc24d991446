/** The HTTP status of each kind of refusal. */
export const STATUSES = {
  'bad-json': 400,
  'bad-request': 400,
  'bad-signature': 400,
  'bad-deadline': 400,
  'wrong-chain': 400,
  expired: 400,
  'signed-out': 401,
  'needs-wallet': 403,
  'not-listed': 403,
  'not-yours': 403,
  'not-invited': 403,
  'not-operator': 403,
  hidden: 403,
  'no-paid-contests': 403,
  'too-much-gas': 403,
  'not-found': 404,
  'nonce-taken': 409,
  'too-early': 409,
  'too-late': 410,
  'name-taken': 409,
  'no-change': 409,
  'too-large': 413,
  'illegal-move': 422,
  'would-revert': 422,
  reverted: 422,
  'rate-limit': 429,
  quota: 429,
  reverts: 429,
  'server-error': 500,
  'server-down': 503,
  'no-sponsor': 503,
  'chain-down': 503,
  'beacon-down': 503,
  'farcaster-down': 503,
  'fees-high': 503,
  budget: 503,
  unfunded: 503,
  busy: 503,
} as const;

type Code = keyof typeof STATUSES;

/** Every reason for which the server says no, with its sentence in English. A reason starts with its code. */
export const REFUSALS = {
  // Any route
  'bad-json': 'The body is not JSON.',
  'bad-request.field': '"{field}" {rule}.',
  'bad-request.whole': 'The request {rule}.',
  'too-large.body': 'The body is over the limit of {bytes} bytes.',
  'rate-limit': 'Blokaz’s server takes at most {count} such requests a minute from one address.',
  'rate-limit.all':
    'Too many requests have come from your internet connection. Try again in a few seconds.',
  'rate-limit.streams': 'Your internet connection has {count} pages open, which is the most.',
  'quota.storage':
    'Your internet connection has saved all that Blokaz’s server takes from one in a day. Try again tomorrow, or on another network.',
  'not-found.route': 'There is no such route for {method}.',
  'not-found.in-index': 'The index has no {kind} {id}.',
  'server-error': 'Blokaz’s server has a fault.',
  'server-down.database': 'Blokaz’s server cannot use its database.',
  'no-paid-contests': 'Entry fees and stakes are not offered where you are.',
  'chain-down': 'Blokaz’s server cannot reach the network.',
  'busy.streams': 'Blokaz’s server has too many open pages.',

  // Signing in
  'signed-out': 'Sign in first.',
  'signed-out.deleted': 'You deleted your profile. To do this, start a new one under Profile.',
  'needs-wallet.linked-guest':
    'This guest’s profile is its linked wallet’s. Delete it with that wallet.',
  'not-operator': 'This server has not been told to trust your account.',
  'needs-wallet.play-key': 'A play key may not do this. Sign in with your wallet.',
  'needs-wallet.tie-by-key': 'A play key may not tie an address to a Farcaster account.',
  'needs-wallet.unverified':
    'This Farcaster account has not verified that address. Sign in with its wallet.',
  'expired.sign-in': 'A sign-in must be sent within {minutes} minutes of its time. Try again.',
  'nonce-taken.sign-in': 'That message has been used. Sign another.',
  'bad-signature.player': 'That is not the player’s signature for this deployment.',
  'bad-signature.key': 'That is not the key’s signature for this deployment.',
  'bad-signature.dead-key': 'That key is not one of the player’s live play keys.',
  'bad-signature.farcaster': 'That is not a live Farcaster sign-in for {domain}.',
  'farcaster-down.no-hub': 'This server has no Farcaster hub.',
  'farcaster-down.hub': 'Farcaster’s hub is not answering.',
  'farcaster-down.no-sign-in': 'This server has no Farcaster sign-in.',
  'farcaster-down.sign-in': 'Farcaster’s sign-in is not answering.',

  // People
  'bad-request.name-invisible':
    'A name cannot hold invisible characters, or ones that change the direction of text.',
  'bad-request.name-length':
    'A name has {least} to {most} characters, or one in Chinese, Japanese or Korean.',
  'bad-request.name-signs':
    'A name can hold only letters, digits, spaces, and marks such as _ . - ’',
  'bad-request.name-no-letter': 'A name needs a letter.',
  'bad-request.name-marks':
    'A name cannot repeat an accent, stack more than four, or have one with no letter.',
  'bad-request.name-mixed':
    'A name cannot mix alphabets that look alike, such as Latin and Cyrillic.',
  'bad-request.name-generated': 'That looks like a name that Blokaz gives out. Choose another.',
  'bad-request.name-reserved':
    'That name could be mistaken for an address, or for Blokaz’s own words. Choose another.',
  'bad-request.name-of-guest':
    'A linked guest goes by its wallet’s name. Change it from that wallet.',
  'bad-request.name-in-farcaster': 'You go by your Farcaster username. Change it in Farcaster.',
  'name-taken': 'Someone has that name, or one that looks like it.',
  'hidden.name': 'The operator has hidden your name. Ask them, under Support, to show it again.',
  'bad-request.follow-self': 'You cannot follow yourself.',
  'quota.follows': 'You can follow at most {most} players here.',
  'too-large.progress': 'A profile holds at most {most} entries of progress.',

  // Classic
  'not-found.commitment': 'This player has made no commitment to the key that signed this game.',
  'too-late.week': 'This game is signed for week {asked}, and games now count in week {week}.',
  'nonce-taken.deal': 'A game on this deal has counted already.',
  'hidden.banned': 'This account is banned from the leaderboard.',
  'busy.index': 'Blokaz’s server is catching up with the network.',

  // The Daily
  'too-early.daily': 'That Daily has not begun. Today is day {today}.',
  'too-late.daily':
    'A Daily’s board closes {days} days after its day ends, and that one has closed.',
  'illegal-move': '{detail}',

  // Versus
  'not-found.match': 'There is no such match. Part of its link may be missing.',
  'not-yours.match': 'This match is another player’s.',
  'not-yours.rated': 'Only a challenge can be joined by its link.',
  'not-yours.adopt': 'That session is not one of a person’s account that stands alone.',
  'too-late.challenge': 'This challenge is over. Its link lasted a week.',
  'too-late.table': 'All {seats} seats of this challenge are taken.',
  'too-early.turn': 'Turn {turn} has not been dealt.',
  'too-early.rematch': 'Finish this match first.',
  'bad-request.challenge-self': 'You cannot challenge yourself.',

  // Tournaments
  'not-found.tournament': 'There is no tournament {id}.',
  'not-found.series': 'The index has no series with tournament {id}.',
  'not-found.logo': 'Tournament {id} has no logo.',
  'not-found.gate': 'The server keeps no gate for this tournament.',
  'not-found.guest-list': 'You have no guest list with this signer.',
  'bad-request.empty-list': 'Nobody on this guest list could join. Check its names and addresses.',
  'quota.invitees': 'Your guest lists can hold {most} entries in all. Shorten an earlier one.',
  'not-yours': 'Only the organiser can do this.',
  'hidden.tournament': 'The operator has hidden this tournament, so its page cannot be changed.',
  'too-late.joining': 'The time to join has passed.',
  'not-invited.farcaster-stranger':
    'This tournament has one seat for each Farcaster account. Open it in Farcaster to join.',
  'not-invited.farcaster-used':
    'Your Farcaster account has been used with another wallet in this tournament. Join with that one.',
  'not-invited.list-stranger':
    'You are not on this tournament’s guest list. If it has your Farcaster name, open it in Farcaster.',
  'not-invited.list-used':
    'Your place on the guest list has been used with another account. Join with that one.',

  // Arenas
  'not-found.arena': 'Tournament {id} is no Arena.',
  'not-found.seat': 'This player has no seat in this Arena.',
  'too-early.round': 'This round has not been dealt.',
  'too-early.arena': 'This Arena has not ended.',
  'too-late.round': 'This round has closed.',
  'too-late.arena': 'This Arena is over, or was cancelled.',
  'bad-signature.turn': 'Neither this player nor their play key signed this turn.',
  'nonce-taken.turn': 'Another device has played this round for you.',
  'beacon-down': 'The beacon that deals the pieces is not answering.',

  // Notifications
  'not-listed.push-host': 'Blokaz’s server does not send notifications through {host}.',
  'not-listed.push-address': 'Blokaz’s server does not send notifications through that address.',
  'bad-request.push-token':
    'A token and its URL must each be 1 to 1,024 ASCII characters, with no space.',
  'bad-request.no-farcaster': 'Sign in with Farcaster first.',
  'bad-request.webhook': 'This is not an event of a Mini App.',
  'bad-signature.webhook': 'The event is not signed by a key of its Farcaster account.',
  'farcaster-down.webhook': 'Farcaster’s hub is not answering, so the event cannot be checked.',

  // Moderation
  'quota.reports': 'You have {count} reports waiting. You can send more once they have been read.',
  'no-change': 'That is so already, so nothing was changed.',

  // The sponsor
  'no-sponsor': 'This site pays no network fees.',
  'wrong-chain': 'This sponsor is for chain {ours}, not {asked}.',
  'bad-signature.call': '{from} did not sign this call, for this chain’s forwarder.',
  'bad-deadline': 'A request must expire within five minutes.',
  'expired.too-soon': 'This request has expired, or will before it can be sent.',
  'expired.request': 'This request has expired.',
  'nonce-taken.call': 'This call has nonce {nonce}, and the next is {next}.',
  'nonce-taken.earlier': 'An earlier request from this account is on its way.',
  'not-listed.value': 'The sponsor sends no CELO with a call.',
  'not-listed.contract': 'The sponsor does not pay for a contract that is not one of Blokaz’s.',
  'not-listed.data':
    'The sponsor does not pay for data that is not a call to one of this contract’s functions.',
  'not-listed.function': 'The sponsor does not pay for {name}().',
  'not-listed.multicall':
    'The sponsor does not pay for a multicall of {count} calls. It takes 1 to {most}.',
  'not-listed.parent': 'The sponsor cannot be a guest’s parent.',
  'too-much-gas': 'The sponsor gives {name}() at most {most} gas, and this asks for {asked}.',
  'would-revert': 'This call would fail.',
  /** `detail` is the SDK's sentence for the contract's error. Its reason is in a second parameter, `error`. */
  'would-revert.explained': '{detail}',
  reverted: 'This was sent, and failed. It had no effect.',
  reverts: 'Too many requests from here have failed today for Blokaz to pay for more.',
  'quota.player': 'Blokaz has paid all the network fees that it will for you today.',
  'quota.network':
    'Blokaz has paid all the network fees that it will for players on your internet connection today.',
  'budget.contests': 'Blokaz has used up today’s budget for free tournaments and duels.',
  'budget.fees': 'Blokaz has used up today’s budget for network fees.',
  'fees-high': 'Network fees are higher than Blokaz will pay just now.',
  unfunded: 'Blokaz has run out of funds for network fees.',
  'busy.sponsor': 'Blokaz is very busy paying network fees.',
} as const satisfies Partial<Record<Code | `${Code}.${string}`, string>>;

export type RefusalReason = keyof typeof REFUSALS;
