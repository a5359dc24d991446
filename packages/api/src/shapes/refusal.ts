import * as v from 'valibot';
import { noted } from '../fields.ts';

export const refusal = v.object({
  code: noted(v.string(), 'The kind of refusal'),
  reason: noted(v.string(), 'Exactly why. Each reason has one sentence'),
  params: v.record(v.string(), v.union([v.string(), v.number()])),
  message: noted(v.string(), 'That sentence, in English'),
  until: v.optional(noted(v.number(), 'When to ask again, in unix seconds')),
});

export type Refused = v.InferOutput<typeof refusal>;
