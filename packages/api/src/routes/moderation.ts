import * as v from 'valibot';
import { address, big, noted, object, oneOf, prose } from '../fields.ts';
import { READ, USUAL } from '../limits.ts';
import { paging } from '../paging.ts';
import { route } from '../route.ts';
import { MODERATED, REPORTABLE, RULINGS } from '../shapes/moderation.ts';
import { review } from '../shapes/review.ts';

const target = v.pipe(
  v.union([v.string(), v.number()], 'must be an address or a number'),
  v.transform(String),
  v.maxLength(100, 'is too long'),
  v.description('A player’s address, or a tournament’s or a game’s id'),
);

export const sendReport = route({
  method: 'post',
  path: '/reports',
  summary: 'Reports something to the operator. A second report of it replaces your first',
  input: object({ kind: oneOf(...REPORTABLE), target, reason: v.optional(prose(300), '') }),
  answer: v.object({}),
  needsSignIn: true,
  limits: { perMinute: 10, bytes: 4000, stores: { from: 'social', bytes: 1400 } },
});

export const getHidden = route({
  method: 'get',
  path: '/hidden',
  summary:
    'The games and tournaments that the operator has hidden, for whoever reads the chain directly. A series goes by its first round',
  input: object({}),
  answer: v.object({ tournaments: v.array(v.string()), games: v.array(v.string()) }),
  limits: READ,
});

/** Its words and picture are as its owner gave them, hidden or not. */
const reported = v.object({
  kind: oneOf(...MODERATED),
  target: v.string(),
  player: address,
  words: v.array(v.string()),
  picture: v.optional(v.string()),
  game: v.optional(v.object({ score: v.number(), review })),
  count: v.number(),
  reasons: v.array(v.string()),
});

export const getReportQueue = route({
  method: 'get',
  path: '/operator/queue',
  summary: 'For an operator: the 30 things that have the most reports',
  input: object({}),
  answer: v.object({ items: v.array(reported) }),
  needsSignIn: 'operator',
  limits: READ,
});

export const addRuling = route({
  method: 'post',
  path: '/operator/rulings',
  summary:
    'For an operator: hides or shows something, dismisses its reports or reopens them, verifies an organiser, or marks a program. Each is logged',
  input: v.pipe(
    object({
      action: oneOf(...RULINGS),
      kind: oneOf(...MODERATED),
      target,
      note: v.optional(prose(300), ''),
    }),
    v.check(
      ({ action, kind }) =>
        action.endsWith('verify') === (kind === 'organiser') &&
        action.endsWith('mark') === (kind === 'program'),
      'must verify or unverify an organiser, mark or unmark a program, and hide, show, dismiss or reopen anything else',
    ),
  ),
  answer: v.object({}),
  needsSignIn: 'operator',
  limits: { perMinute: USUAL, bytes: 4000, stores: 'an operator’s rulings' },
});

const ruling = v.object({
  id: big,
  time: v.number(),
  operator: address,
  action: oneOf(...RULINGS),
  kind: oneOf(...MODERATED),
  target: v.string(),
  note: v.string(),
  isMarked: noted(
    v.boolean(),
    'Its target is hidden or verified now, or for a dismissal, has reports to reopen',
  ),
});

export const listRulings = route({
  method: 'get',
  path: '/operator/rulings',
  summary: 'For an operator: every ruling, newest first',
  input: object(paging),
  answer: v.object({ items: v.array(ruling), next: big }),
  needsSignIn: 'operator',
  limits: READ,
});
