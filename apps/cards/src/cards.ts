import type { MatchSummary } from '@blokaz/api';
import { playReplay, type Replay } from '@blokaz/engine';
import { faceOf, formatNumber, plural, type Person } from '@blokaz/look';
import type { Game, Standing, Token, Tournament } from '@blokaz/sdk';
import type { Unfurl } from '@blokaz/site';
import { html } from 'hono/html';
import { formatUnits } from 'viem';
import { board, face, GOLD, logo, picture, text, toRows, type Svg } from './art.ts';
import type { Font } from './font.ts';

export interface Card extends Omit<Unfurl, 'imagePath'> {
  svg: Svg;
  /** For how many seconds it may be cached. */
  maxAge: number;
  /** A query string that gives the picture a new URL, since clients cache the first picture that they see at a URL. */
  imageQuery?: string;
}

/** Who played a game, and the font in which to draw their name. */
interface Credit {
  person: Person;
  font: Font;
}

/** What a card shows of `GET /players/:address`. A site with no server knows only the name. */
export interface Profile extends Person {
  best?: { score: number } | null;
  trophyCount?: number;
  streak?: number;
}

const MINUTE = 60;
/** The most letters of a name that go on one line. */
const NAME_LINE = 18;
const MUTED = '#B0BDD0';
const COLUMN = 730;
const COLUMN_WIDTH = 420;
const CUP = [
  '.........',
  '211111112',
  '2.11111.2',
  '.2111112.',
  '...111...',
  '....1....',
  '....1....',
  '..77777..',
  '.........',
];
const PODIUM = [
  '.........',
  '....1....',
  '.........',
  '...111...',
  '...111...',
  '666111...',
  '666111222',
  '666111222',
  '666111222',
];
const RACE = [
  '.........',
  '3...3.222',
  '3...3.2..',
  '3...3.222',
  '.3.3....2',
  '.3.3....2',
  '..3...222',
  '.........',
  '111111111',
];
const SAMPLE = [
  '.....33..',
  '55...33..',
  '5......7.',
  '..44..777',
  '..44.....',
  '222111888',
  '.6.....8.',
  '.6..33334',
  '.666.5544',
];

function layout(rows: string[], words: Svg, height = 800): Svg {
  const cell = Math.min(66, (height - 110) / 9);
  const body = html`${board(rows, 70, (height - 9 * cell) / 2, cell)}<g
      transform="translate(0 ${(height - 800) / 2})"
      >${logo(COLUMN + 24, 160, 80)}${text('Blokaz', COLUMN + 70, 184, 68)}${words}</g
    >`;
  return picture(1200, height, body);
}

/** A line of text, shrunk to fit its column. Its width is estimated from the font's average letter width. */
function line(words: string, y: number, size: number, color?: string): Svg {
  return text(words, COLUMN, y, Math.min(size, COLUMN_WIDTH / (0.56 * words.length)), color);
}

/** A player's face and name. A name that the font cannot draw appears only in the page's meta tags. */
function byline({ owner, name, isProgram }: Person, font: Font, y: number, lead = ''): Svg {
  const words =
    lead + (font.covers(name) ? name : 'A Blokaz player') + (isProgram ? ' (program)' : '');
  const size = Math.min(40, (COLUMN_WIDTH - 60) / font.widthOf(words));
  return html`${face(owner, COLUMN, y - 36, 46)}${text(words, COLUMN + 60, y, size)}`;
}

export function homePicture(height: number): Svg {
  const words = html`${line('Place blocks.', 340, 58)}${line('Clear lines.', 415, 58)}${line('Chain combos.', 490, 58, GOLD)}${line('Scores proved on Celo', 660, 36, MUTED)}`;
  return layout(SAMPLE, words, height);
}

/** The card for a replay. Its score is computed by playing the moves. */
export function gameCard(replay: Replay, caption: string, maxAge: number, by?: Credit): Card {
  const { grid, score, totalLines, longestStreak } = playReplay(replay);
  const detail = `${plural(totalLines, 'line')} · combo ×${longestStreak}`;
  const words = html`${line(caption, 320, 36, MUTED)}${line(formatNumber(score), 450, 140, GOLD)}${line(detail, 525, 40)}${line('Can you beat it?', 670, 48, '#22D3EE')}`;
  return {
    title: `${formatNumber(score)} points in Blokaz`,
    description: `${by ? `By ${by.person.name}: ` : ''}${detail}. Can you beat it?`,
    action: 'Watch it, then beat it',
    svg: layout(toRows(grid), html`${words}${by && byline(by.person, by.font, 598)}`),
    maxAge,
  };
}

