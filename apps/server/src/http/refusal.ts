import {
  describeProblem,
  REFUSALS,
  STATUSES,
  type ParamsOf,
  type RefusalReason,
  type Refused,
} from '@blokaz/api';

type Params<Reason extends RefusalReason> = ParamsOf<(typeof REFUSALS)[Reason]>;

/** Throw one of these to refuse a request. Create it with `refusal`. */
export class Refusal extends Error {
  readonly code: keyof typeof STATUSES;
  readonly reason: string;
  readonly params: Refused['params'];
  /** When to ask again, in unix seconds, if that is known. */
  until?: number;

  constructor(reason: RefusalReason, given?: Record<string, string | number | bigint>) {
    const { code, params, message } = describeProblem(reason, REFUSALS[reason], given);
    super(message);
    this.code = code as keyof typeof STATUSES;
    this.reason = reason;
    this.params = params;
  }

  /** Sets `until`, the time from which the same request could succeed. */
  lastingUntil(time: number): this {
    this.until = time;
    return this;
  }

  toJSON(): Refused {
    const { code, reason, params, message, until } = this;
    return { code, reason, params, message, until };
  }
}

/** A refusal for one of the reasons in `@blokaz/api`, with the parameters that its sentence needs. */
export function refusal<Reason extends RefusalReason>(
  reason: Reason,
  ...[params]: Params<Reason> extends undefined
    ? []
    : [params: Params<Reason> & Record<string, string | number | bigint>]
): Refusal {
  return new Refusal(reason, params);
}
