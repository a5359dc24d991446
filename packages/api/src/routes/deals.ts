import * as v from 'valibot';
import { between, noted, object, text } from '../fields.ts';
import { route } from '../route.ts';

const code = v.pipe(text, v.maxLength(6000, 'is too long'));

export const shareDeal = route({
  method: 'post',
  path: '/deals',
  summary:
    'Asks to be told when someone beats this game of yours on its own deal, in the next 30 days',
  input: object({ replay: noted(code, 'The game’s replay code') }),
  answer: v.object({}),
  needsSignIn: true,
  limits: { perMinute: 20, bytes: 6100, stores: { from: 'social', bytes: 500 } },
});

export const beatDeal = route({
  method: 'post',
  path: '/deals/beaten',
  summary: 'Tells whoever shared this deal with this score that your game has beaten it',
  input: object({
    replay: noted(code, 'Your game’s replay code'),
    toBeat: between(1, 999_999_999),
  }),
  answer: v.object({ isTold: noted(v.boolean(), 'Someone had asked to be told') }),
  needsSignIn: true,
  limits: { perMinute: 20, bytes: 6100, stores: { from: 'social', bytes: 500 } },
});
