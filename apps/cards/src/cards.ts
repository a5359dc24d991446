import { playReplay, type Replay } from '@blokaz/engine';
import type { Token, Tournament } from '@blokaz/sdk';
import { html } from 'hono/html';
import { formatUnits } from 'viem';
import { formatNumber, plural } from '@blokaz/look';
import { board, GOLD, logo, picture, text, toRows, type Svg } from './art.ts';
import type { Unfurl } from './tags.ts';

export interface Card extends Omit<Unfurl, 'imagePath'> {
  svg: Svg;
  /** For how many seconds it may be cached. */
  maxAge: number;
}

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

/** Shrinks a line to its column, by the font's mean letter width. */
function line(words: string, y: number, size: number, color?: string): Svg {
  return text(words, COLUMN, y, Math.min(size, COLUMN_WIDTH / (0.56 * words.length)), color);
}

export function homePicture(height: number): Svg {
  const words = html`${line('Place blocks.', 340, 58)}${line('Clear lines.', 415, 58)}${line('Chain combos.', 490, 58, GOLD)}${line('Scores proved on Celo', 660, 36, MUTED)}`;
  return layout(SAMPLE, words, height);
}

/** The score is what the moves make. */
export function gameCard(replay: Replay, caption: string, maxAge: number): Card {
  const { grid, score, totalLines, longestStreak } = playReplay(replay);
  const detail = `${plural(totalLines, 'line')} · combo ×${longestStreak}`;
  const words = html`${line(caption, 320, 36, MUTED)}${line(formatNumber(score), 450, 140, GOLD)}${line(detail, 525, 40)}${line('Can you beat it?', 670, 48, '#22D3EE')}`;
  return {
    title: `${formatNumber(score)} points in Blokaz`,
    description: `${detail}. Can you beat it?`,
    action: 'Watch it, then beat it',
    svg: layout(toRows(grid), words),
    maxAge,
  };
}

export function tournamentCard(
  { id, terms, prizePool, playerCount, status }: Tournament,
  token: Token,
): Card {
  const money = (units: bigint): string =>
    `${Number(formatUnits(units, token.decimals)).toLocaleString('en', { maximumFractionDigits: 4 })} ${token.symbol}`;
  const entry = terms.entryFee === 0n ? 'Free entry' : `Entry ${money(terms.entryFee)}`;
  const seats =
    status === 'open'
      ? `${playerCount} of ${terms.maxPlayers} seats taken`
      : status === 'settled'
        ? 'Finished'
        : 'Called off';
  // The font has Latin letters only. The tags carry the whole name.
  const drawn = terms.name.replace(/[^ -~\xa1-\xff’–]/gu, '').trim() || `Tournament ${id}`;
  const [first = '', second = ''] =
    drawn.length > 18
      ? (drawn.match(/^(.{1,24})(?:\s|$)(.*)$/)?.slice(1) ?? [drawn.slice(0, 24), drawn.slice(24)])
      : [drawn];
  const words = html`${line(first, second ? 290 : 320, 50)}${line(second, 345, 50)}${line('Prize pool', 430, 34, MUTED)}${line(money(prizePool), 520, 92, GOLD)}${line(entry, 620, 38)}${line(seats, 675, 38, '#22D3EE')}`;
  return {
    title: `${terms.name || `Tournament ${id}`} · Blokaz`,
    description: `A Blokaz tournament with a prize pool of ${money(prizePool)}. ${entry}.`,
    action: status === 'open' ? 'Join the tournament' : 'See the results',
    svg: layout(CUP, words),
    maxAge: 60,
  };
}
