import type * as v from 'valibot';
import type { Limits } from './limits.ts';

/** One route under `/api/v1`. Its schemas check what is sent, type what is answered, and document both. */
export interface Route<
  Input extends v.GenericSchema = v.GenericSchema,
  Answer extends v.GenericSchema = v.GenericSchema,
> {
  method: 'get' | 'post' | 'put' | 'delete';
  /** Such as `/games/:id`. */
  path: string;
  summary: string;
  /** One object. It holds the path's parts, and the query (of a `get` or `delete`) or the JSON body. */
  input: Input;
  answer: Answer;
  status?: 200 | 202;
  /** `wallet` refuses a session that a play key opened. `operator` also refuses anyone who is not in `OPERATORS`. */
  needsSignIn?: true | 'wallet' | 'operator';
  limits: Limits;
}

/** What a caller sends. */
export type InputOf<Of extends Route> = v.InferInput<Of['input']>;
/** The same after the checks, as the server's handler gets it. */
export type CheckedInputOf<Of extends Route> = v.InferOutput<Of['input']>;
export type AnswerOf<Of extends Route> = v.InferOutput<Of['answer']>;

/** Describes a route, and keeps the types of its schemas. */
/* @__NO_SIDE_EFFECTS__ */
export function route<Input extends v.GenericSchema, Answer extends v.GenericSchema>(
  description: Route<Input, Answer>,
): Route<Input, Answer> {
  return description;
}
