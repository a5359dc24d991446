import type { ReactNode } from 'react';
import { t } from '../../platform/words.ts';
import { TextPage, TITLES } from './parts.tsx';

const ABOUT = {
  [t('What Blokaz is')]: [
    t('Blokaz is a block puzzle. Classic, the Daily and Adventure are free, and need no account.'),
    t(
      'A contract on a public blockchain replays every move of each week’s top 50 games, and of every tournament game. The server replays the rest of the weekly board. Contracts also hold all entry fees, stakes and prizes.',
    ),
  ],
  [t('How to play')]: [
    t(
      'Drag each of your three pieces onto the board, or tap a piece and then a spot. Fill a row or a column to clear it. The game ends when no piece fits.',
    ),
    t(
      'To play others, open Versus or Tournaments. Many are free. For a paid one, read its terms, confirm the payment in your wallet, and play before it ends.',
    ),
    t('When you have won something, a notice leads you to claim it.'),
  ],
};

const SUPPORT = {
  [t('Getting help')]: [
    t(
      'Write to the operator, and give your player name and the number of the tournament, duel or game. Nobody from Blokaz will ever ask for a recovery code or your wallet’s secret words.',
    ),
  ],
  [t('A prize or a refund is missing')]: [
    t(
      'Look under Profile for anything that waits to be claimed. Prizes never expire. A tournament pays once it has ended and any review is over.',
    ),
  ],
  [t('A payment seems stuck')]: [
    t(
      'Open the same page again. Blokaz follows a payment through a reload, and says how it ended. Check your wallet before you ask it a second time.',
    ),
  ],
  [t('You have a new device')]: [
    t(
      'Connect the same wallet. A guest needs its passkey or its recovery code, and a wallet’s duel in play needs that duel’s code. The operator cannot restore any of them.',
    ),
  ],
  [t('Something is offensive, or a scam')]: [
    t(
      'Press the warning sign on a player, a tournament or a replay to report it. Blokaz never announces a prize in a tournament’s name or links to another site for a claim.',
    ),
  ],
};

export const AboutScreen = (): ReactNode => <TextPage title={TITLES.about} sections={ABOUT} />;
export const SupportScreen = (): ReactNode => (
  <TextPage title={TITLES.support} sections={SUPPORT} />
);
