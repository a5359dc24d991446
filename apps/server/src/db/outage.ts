/** By SQLSTATE: a lost connection, a read-only database, a full disk or no free connection, and a shutdown. */
const STATES = /^(08|25006|53|57P)/;
/** A socket's errors, and those of `pg`, which have no code. */
const CONNECTION = /^E(CONN|PIPE|TIMEDOUT|NOENT|NOTFOUND|HOSTUNREACH|AI_AGAIN)/;
const MESSAGES =
  /^(Connection terminated|timeout exceeded when|Client has encountered a connection)/;

/** Why the database could not be used, or undefined if this error is the fault of a query or of something else. */
export function findOutage(error: unknown): string | undefined {
  const { code = '', message = '', severity, query, cause } = Object(error);
  if (query) return findOutage(cause);
  const isOutage = (severity ? STATES : CONNECTION).test(code) || MESSAGES.test(message);
  return isOutage ? (severity ? message : 'it does not answer') : undefined;
}
