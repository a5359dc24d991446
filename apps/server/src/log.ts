import { pino, type DestinationStream, type Logger } from 'pino';

/**
 * Logs only an error's name, code and messages. Its other fields may quote a request, or a URL that holds a password.
 */
function describe(error: unknown): object {
  const { name, message, shortMessage, details, code, cause, query, severity } = Object(error);
  // A failed query's message lists its parameters, and Postgres quotes a value that it cannot read (class 22).
  if (query) return { name, query, cause: cause && describe(cause) };
  if (severity && code.startsWith('22')) return { name, code };
  return { name, code, message: shortMessage ?? message, details, cause: cause && describe(cause) };
}

/** Writes a line of JSON for each event. Give an error as `err`. */
export function createLog(level: string, stream: DestinationStream): Logger {
  return pino({ level, serializers: { err: describe } }, stream);
}
