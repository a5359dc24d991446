import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { chainPart } from '../../lazy/chainPart.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Card, Page } from '../../ui/Page.tsx';

const DuelLists = chainPart(async () => (await import('./DuelLists.tsx')).DuelLists);

export function DuelsScreen(): ReactNode {
  return (
    <Page title="Duels">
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