/** The card for a game on the chain. A recorded score can still be struck, so the card is cached only briefly. */
export function recordCard({ status }: Game, replay: Replay, by?: Credit): Card {
  if (status === 'active') return gameCard(replay, 'Playing live', 10, by);
  if (status === 'submitted' || status === 'abandoned')
    return gameCard(replay, 'Proved on Celo', MINUTE, by);
  if (status !== 'rejected') return gameCard(replay, 'Score', MINUTE, by);
  const card = gameCard(replay, 'Struck from the board', MINUTE, by);
  return { ...card, description: 'This score was struck from the leaderboard.' };
}

/** Breaks a long name in two, at the space nearest its middle, or else between two letters. */
function wrap(name: string): string[] {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  if (letters.length <= NAME_LINE) return [name];
  const middle = Math.ceil(letters.length / 2);
  const [at = middle] = [...letters.keys()]
    .filter((index) => letters[index] === ' ')
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return [letters.slice(0, at), letters.slice(at)].map((part) => part.join('').trim());
}

/**
 * The tournament's name, or its number if the font cannot draw all of the name. The meta
 * tags have the name either way.
 */
function heading({ id, terms }: Tournament, font: Font): Svg {
  const name = terms.name.normalize().replace(/\s+/g, ' ').trim();
  const lines = wrap(name && font.covers(name) ? name : `Tournament ${id}`);
  const size = Math.min(50, ...lines.map((words) => COLUMN_WIDTH / font.widthOf(words)));
  const top = lines.length > 1 ? 290 : 320;
  return html`${lines.map((words, index) => text(words, COLUMN, top + 55 * index, size))}`;
}

const titleOf = ({ id, terms }: Tournament): string =>
  `${terms.name || `Tournament ${id}`} · Blokaz`;

function formatMoney(units: bigint, { symbol, decimals }: Token): string {
  const amount = Number(formatUnits(units, decimals));
  const digits = amount.toLocaleString('en', { maximumFractionDigits: amount < 1 ? 4 : 2 });
  // Tether spells its symbol with a sign that the font lacks.
  return `${digits} ${symbol.replace('₮', 'T')}`;
}

/** What a tournament's card says under its name. */
function describe(
  { terms, prizePool, playerCount, status }: Tournament,
  token: Token,
): Pick<Card, 'description' | 'action'> & { words: Svg } {
  const plain = (news: string): ReturnType<typeof describe> => ({
    description: `A Blokaz tournament. ${news}.`,
    action: 'See the tournament',
    words: line(news, 470, 44, MUTED),
  });
  if (status === 'cancelled' || status === 'refunded') return plain('Called off');
  const isKnown = ['open', 'settled'].includes(status) && terms.format !== 'unknown';
  if (!isKnown) return plain('Open it for the details');

  const money = (units: bigint): string => formatMoney(units, token);
  const entry = terms.entryFee === 0n ? 'Free entry' : `Entry ${money(terms.entryFee)}`;
  const seats =
    status === 'open'
      ? `${formatNumber(playerCount)} of ${formatNumber(terms.maxPlayers)} seats taken`
      : 'Finished';
  return {
    description: `A Blokaz tournament with a prize pool of ${money(prizePool)}. ${entry}.`,
    action: status === 'open' ? 'Join the tournament' : 'See the results',
    words: html`${line('Prize pool', 430, 34, MUTED)}${line(money(prizePool), 520, 92, GOLD)}${line(entry, 620, 38)}${line(seats, 675, 38, '#22D3EE')}`,
  };
}

export function tournamentCard(
  tournament: Tournament,
  token: Token,
  font: Font,
  organiser?: Person,
): Card {
  const { words, ...unfurl } = describe(tournament, token);
  return {
    ...unfurl,
    title: titleOf(tournament),
    svg: layout(
      CUP,
      html`${heading(tournament, font)}${words}${organiser && byline(organiser, font, 748, 'Run by ')}`,
    ),
    maxAge: MINUTE,
  };
}

