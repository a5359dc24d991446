import { generateName } from '@blokaz/look';
import type { Standing, Token } from '@blokaz/sdk';
import { useQueries } from '@tanstack/react-query';
import { Download, Table } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHost } from '../../miniapp/host.ts';
import { useBlokaz } from '../../network/useRead.ts';
import { nameQuery, useHidesAddresses } from '../../player/names.ts';
import { download } from '../../share/download.ts';
import { copyText } from '../../share/share.ts';
import { toast } from '../../stores/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { toCsv, type Result } from './csv.ts';

interface Results {
  name: string;
  standings: Standing[];
  token: Pick<Token, 'symbol' | 'decimals'>;
}

async function save({ name, token }: Results, rows: Result[]): Promise<void> {
  try {
    const { toWorkbook } = await import('./workbook.ts');
    const fileName = `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')} results.xlsx`;
    download(await toWorkbook(name, rows, token), fileName.replace(/ +/g, ' ').trim());
  } catch (error) {
    console.warn(error);
    toast('The file could not be made. Check your connection, and reload.');
  }
}

export function ExportResults(results: Results): ReactNode {
  const { name, standings, token } = results;
  // Farcaster's frame blocks downloads, and says nothing.
  const canDownload = useHost(({ host }) => host === undefined);
  const [blokaz, hidesAddresses] = [useBlokaz(), useHidesAddresses()];
  const people = useQueries({ queries: standings.map(({ player }) => nameQuery(blokaz, player)) });
  const rows = standings.map((row, index) => ({
    ...row,
    player: hidesAddresses ? '' : row.player,
    playerName: people[index]!.data?.name ?? generateName(row.player),
  }));
  const isUnready = rows.length === 0 || people.some(({ isLoading }) => isLoading);
  return (
    <>
      {canDownload && (
        <Button icon={Download} disabled={isUnready} onClick={() => void save(results, rows)}>
          Download results
        </Button>
      )}
      <Button
        icon={Table}
        disabled={isUnready}
        onClick={() => void copyText(toCsv(name, rows, token), 'Results copied')}
      >
        Copy results as CSV
      </Button>
    </>
  );
}
