import { TOURNAMENT_LIMITS as LIMITS, type Terms, type Token } from '@blokaz/sdk';
import { plural } from '@blokaz/look';
import * as v from 'valibot';
import { hexSchema } from '../../stores/hex.ts';
import { readAmount, readCount, type Typed } from '../../ui/typed.ts';

/** In the form's order. */
const termsSchema = v.object({
  name: v.string(),
  entryFee: v.bigint(),
  token: hexSchema,
  maxPlayers: v.number(),
  startTime: v.number(),
  endTime: v.number(),
  format: v.picklist(['replay', 'live']),
  moveLimit: v.number(),
  attempts: v.number(),
  joinDeadline: v.number(),
}) satisfies v.GenericSchema<unknown, Terms>;

type NewTerms = v.InferOutput<typeof termsSchema>;
type Format = NewTerms['format'];

/** What the form calls each term. */
export const LABELS: Record<keyof NewTerms, string> = {
  name: 'Name',
  entryFee: 'Entry fee',
  token: 'Token',
  maxPlayers: 'Seats',
  startTime: 'Starts at',
  endTime: 'Ends at',
  format: 'Format',
  moveLimit: 'Moves a game',
  attempts: 'Attempts',
  joinDeadline: 'Joining closes',
};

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
  format?: Format;
  moves: string;
  attempts: string;
}

type Fields = { [Name in keyof NewTerms]: Typed<NewTerms[Name]> };

interface Reading {
  fields: Fields;
  /** What the form should show, suggestions included. */
  times: { end: string; joinDeadline: string };
  terms?: NewTerms;
  /** Without terms: the first field that is wrong, by name, and why. */
  problem?: string;
}

const MINUTE = 60;
const DAY = 86_400;

const minutes = (seconds: number): string => plural(seconds / MINUTE, 'minute');
const days = (seconds: number): string => plural(seconds / DAY, 'day');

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
  return bytes <= LIMITS.nameBytes
    ? { value }
    : {
        error: `This name takes ${bytes} bytes, and the limit is ${LIMITS.nameBytes}. A plain letter takes 1, and an emoji 4 or more.`,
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

function readMoves(typed: string, format: Format): Typed<number> {
  const moves = readCount(typed, LIMITS.moves[format].min, LIMITS.moves[format].max);
  return moves.value && moves.value % 3 !== 0
    ? { error: 'Pieces come in threes, so enter a multiple of 3.' }
    : moves;
}

/** Checks each term as the contract will. */
export function readDraft(draft: Draft, now: number): Reading {
  const entryFee = readAmount(draft.fee.trim() || '0', draft.token);
  const format = draft.format ?? (entryFee.value === 0n ? 'replay' : 'live');
  const startTime =
    draft.start === undefined
      ? { value: 0 }
      : readTime(
          draft.start,
          [now + MINUTE, 'Choose a time at least a minute from now.'],
          [now + LIMITS.longestWait, `It must start within ${days(LIMITS.longestWait)}.`],
        );
  const start = startTime.value || now;
  const end = draft.end ?? toLocalTime(start + DAY);
  // A tournament that starts "now" does so once the wallet has answered, so it gets a minute's slack.
  const shortest = LIMITS.length.min + (startTime.value ? 0 : MINUTE);
  const endTime = readTime(
    end,
    [start + shortest, `It must last more than ${minutes(LIMITS.length.min)}.`],
    [start + LIMITS.length.max, `It can last at most ${days(LIMITS.length.max)}.`],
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
      [
        finish - LIMITS.joinMargin,
        `Joining must close at least ${minutes(LIMITS.joinMargin)} before the end.`,
      ],
    ),
    maxPlayers: readCount(draft.players, LIMITS.players.min, LIMITS.players.max),
    format: { value: format },
    moveLimit: readMoves(draft.moves, format),
    attempts: readCount(draft.attempts, LIMITS.attempts.min, LIMITS.attempts.max),
  };
  const times = { end, joinDeadline };
  const names = v.keyof(termsSchema).options;
  const wrong = names.find((name) => fields[name].error);
  if (wrong) return { fields, times, problem: `Check “${LABELS[wrong]}”. ${fields[wrong].error}` };
  const values = Object.fromEntries(names.map((name) => [name, fields[name].value]));
  return { fields, times, terms: v.parse(termsSchema, values) };
}
