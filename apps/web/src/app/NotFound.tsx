import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../platform/ui/Button.tsx';
import { Page } from '../platform/ui/Page.tsx';
import { Empty } from '../platform/ui/states.tsx';

export function NotFound(): ReactNode {
  const home = <ButtonLink href="/">Back to the game</ButtonLink>;
  return (
    <Page title="Page not found">
      <Empty icon={Compass} title="Nothing is at this address" action={home} />
    </Page>
  );
}
