import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { chainPart } from '../../chain/chainPart.tsx';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { Card, Page } from '../../platform/ui/Page.tsx';

const DuelLists = chainPart(async () => (await import('./DuelLists.tsx')).DuelLists);

const RaceButton = chainPart(
  async () => (await import('../tournaments/arena/Race.tsx')).RaceButton,
);

export function DuelsScreen(): ReactNode {
  return (
    <Page title="Duels">
      <Card title="Race on the same pieces">
        <p className="text-sm text-muted">
          The block puzzle, head to head: you both get the same pieces at the same moment, for six
          minutes. It is free.
        </p>
        <RaceButton />
      </Card>
      <Card title="Find the hidden fleet">
        <p className="text-sm text-muted">
          You each hide ten blocks and take turns to fire. The first to find all ten wins.
        </p>
        <ButtonLink look="primary" icon={Bot} href="/duels/computer">
          Play the computer
        </ButtonLink>
      </Card>
      <DuelLists />
    </Page>
  );
}
