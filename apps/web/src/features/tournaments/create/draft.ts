import { DAY } from '@blokaz/look';
import {
  ARENA_LIMITS as ARENA,
  TOURNAMENT_LIMITS as LIMITS,
  type Terms,
  type Token,
} from '@blokaz/sdk';
import * as v from 'valibot';
import type { Address } from 'viem';
import { hexSchema } from '../../../platform/storage/hex.ts';
import { readAmount, readCharacters, readCount, type Typed } from '../../../platform/ui/typed.ts';
import { t, tIn } from '../../../platform/words.ts';
import type { Gate } from '../about.ts';
import { readGuestList, type GuestSource } from '../guestList/guestList.ts';
import { readPrizeTable, topTenth } from './prizeTable.ts';

/** The terms, in the order that the form shows them. */
const termsSchema = v.object({
  name: v.string(),
  entryFee: v.bigint(),
  token: hexSchema,
  maxPlayers: v.number(),
  sponsorship: v.bigint(),
  prizeShares: v.optional(v.pipe(v.array(v.number()), v.readonly())),
  startTime: v.number(),
  endTime: v.number(),
  format: v.picklist(['replay', 'live', 'arena']),
  turnSeconds: v.optional(v.number()),
  moveLimit: v.number(),
  attempts: v.number(),
  joinDeadline: v.number(),
  reviewSeconds: v.optional(v.number()),
}) satisfies v.GenericSchema<unknown, Terms & { sponsorship: bigint }>;

type NewTerms = v.InferOutput<typeof termsSchema>;
type Format = NewTerms['format'];

/** What the form calls each term. */
export const LABELS: Record<keyof Fields, string> = {
  name: t('Name'),
  entryFee: t('Entry fee'),
  token: t('Token'),
  maxPlayers: t('Seats'),
  sponsorship: t('Your prize money'),
  prizeShares: t('Prize table'),
  reviewSeconds: t('Prizes wait for'),
  startTime: t('Starts at'),
  endTime: t('Ends at'),
  format: t('Format'),
  turnSeconds: t('Seconds a round'),
  moveLimit: t('Moves a game'),
  attempts: t('Attempts'),
  joinDeadline: t('Joining closes'),
};

/** The create form as it was typed. An optional field that is unset gets a default from the others. */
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
  /** An Arena has these in the place of `moves` and `attempts`. */
  rounds?: string;
  turnSeconds?: number;
  /** How many seconds the suggested end is after the start. */
  length?: number;
  prize?: string;
  table?: 'winner' | 'three' | 'tenth' | 'flat' | 'typed' | 'before';
  /** The inputs of the `flat`, `typed` and `before` tables. `before` is the table of a tournament that is run again. */
  places?: string;
  typedTable?: string;
  before?: { shares?: readonly number[] };
  gate?: 'open' | 'invite' | Gate;
  guests?: GuestSource;
  /** The signer of an existing guest list, when a tournament reuses that list. */
  listSigner?: Address;
  /** Set if the organiser is the referee. */
  reviewSeconds?: number;
  isWeekly?: boolean;
}

type Fields = { [Name in keyof Required<NewTerms>]: Typed<NewTerms[Name]> };

/** What each part of the form is given. */
export interface FormPart extends Reading {
  draft: Draft;
  change(some: Partial<Draft>): void;
}

export interface Reading {
  fields: Fields;
  gate: NonNullable<Draft['gate']>;
  /** What the form should show, suggestions included. */
  times: { end: string; joinDeadline: string };
  terms?: Omit<NewTerms, 'sponsorship'>;
  sponsorship?: bigint;
  /** Set when `terms` is not: names the first invalid field, and says what is wrong with it. */
  problem?: string;
}

const MINUTE = 60;
/** An Arena cannot start at once, since joining closes at its start. */
export const ARENA_LEAD = 5 * MINUTE;

export function toLocalTime(unixSeconds: number): string {
  const offset = new Date(unixSeconds * 1000).getTimezoneOffset() * MINUTE;
  return new Date((unixSeconds - offset) * 1000).toISOString().slice(0, 16);
}

function readTime(
  text: string,
  [earliest, tooEarly]: [number, string],
  [latest, tooLate]: [number, string],
): Typed<number> {
  const value = Math.floor(new Date(text).getTime() / 1000);
  if (Number.isNaN(value)) return { error: t('Choose a date and a time.') };
  if (toLocalTime(value) !== text.slice(0, 16))
    return { error: t('The clocks change then, and skip this time.') };
  if (value < earliest) return { error: tooEarly };
  return value > latest ? { error: tooLate } : { value };
}

function readMoves(typed: string, format: Exclude<Format, 'arena'>): Typed<number> {
  const moves = readCount(typed, LIMITS.moves[format].min, LIMITS.moves[format].max);
  return moves.value && moves.value % 3 !== 0
    ? { error: t('Pieces come in threes, so enter a multiple of 3.') }
    : moves;
}

function readShares(draft: Draft, seats: number, fee = 0n, prize = 0n): Fields['prizeShares'] {
  const { table = 'three', token } = draft;
  // The contract's default, 50:25:15, gives round sums once a tenth of the fees is taken. 50:30:20 suits prize money.
  if (table === 'three') return { value: fee > 0n && prize === 0n ? undefined : [50, 30, 20] };
  if (table === 'before') return { value: draft.before?.shares };
  if (table === 'winner') return { value: [1] };
  if (table === 'tenth') return { value: topTenth(seats) };
  if (table === 'flat') {
    const places = readCount(
      draft.places ?? '',
      LIMITS.places.min,
      Math.min(LIMITS.places.max, seats),
    );
    return places.error === undefined ? { value: Array<number>(places.value).fill(1) } : places;
  }
  const typed = readPrizeTable(
    draft.typedTable ?? '',
    token,
    fee === 0n && prize > 0n ? prize : undefined,
  );
  return typed.value && typed.value.length > seats
    ? {
        error: t(
          'This pays {places, plural, one {# place} other {# places}}, and {seats, plural, one {there is only # seat} other {there are only # seats}}.',
          { places: typed.value.length, seats },
        ),
      }
    : typed;
}

