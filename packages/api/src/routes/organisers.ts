// A tournament's page, and the gate that the server keeps for it.
import * as v from 'valibot';
import { address, bytes, id, noted, object, oneOf, prose, text, typedName } from '../fields.ts';
import { READ, USUAL } from '../limits.ts';
import { route } from '../route.ts';
import { ABOUT_LIMITS, readLink } from '../tournamentPage.ts';

const link = v.pipe(
  text,
  v.check((typed) => readLink(typed) !== undefined, 'must be a web address, such as example.com'),
  v.transform((typed) => readLink(typed)!),
);

const SIDE = ABOUT_LIMITS.logoSide;
const PIXELS = `must be ${SIDE}×${SIDE} pixels of red, green, blue and alpha bytes, in base64`;

/** A logo comes as bare pixels, so that the server never parses a picture file. */
const logo = v.pipe(
  v.string(PIXELS),
  v.length((SIDE * SIDE * 4 * 4) / 3, PIXELS),
  v.regex(/^[\dA-Za-z+/]+$/, PIXELS),
  v.description(`It ${PIXELS}`),
);

const gateKind = oneOf('farcaster', 'list');

export const getAbout = route({
  method: 'get',
  path: '/tournaments/:id/about',
  summary: 'What the organiser says of a tournament, and the gate that the server keeps for it',
  input: object({ id }),
  answer: v.object({
    description: v.string(),
    link: v.string(),
    sponsors: v.string(),
    logo: v.optional(noted(v.string(), 'The version of its logo, if it has one')),
    gate: v.optional(noted(gateKind, 'Set while the server alone has signed its invites')),
  }),
  limits: READ,
});

export const setAbout = route({
  method: 'put',
  path: '/tournaments/:id/about',
  summary:
    'Sets what your tournament’s page says, for every round of its series. A `logo` of null removes it, and none keeps it',
  input: object({
    id,
    link: v.optional(link, ''),
    logo: v.nullish(logo),
    description: v.optional(prose(ABOUT_LIMITS.description), ''),
    sponsors: v.optional(prose(ABOUT_LIMITS.sponsors), ''),
  }),
  answer: v.object({}),
  needsSignIn: 'wallet',
  limits: { perMinute: 20, bytes: 220_000, stores: { from: 'pages', bytes: 4000 } },
});

export const getLogo = route({
  method: 'get',
  path: '/tournaments/:id/logo',
  summary: 'The logo of a tournament, or of the series that it began, as a PNG',
  input: object({ id, version: v.optional(v.string()) }),
  answer: v.string(),
  limits: READ,
});

/** As many as a tournament has seats. */
const MOST_INVITEES = 5000;
/** A full list of addresses fits. */
const LIST_BYTES = 300_000;

const invitees = v.pipe(
  v.array(typedName, 'must be a list'),
  v.maxLength(MOST_INVITEES, `must have at most ${MOST_INVITEES} entries`),
  v.description('Addresses, Farcaster usernames with their @, and names chosen in Blokaz'),
);

export const createGate = route({
  method: 'post',
  path: '/gates',
  summary:
    'Makes a gate. Name its `signer` as the invite signer of your tournaments. One that none names is dropped after a day',
  input: object({ kind: gateKind, guests: v.optional(invitees, []) }),
  answer: v.object({ signer: address }),
  needsSignIn: 'wallet',
  limits: { perMinute: 10, bytes: LIST_BYTES, stores: { from: 'lists', bytes: 500 } },
});

export const getGuestList = route({
  method: 'get',
  path: '/gates/:signer/guests',
  summary: 'Your gate’s guest list',
  input: object({ signer: address }),
  answer: v.object({ guests: v.array(v.string()) }),
  needsSignIn: 'wallet',
  limits: { perMinute: 30, bytes: 0, stores: 'nothing' },
});

export const setGuestList = route({
  method: 'put',
  path: '/gates/:signer/guests',
  summary: 'Replaces your gate’s guest list. Whoever has an invite already keeps it',
  input: object({ signer: address, guests: invitees }),
  answer: v.object({}),
  needsSignIn: 'wallet',
  limits: { perMinute: 30, bytes: LIST_BYTES, stores: { from: 'lists', bytes: 0 } },
});

export const checkGuestList = route({
  method: 'post',
  path: '/guest-lists/check',
  summary:
    'Says which entries of a guest list are names chosen in Blokaz, and which could admit nobody',
  input: object({ guests: invitees }),
  answer: v.object({ chosen: v.array(v.string()), unknown: v.array(v.string()) }),
  limits: { perMinute: 30, bytes: LIST_BYTES, stores: 'nothing' },
});

export const getInvite = route({
  method: 'post',
  path: '/tournaments/:id/invite',
  summary:
    'Your invite through a tournament’s gate. It ties your Farcaster account, or your place on the list, to your address',
  input: object({ id }),
  answer: v.object({ invite: bytes }),
  needsSignIn: 'wallet',
  limits: { perMinute: USUAL, bytes: 1000, stores: { from: 'accounts', bytes: 300 } },
});
