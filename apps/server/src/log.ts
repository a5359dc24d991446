import { pino, type DestinationStream, type Logger } from 'pino';

/**
 * Logs only an error's name, code and messages. Its other fields may quote a request, or a URL that holds a password.
 */
function describe(error: unknown): object {
  const { name, message, shortMessage, details, code, cause } = Object(error);
  return { name, code, message: shortMessage ?? message, details, cause: cause && describe(cause) };
}

/** Writes a line of JSON for each event. Give an error as `err`. */
export function createLog(level: string, stream: DestinationStream): Logger {
  return pino({ level, serializers: { err: describe } }, stream);
}