/** A place on a tournament's podium. */
export interface Winner extends Standing {
  person: Person;
}

export const PODIUM_QUERY = '?podium';
const MEDALS = [GOLD, '#CBD5E1', '#FB923C'];

export function podiumCard(
  tournament: Tournament,
  winners: Winner[],
  token: Token,
  font: Font,
): Card {
  const rows = winners.map(({ person, place, score, prize }, index) => {
    const y = 430 + 115 * index;
    const result = [formatNumber(score), ...(prize > 0n ? [formatMoney(prize, token)] : [])].join(
      ' · ',
    );
    return html`${text(String(place), COLUMN - 34, y, 40, MEDALS[place - 1])}${byline(person, font, y)}${text(result, COLUMN + 60, y + 42, Math.min(32, (COLUMN_WIDTH - 60) / font.widthOf(result)), MEDALS[place - 1])}`;
  });
  const names = winners.map(({ place, person }) => `${place}. ${person.name}`).join(', ');
  return {
    title: titleOf(tournament),
    description: `A Blokaz tournament of ${plural(tournament.playerCount, 'player')}. ${names}.`,
    action: 'See the results',
    svg: layout(PODIUM, html`${heading(tournament, font)}${rows}`),
    maxAge: MINUTE,
    imageQuery: PODIUM_QUERY,
  };
}

export function profileCard(profile: Profile, font: Font): Card {
  const { owner, name, best, trophyCount, streak } = profile;
  const [a, b, c, d] = faceOf(owner).map((color) => String(color).repeat(3));
  const top = `.${a}.${b}.`;
  const bottom = `.${c}.${d}.`;
  const gap = '.'.repeat(9);
  const facts = [
    ...(trophyCount
      ? [`${formatNumber(trophyCount)} ${trophyCount === 1 ? 'trophy' : 'trophies'}`]
      : []),
    ...(streak ? [`${formatNumber(streak)}-day streak`] : []),
  ];
  const score = best
    ? html`${line('Best ranked score', 400, 34, MUTED)}${line(formatNumber(best.score), 520, 128, GOLD)}`
    : line('plays Blokaz', 400, 48, MUTED);
  const words = html`${byline(profile, font, 300)}${score}${line(facts.join(' · '), 590, 38)}${line('Challenge me', 680, 48, '#22D3EE')}`;
  return {
    title: `${name} · Blokaz`,
    description: `${[best ? `Best ranked score: ${formatNumber(best.score)}` : 'A Blokaz player', ...facts].join(' · ')}.`,
    action: 'See the profile',
    svg: layout([gap, top, top, top, gap, bottom, bottom, bottom, gap], words),
    maxAge: MINUTE,
  };
}

/** A match's card. It shows no board, since the table may still be in play. */
export function matchCard(
  { own, opponent, outcome, canJoin }: MatchSummary,
  person: Person,
  against: string | undefined,
  font: Font,
): Card {
  const verb = outcome && { won: 'Won', lost: 'Lost', drawn: 'Drew' }[outcome];
  const result = verb && opponent && `${verb} against ${formatNumber(opponent.score)}`;
  const caption = canJoin ? 'challenges you' : (result ?? 'plays Versus');
  const score = own.isOver && line(formatNumber(own.score), 520, 128, GOLD);
  const call = canJoin ? 'Same pieces. Can you win?' : 'Find your match';
  const words = html`${byline(person, font, 300)}${line(caption, 385, 40, MUTED)}${score}${line(call, 670, 48, '#22D3EE')}`;
  return {
    title: canJoin ? `${person.name} challenges you in Blokaz` : `${person.name} in Blokaz Versus`,
    description:
      !canJoin && result
        ? `${verb} ${formatNumber(own.score)} to ${formatNumber(opponent.score)} against ${against}.`
        : 'The same hidden pieces for both, 15 turns, and the higher score wins.',
    action: canJoin ? 'Accept the challenge' : 'See the match',
    svg: layout(RACE, words),
    maxAge: MINUTE,
  };
}
