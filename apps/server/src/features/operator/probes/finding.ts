import { BaseError } from 'viem';

/** What came of trying one outside service. */
export interface Finding {
  /** The kind of service, for a program, such as `node`. */
  key: string;
  name: string;
  text: string;
  /** What to do about it. It is there only if something is wrong. */
  fix?: string;
}

export type Outcome = Pick<Finding, 'text' | 'fix'>;

export const TIMEOUT_MS = 8000;

/** The innermost cause, which never quotes a URL that may hold a key. */
export function causeOf(error: Error): string {
  if (error.cause instanceof Error) return causeOf(error.cause);
  const text = error instanceof BaseError ? error.details || error.shortMessage : error.message;
  return (text || error.name).replace(/\.$/, '');
}

/** Runs a trial. If it throws, the service did not answer, and `fix` is what to do about that. */
export async function probe(
  { key, name, fix }: Omit<Required<Finding>, 'text'>,
  trial: () => Promise<Outcome>,
): Promise<Finding> {
  const outcome = await trial().catch((error) => ({ text: `It failed: ${causeOf(error)}.`, fix }));
  return { key, name, ...outcome };
}

export async function get(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), ...init });
  if (!response.ok) throw new Error(`Status ${response.status} from ${new URL(url).host}`);
  return response;
}
