import type { MatchSummary } from '@blokaz/api';
import { playReplay, type Replay } from '@blokaz/engine';
import { faceOf, formatNumber, type Person } from '@blokaz/look';
import type { Game, Standing, Token, Tournament } from '@blokaz/sdk';
import type { Unfurl } from '@blokaz/site';
import { html } from 'hono/html';
import { board, face, GOLD, logo, picture, text, toRows, type Svg } from './art.ts';
import { formatMoney } from './money.ts';
import { CARD_WIDTH, type Pen } from './pen.ts';

export interface Card extends Omit<Unfurl, 'imagePath'> {
  svg: Svg;
  /** For how many seconds it may be cached. */
  maxAge: number;
  /** It gives the picture a new URL, since clients cache the first picture that they see at a URL. */
  isPodium?: boolean;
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
const CYAN = '#22D3EE';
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

function layout(pen: Pick<Pen, 'leftOf' | 'write'>, rows: string[], words: Svg, height = 800): Svg {
  const cell = Math.min(66, (height - 110) / 9);
  const body = html`${board(rows, pen.leftOf(70, 9 * cell), (height - 9 * cell) / 2, cell)}<g
      transform="translate(0 ${(height - 800) / 2})"
      >${logo(pen.leftOf(COLUMN + 24, 0), 160, 80)}${pen.write('Blokaz', COLUMN + 70, 184, 68)}${words}</g
    >`;
  return picture(CARD_WIDTH, height, body);
}

/** In ems, from the font's average letter width in English. */
const guessWidth = (words: string): number => 0.56 * words.length;

/** A line of text, shrunk to fit its column. */
function line(pen: Pen, words: string, y: number, size: number, color?: string): Svg {
  const width = pen.language === 'en' ? guessWidth(words) : pen.widthOf(words);
  return pen.write(words, COLUMN, y, Math.min(size, COLUMN_WIDTH / width), color);
}

/** A line that starts after a face, shrunk to fit the rest of its column. */
function indented(pen: Pen, words: string, y: number, size: number, color?: string): Svg {
  const fitted = Math.min(size, (COLUMN_WIDTH - 60) / pen.widthOf(words));
  return pen.write(words, COLUMN + 60, y, fitted, color);
}

const labelOf = ({ t }: Pen, { name, isProgram }: Person): string =>
  isProgram ? t('{name} (program)', { name }) : name;

/** A player's face and name. A name that the font cannot draw appears only in the page's meta tags. */
function byline(pen: Pen, person: Person, y: number, word = (name: string): string => name): Svg {
  const name = pen.covers(person.name) ? person.name : pen.t('A Blokaz player');
  return html`${face(person.owner, pen.leftOf(COLUMN, 46), y - 36, 46)}${indented(pen, word(labelOf(pen, { ...person, name })), y, 40)}`;
}

export function homePicture(height: number): Svg {
  const say = (words: string, y: number, size: number, color?: string): Svg =>
    text(words, COLUMN, y, Math.min(size, COLUMN_WIDTH / guessWidth(words)), color);
  // Not translated: it is drawn once, for every link that has no card of its own.
  const words = html`${say('Place blocks.', 340, 58)}${say('Clear lines.', 415, 58)}${say('Chain combos.', 490, 58, GOLD)}${say('Scores proved on Celo', 660, 36, MUTED)}`;
  return layout({ leftOf: (x) => x, write: text }, SAMPLE, words, height);
}

/** The card for a replay. Its score is computed by playing the moves. */
export function gameCard(
  pen: Pen,
  replay: Replay,
  caption: string,
  maxAge: number,
  by?: Person,
): Card {
  const { t, locale } = pen;
  const { grid, score, totalLines, longestStreak } = playReplay(replay);
  const figures = { lines: totalLines, combo: longestStreak };
  const detail = t('{lines, plural, one {# line} other {# lines}} · combo ×{combo}', figures);
  const call = t('Can you beat it?');
  const words = html`${line(pen, caption, 320, 36, MUTED)}${line(pen, formatNumber(score, locale), 450, 140, GOLD)}${line(pen, detail, 525, 40)}${line(pen, call, 670, 48, CYAN)}`;
  return {
    title: t('{score, plural, one {# point} other {# points}} in Blokaz', { score }),
    description: by
      ? t(
          'By {name}: {lines, plural, one {# line} other {# lines}} · combo ×{combo}. Can you beat it?',
          { name: by.name, ...figures },
        )
      : t(
          '{lines, plural, one {# line} other {# lines}} · combo ×{combo}. Can you beat it?',
          figures,
        ),
    action: t('Watch it, then beat it'),
    svg: layout(pen, toRows(grid), html`${words}${by && byline(pen, by, 598)}`),
    maxAge,
  };
}

/** The card for a game on the chain. A recorded score can still be struck, so the card is cached only briefly. */
export function recordCard(pen: Pen, { status }: Game, replay: Replay, by?: Person): Card {
  const { t } = pen;
  if (status === 'active') return gameCard(pen, replay, t('Playing live'), 10, by);
  if (status === 'submitted' || status === 'abandoned')
    return gameCard(pen, replay, t('Proved on Celo'), MINUTE, by);
  if (status !== 'rejected') return gameCard(pen, replay, t('Score'), MINUTE, by);
  const card = gameCard(pen, replay, t('Struck from the board'), MINUTE, by);
  return { ...card, description: t('This score was struck from the leaderboard.') };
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

const numberOf = ({ t }: Pen, { id }: Tournament): string =>
  t('Tournament {id}', { id: String(id) });

/**
 * The tournament's name, or its number if the font cannot draw all of the name. The meta
 * tags have the name either way.
 */
function heading(pen: Pen, tournament: Tournament): Svg {
  const name = tournament.terms.name.normalize().replace(/\s+/g, ' ').trim();
  const lines = wrap(name && pen.covers(name) ? name : numberOf(pen, tournament));
  const size = Math.min(50, ...lines.map((words) => COLUMN_WIDTH / pen.widthOf(words)));
  const top = lines.length > 1 ? 290 : 320;
  return html`${lines.map((words, index) => pen.write(words, COLUMN, top + 55 * index, size))}`;
}

// Not translated: a name and the brand.
const titleOf = (pen: Pen, tournament: Tournament): string =>
  `${tournament.terms.name || numberOf(pen, tournament)} · Blokaz`;

/** What a tournament's card says under its name. */
function describe(
  pen: Pen,
  { terms, prizePool, playerCount, status }: Tournament,
  token: Token,
): Pick<Card, 'description' | 'action'> & { words: Svg } {
  const { t, locale } = pen;
  const plain = (news: string, description: string): ReturnType<typeof describe> => ({
    description,
    action: t('See the tournament'),
    words: line(pen, news, 470, 44, MUTED),
  });
  if (status === 'cancelled' || status === 'refunded')
    return plain(t('Called off'), t('A Blokaz tournament. Called off.'));
  const isKnown = ['open', 'settled'].includes(status) && terms.format !== 'unknown';
  if (!isKnown)
    return plain(t('Open it for the details'), t('A Blokaz tournament. Open it for the details.'));

  const pool = formatMoney(prizePool, token, locale);
  const fee = formatMoney(terms.entryFee, token, locale);
  const isFree = terms.entryFee === 0n;
  const entry = isFree ? t('Free entry') : t('Entry {fee}', { fee });
  const seats =
    status === 'open'
      ? t('{taken, number} of {seats, plural, one {# seat} other {# seats}} taken', {
          taken: playerCount,
          seats: terms.maxPlayers,
        })
      : t('Finished');
  return {
    description: isFree
      ? t('A Blokaz tournament with a prize pool of {pool}. Free entry.', { pool })
      : t('A Blokaz tournament with a prize pool of {pool}. Entry {fee}.', { pool, fee }),
    action: status === 'open' ? t('Join the tournament') : t('See the results'),
    words: html`${line(pen, t('Prize pool'), 430, 34, MUTED)}${line(pen, pool, 520, 92, GOLD)}${line(pen, entry, 620, 38)}${line(pen, seats, 675, 38, CYAN)}`,
  };
}

export function tournamentCard(
  pen: Pen,
  tournament: Tournament,
  token: Token,
  organiser?: Person,
): Card {
  const { words, ...unfurl } = describe(pen, tournament, token);
  const credit =
    organiser && byline(pen, organiser, 748, (name) => pen.t('Run by {name}', { name }));
  return {
    ...unfurl,
    title: titleOf(pen, tournament),
    svg: layout(pen, CUP, html`${heading(pen, tournament)}${words}${credit}`),
    maxAge: MINUTE,
  };
}

/** A place on a tournament's podium. */
export interface Winner extends Standing {
  person: Person;
}

const MEDALS = [GOLD, '#CBD5E1', '#FB923C'];

export function podiumCard(
  pen: Pen,
  tournament: Tournament,
  winners: Winner[],
  token: Token,
): Card {
  const { t, locale } = pen;
  const rows = winners.map(({ person, place, score, prize }, index) => {
    const y = 430 + 115 * index;
    const result = [
      formatNumber(score, locale),
      ...(prize > 0n ? [formatMoney(prize, token, locale)] : []),
    ].join(' · ');
    return html`${pen.write(String(place), COLUMN - 34, y, 40, MEDALS[place - 1])}${byline(pen, person, y)}${indented(pen, result, y + 42, 32, MEDALS[place - 1])}`;
  });
  const names = new Intl.ListFormat(locale, { type: 'unit', style: 'short' }).format(
    winners.map(({ place, person }) => `${place}. ${person.name}`),
  );
  return {
    title: titleOf(pen, tournament),
    description: t(
      'A Blokaz tournament of {count, plural, one {# player} other {# players}}. {names}.',
      { count: tournament.playerCount, names },
    ),
    action: t('See the results'),
    svg: layout(pen, PODIUM, html`${heading(pen, tournament)}${rows}`),
    maxAge: MINUTE,
    isPodium: true,
  };
}

export function profileCard(pen: Pen, profile: Profile): Card {
  const { t, locale } = pen;
  const { owner, name, best, trophyCount, streak } = profile;
  const [a, b, c, d] = faceOf(owner).map((color) => String(color).repeat(3));
  const top = `.${a}.${b}.`;
  const bottom = `.${c}.${d}.`;
  const gap = '.'.repeat(9);
  const facts = [
    ...(trophyCount
      ? [t('{count, plural, one {# trophy} other {# trophies}}', { count: trophyCount })]
      : []),
    ...(streak
      ? [t('{count, plural, one {#-day streak} other {#-day streak}}', { count: streak })]
      : []),
  ];
  const score = best
    ? html`${line(pen, t('Best ranked score'), 400, 34, MUTED)}${line(pen, formatNumber(best.score, locale), 520, 128, GOLD)}`
    : line(pen, t('plays Blokaz'), 400, 48, MUTED);
  const words = html`${byline(pen, profile, 300)}${score}${line(pen, facts.join(' · '), 590, 38)}${line(pen, t('Challenge me'), 680, 48, CYAN)}`;
  const lead = best
    ? t('Best ranked score: {score, number}', { score: best.score })
    : t('A Blokaz player');
  return {
    // Not translated: a name and the brand.
    title: `${name} · Blokaz`,
    description: `${[lead, ...facts].join(' · ')}.`,
    action: t('See the profile'),
    svg: layout(pen, [gap, top, top, top, gap, bottom, bottom, bottom, gap], words),
    maxAge: MINUTE,
  };
}

/** How a match ended, in a few words and in a sentence. It is undefined until it has. */
function tellResult(
  pen: Pen,
  { own, opponent, outcome }: MatchSummary,
  rival?: Person,
): { caption: string; description: string } | undefined {
  if (!outcome || !opponent) return undefined;
  const { t } = pen;
  const result = { outcome, own: own.score, theirs: opponent.score };
  return {
    caption: t(
      '{outcome, select, won {Won against {theirs, number}} lost {Lost against {theirs, number}} other {Drew against {theirs, number}}}',
      result,
    ),
    description: rival
      ? t(
          '{outcome, select, won {Won {own, number} to {theirs, number} against {name}.} lost {Lost {own, number} to {theirs, number} against {name}.} other {Drew {own, number} to {theirs, number} against {name}.}}',
          { ...result, name: labelOf(pen, rival) },
        )
      : opponent.program === undefined
        ? t(
            '{outcome, select, won {Won {own, number} to {theirs, number} against a player.} lost {Lost {own, number} to {theirs, number} against a player.} other {Drew {own, number} to {theirs, number} against a player.}}',
            result,
          )
        : t(
            '{outcome, select, won {Won {own, number} to {theirs, number} against a program.} lost {Lost {own, number} to {theirs, number} against a program.} other {Drew {own, number} to {theirs, number} against a program.}}',
            result,
          ),
  };
}

/** A match's card. It shows no board, since the table may still be in play. */
export function matchCard(pen: Pen, match: MatchSummary, person: Person, rival?: Person): Card {
  const { t, locale } = pen;
  const { own, canJoin } = match;
  const { name } = person;
  const result = canJoin ? undefined : tellResult(pen, match, rival);
  const caption = canJoin ? t('challenges you') : (result?.caption ?? t('plays Versus'));
  const score = own.isOver && line(pen, formatNumber(own.score, locale), 520, 128, GOLD);
  const call = canJoin ? t('Same pieces. Can you win?') : t('Find your match');
  const words = html`${byline(pen, person, 300)}${line(pen, caption, 385, 40, MUTED)}${score}${line(pen, call, 670, 48, CYAN)}`;
  return {
    title: canJoin
      ? t('{name} challenges you in Blokaz', { name })
      : t('{name} in Blokaz Versus', { name }),
    description:
      result?.description ??
      t('The same hidden pieces for both, 15 turns, and the higher score wins.'),
    action: canJoin ? t('Accept the challenge') : t('See the match'),
    svg: layout(pen, RACE, words),
    maxAge: MINUTE,
  };
}
