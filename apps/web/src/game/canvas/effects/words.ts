import { BOARD_SIZE } from '@blokaz/engine';
import { formatNumber } from '../../../platform/format.ts';
import { inTurn } from '../../../platform/inTurn.ts';
import { isCalm, SPRING } from '../easing.ts';
import { addLayer } from '../layers.ts';
import { pieceCentre, type Point } from '../layout.ts';
import type { Placement } from '../scene.ts';
import type { Praise } from './praise.ts';

/** From the faintest praise to the highest. Each word has a dark outline, so these need not follow the theme. */
const COLORS = ['#a5f3fc', '#86efac', '#fde047', '#fdba74', '#f9a8d4', '#fde047'];
const LABEL =
  'shout left-0 w-full text-center leading-none font-bold whitespace-pre opacity-0 will-change-[transform,opacity]';

/** Pops in, drifts up and fades. With reduced motion it only fades. */
function pop(label: HTMLElement, duration: number): void {
  const keyframes = [
    { offset: 0, opacity: 0, transform: 'scale(0.4)', easing: SPRING },
    { offset: 0.28, opacity: 1, transform: 'none' },
    { offset: 0.75, opacity: 1, transform: 'translateY(-0.15em)' },
    { offset: 1, opacity: 0, transform: 'translateY(-0.5em)' },
  ];
  for (const running of label.getAnimations()) running.cancel();
  label.animate(
    isCalm() ? keyframes.map(({ offset, opacity }) => ({ offset, opacity })) : keyframes,
    duration,
  );
}

/** Shows a move's points and praise in `board`, an element as large as the board whose `em` is a cell. */
export function createWords(board: HTMLElement): (placement: Placement, praise?: Praise) => void {
  const points = addLayer(board, 'div', `${LABEL} text-[0.72em] text-[#fff]`);
  const banner = addLayer(board, 'div', LABEL);
  const word = addLayer(banner, 'div', 'static');
  const detail = addLayer(banner, 'div', 'static text-[0.56em] text-[#fff]');
  banner.dir = document.dir;
  const percent = (cells: number): string => `${(100 * cells) / BOARD_SIZE}%`;

  function writePoints({ x, y }: Point, total: number): void {
    points.textContent = `+${formatNumber(total)}`;
    points.style.left = percent(Math.max(1.4, Math.min(7.6, x)) - BOARD_SIZE / 2);
    points.style.top = percent(Math.max(0.2, y - 0.6));
  }

  function writePraise({ y }: Point, praise: Praise): void {
    word.textContent = praise.word;
    word.style.color = COLORS[Math.round(praise.heat * (COLORS.length - 1))]!;
    word.style.fontSize = `${0.85 + 0.4 * praise.heat}em`;
    detail.textContent = praise.detail;
    // Put the praise in the other half of the board from the points.
    banner.style.top = percent(y < BOARD_SIZE / 2 ? 5.4 : 1.7);
  }

  return ({ piece, row, col, scoreEvent }, praise) => {
    const at = pieceCentre({ x: 0, y: 0, cell: 1 }, piece, row, col);
    const hasPoints = scoreEvent.linesCleared > 0;
    if (!hasPoints && !praise) return;
    inTurn(() => {
      if (hasPoints) writePoints(at, scoreEvent.totalPoints);
      if (praise) writePraise(at, praise);
      inTurn(() => {
        if (hasPoints) pop(points, 700);
        if (praise) pop(banner, praise.isFeast ? 1300 : 850);
      }, true);
    });
  };
}
