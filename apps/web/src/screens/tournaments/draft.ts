import type { Terms, Token } from '@blokaz/sdk';
import { readAmount, readCount, type Typed } from '../../ui/typed.ts';

/** The create form as it was typed. What is missing follows from the rest. */
export interface Draft {
  name: string;
  token: Token;
  fee: string;
  /** Local times, as a `datetime-local` input holds them. */
  start?: string;
  end?: string;
  joinDeadline?: string;
  players: string;
  format?: Terms['format'];
  moves: string;
  attempts: string;
}

type Fields = { [Name in Exclude<keyof Terms, 'inviteSigner'>]: Typed<Terms[Name]> };

const MINUTE = 60;
const DAY = 86_400;
const NAME_BYTES = 48;

export function toLocalTime(unixSeconds: number): string {
  const offset = new Date(unixSeconds * 1000).getTimezoneOffset() * MINUTE;
  return new Date((unixSeconds - offset) * 1000).toISOString().slice(0, 16);
}

function readName(typed: string): Typed<string> {
  const value = typed
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const bytes = new TextEncoder().encode(value).length;
  return bytes <= NAME_BYTES
    ? { value }
    : {
        error: `This name takes ${bytes} bytes, and the limit is ${NAME_BYTES}. A plain letter takes 1, and an emoji 4 or more.`,
      };
}

function readTime(
  text: string,
  [earliest, tooEarly]: [number, string],
  [latest, tooLate]: [number, string],
): Typed<number> {
  const value = Math.floor(new Date(text).getTime() / 1000);
  if (Number.isNaN(value)) return { error: 'Choose a date and a time.' };
  if (toLocalTime(value) !== text.slice(0, 16))
    return { error: 'The clocks change then, and skip this time.' };
  if (value < earliest) return { error: tooEarly };
  return value > latest ? { error: tooLate } : { value };
}

function readMoves(typed: string, format: Terms['format']): Typed<number> {
  const moves = readCount(typed, 3, format === 'live' ? 300 : 3000);
  return moves.value && moves.value % 3 !== 0
    ? { error: 'Pieces come in threes, so enter a multiple of 3.' }
    : moves;
}

/** Checks each term as the contract will. `times` is what the form should show, suggestions included. */
export function readDraft(
  draft: Draft,
  now: number,
): { fields: Fields; times: { end: string; joinDeadline: string }; terms?: Terms } {
  const entryFee = readAmount(draft.fee.trim() || '0', draft.token);
  const format = draft.format ?? (entryFee.value === 0n ? 'replay' : 'live');
  const startTime =
    draft.start === undefined
      ? { value: 0 }
      : readTime(
          draft.start,
          [now + MINUTE, 'Choose a time at least a minute from now.'],
          [now + 90 * DAY, 'It must start within 90 days.'],
        );
  const start = startTime.value || now;
  const end = draft.end ?? toLocalTime(start + DAY);
  // A tournament that starts "now" does so once the wallet has answered, so it gets a minute's slack.
  const shortest = (startTime.value ? 20 : 21) * MINUTE;
  const endTime = readTime(
    end,
    [start + shortest, 'It must last more than 20 minutes.'],
    [start + 30 * DAY, 'It can last at most 30 days.'],
  );
  const finish = endTime.value ?? start + DAY;
  const joinDeadline = draft.joinDeadline ?? toLocalTime(Math.floor((start + finish) / 2));

  const fields: Fields = {
    name: readName(draft.name),
    token: { value: draft.token.address },
    entryFee,
    startTime,
    endTime,
    joinDeadline: readTime(
      joinDeadline,
      [now + MINUTE, 'Choose a time at least a minute from now.'],
      [finish - 10 * MINUTE, 'Joining must close at least 10 minutes before the end.'],
    ),
    maxPlayers: readCount(draft.players, 2, 64),
    format: { value: format },
    moveLimit: readMoves(draft.moves, format),
    attempts: readCount(draft.attempts, 1, 10),
  };
  const entries = Object.entries(fields);
  const terms = Object.fromEntries(
    entries.map(([name, { value }]) => [name, value]),
  ) as unknown as Terms;
  return {
    fields,
    times: { end, joinDeadline },
    terms: entries.some(([, { error }]) => error) ? undefined : terms,
  };
}
