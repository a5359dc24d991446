import type { ReactNode } from 'react';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { t, tIn } from '../../platform/words.ts';

const RULES = [
  [
    tIn('heading in the rules', 'Place'),
    t(
      'Drag a piece onto the board, or tap it and then tap a spot. Pieces never turn. Place all three to get three more.',
    ),
  ],
  [
    tIn('heading in the rules', 'Clear'),
    t('A full row or column clears. The game ends when no piece in the tray fits.'),
  ],
  [
    tIn('heading in the rules', 'Score'),
    t(
      'Each block is 1 point. A line is 140 on a first clear. Clear on moves in a row for a combo, and each line pays 50 more every time: 190, 240 and so on.',
    ),
  ],
  [
    tIn('heading in the rules', 'Modes'),
    t(
      'Classic goes on until nothing fits. Once you start a ranked game, your best of each week goes on the leaderboard. Daily is 90 moves on the same deal for everyone. Your first try is the one for the day’s board, and finishing it each day builds a streak.',
    ),
  ],
  [
    tIn('heading in the rules', 'Levels'),
    t(
      'In Adventure, meet the goal within the moves. A cleared line collects its gems, and ice breaks at its second clear. Fewer moves earn more stars. There and in its endless game, pieces are dealt to fit, a combo survives two moves with no clear, and an empty board pays extra.',
    ),
  ],
  [
    tIn('heading in the rules', 'Review'),
    t(
      'After a game, Review grades each three pieces, shows what would have been better, and lets you try again.',
    ),
  ],
  [
    tIn('heading in the rules', 'Keys'),
    t('1, 2 or 3 takes a piece, the arrows move it, Enter places it and Esc lets go.'),
  ],
];

export function RulesSheet({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Sheet title={t('How to play')} onClose={onClose}>
      <dl className="grid gap-3">
        {RULES.map(([name, text]) => (
          <div key={name} className="flex flex-wrap gap-x-4">
            <dt className="min-w-[3.4em] font-semibold text-gold">{name}</dt>
            <dd className="flex-1 basis-[11em] text-slate-200">{text}</dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}
