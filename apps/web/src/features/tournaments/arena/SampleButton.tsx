import { Bot } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { IS_LOCAL } from '../../../platform/site.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { t } from '../../../platform/words.ts';

/** Opens a sample Arena against the local chain's programs. It works only on the local chain. */
export function SampleButton(): ReactNode {
  const [, navigate] = useLocation();
  const { server } = useBlokaz();
  const [isBusy, setBusy] = useState(false);
  async function open(): Promise<void> {
    const { id } = await (await fetch('/sample-arena', { method: 'PUT' })).json();
    navigate(`/t/${id}/play`);
  }
  function press(): void {
    setBusy(true);
    open().catch(
      () => (
        setBusy(false),
        toast(t('The sample tournament did not open. Is `blokaz play` still running?'))
      ),
    );
  }
  return (
    IS_LOCAL &&
    server && (
      <Button icon={Bot} busy={isBusy} onClick={press}>
        {t('Try one against three programs')}
      </Button>
    )
  );
}