function findGuestProblem({ gate, listSigner, guests = { text: '' } }: Draft): string | undefined {
  return gate === 'list' && !listSigner ? readGuestList(guests).error : undefined;
}

/** An Arena's end and join deadline follow from its start and its rounds. */
function readArena(draft: Draft, start: number): Partial<Fields> {
  const { turnSeconds = ARENA.turnSeconds.usual } = draft;
  const rounds = readCount(
    draft.rounds ?? String(ARENA.rounds.usual),
    ARENA.rounds.min,
    ARENA.rounds.max,
  );
  return {
    joinDeadline: { value: start },
    attempts: { value: 1 },
    turnSeconds: { value: turnSeconds },
    endTime: { value: start + (rounds.value ?? 0) * turnSeconds },
    moveLimit: rounds.error === undefined ? { value: 3 * rounds.value } : rounds,
    reviewSeconds: { value: undefined },
  };
}

const pointTo = (field: string, error: string): string =>
  `${t('Check “{field}”.', { field })} ${error}`;

/** Checks each term as the contract will. */
export function readDraft(draft: Draft, now: number): Reading {
  const entryFee = readAmount(draft.fee.trim() || '0', draft.token);
  const sponsorship = readAmount(draft.prize?.trim() || '0', draft.token);
  const isFree = entryFee.value === 0n;
  // Live is the fairer, and Replay the cheaper in gas.
  const format = draft.format ?? (isFree ? 'replay' : 'live');
  // A program would win any money that is open to all.
  const gate = draft.gate ?? (isFree && !sponsorship.value ? 'open' : 'invite');
  const isArena = format === 'arena';
  const seats = isArena ? ARENA.players : LIMITS.players;
  const maxPlayers = readCount(draft.players, seats.min, seats.max);
  const startTime =
    draft.start === undefined
      ? { value: isArena ? now + ARENA_LEAD : 0 }
      : readTime(
          draft.start,
          [now + MINUTE, t('Choose a time at least a minute from now.')],
          [
            now + LIMITS.longestWait,
            t('It must start within {count, plural, one {# day} other {# days}}.', {
              count: LIMITS.longestWait / DAY,
            }),
          ],
        );
  const start = startTime.value || now;
  // A tournament that starts "now" really starts once the wallet has answered, so allow an extra minute.
  const shortest = LIMITS.length.min + (startTime.value ? 0 : MINUTE);
  const end = draft.end ?? toLocalTime(start + Math.max(draft.length ?? DAY, shortest + MINUTE));
  const endTime = readTime(
    end,
    [
      start + shortest,
      t('It must last more than {count, plural, one {# minute} other {# minutes}}.', {
        count: LIMITS.length.min / MINUTE,
      }),
    ],
    [
      start + LIMITS.length.max,
      t('It can last at most {count, plural, one {# day} other {# days}}.', {
        count: LIMITS.length.max / DAY,
      }),
    ],
  );
  const finish = endTime.value ?? start + DAY;
  const joinDeadline = draft.joinDeadline ?? toLocalTime(Math.floor((start + finish) / 2));

  const fields: Fields = {
    name: readCharacters(draft.name, 'name', LIMITS.nameLength),
    token: { value: draft.token.address },
    entryFee,
    startTime,
    endTime,
    joinDeadline: readTime(
      joinDeadline,
      [now + MINUTE, t('Choose a time at least a minute from now.')],
      [
        finish - LIMITS.joinMargin,
        t(
          'Joining must close at least {count, plural, one {# minute} other {# minutes}} before the end.',
          { count: LIMITS.joinMargin / MINUTE },
        ),
      ],
    ),
    maxPlayers,
    sponsorship,
    prizeShares: readShares(
      draft,
      maxPlayers.value ?? LIMITS.players.max,
      entryFee.value,
      sponsorship.value,
    ),
    reviewSeconds: { value: isFree ? draft.reviewSeconds : undefined },
    format: { value: format },
    moveLimit: readMoves(draft.moves, isArena ? 'live' : format),
    turnSeconds: { value: undefined },
    attempts: readCount(draft.attempts, LIMITS.attempts.min, LIMITS.attempts.max),
    ...(isArena && readArena(draft, start)),
  };
  const times = { end, joinDeadline };
  const names = v.keyof(termsSchema).options;
  const wrong = names.find((name) => fields[name].error);
  if (wrong)
    return {
      fields,
      gate,
      times,
      problem: pointTo(
        isArena && wrong === 'moveLimit' ? t('Rounds') : LABELS[wrong],
        fields[wrong].error!,
      ),
    };
  const guestProblem = findGuestProblem(draft);
  if (guestProblem)
    return {
      fields,
      gate,
      times,
      problem: pointTo(tIn('people who are invited', 'Guests'), guestProblem),
    };
  const values = Object.fromEntries(names.map((name) => [name, fields[name].value]));
  const { sponsorship: added, ...terms } = v.parse(termsSchema, values);
  return { fields, gate, times, terms, sponsorship: added };
}
