import type { Standing, Token } from '@blokaz/sdk';
import { Download, Table } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHost } from '../../miniapp/host.ts';
import { copyText } from '../../share/share.ts';
import { toast } from '../../stores/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { toCsv } from './csv.ts';

/** A browser may still be reading the file after the click. */
const REVOKE_MS = 60_000;

interface Results {
  name: string;
  standings: Standing[];
  token: Pick<Token, 'symbol' | 'decimals'>;
}

async function download({ name, standings, token }: Results): Promise<void> {
  try {
    const { toWorkbook } = await import('./workbook.ts');
    const href = URL.createObjectURL(await toWorkbook(name, standings, token));
    const fileName = `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')} results.xlsx`;
    const link = document.createElement('a');
    Object.assign(link, { href, download: fileName.replace(/ +/g, ' ').trim() }).click();
    setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
  } catch (error) {
    console.warn(error);
    toast('The file could not be made. Check your connection, and reload.');
  }
}

export function ExportResults(results: Results): ReactNode {
  const { name, standings, token } = results;
  // Farcaster's frame blocks downloads, and says nothing.
  const canDownload = useHost(({ host }) => host === undefined);
  const isEmpty = standings.length === 0;
  return (
    <>
      {canDownload && (
        <Button icon={Download} disabled={isEmpty} onClick={() => void download(results)}>
          Download results
        </Button>
      )}
      <Button
        icon={Table}
        disabled={isEmpty}
        onClick={() => void copyText(toCsv(name, standings, token), 'Results copied')}
      >
        Copy results as CSV
      </Button>
    </>
  );
}
