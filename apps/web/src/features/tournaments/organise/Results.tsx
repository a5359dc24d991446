import { generateName } from '@blokaz/look';
import { getStandings, getStrikes, type Blokaz, type Token, type Tournament } from '@blokaz/sdk';
import { Download, Megaphone, Table } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatAmount } from '../../../chain/money/tokens.tsx';
import { nameQuery, useHidesAddresses } from '../../../chain/names/names.ts';
import { queryClient } from '../../../chain/reading/queries.ts';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { useHost } from '../../../platform/farcaster/host.ts';
import { download } from '../../../platform/sharing/download.ts';
import { copyText, linkTo, share } from '../../../platform/sharing/share.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { nameOf } from '../describe.ts';
import { toCsv, toCsvFile, type Result } from './csv.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** Reads the standings from the chain, not the index. If no server answers, players get their generated names. */
async function readResults(blokaz: Blokaz, id: bigint, most?: number): Promise<Result[]> {
  const [standings, strikes] = await Promise.all([
    getStandings(blokaz, id),
    getStrikes(blokaz, id),
  ]);
  const rows = standings.slice(0, most).map(async (row) => {
    const person = await queryClient
      .fetchQuery(nameQuery(blokaz, row.player))
      .catch(() => undefined);
    const isStruck = strikes.some(({ player }) => player === row.player);
    return { ...row, isStruck, playerName: person?.name ?? generateName(row.player) };
  });
  return Promise.all(rows);
}

/** Runs one piece of work at a time, and says if it fails. */
function useWork(): [isBusy: boolean, run: (work: () => Promise<unknown>) => () => void] {
  const [isBusy, setBusy] = useState(false);
  const run = (work: () => Promise<unknown>) => (): void => {
    setBusy(true);
    void work()
      .catch((error) => {
        console.warn(error);
        toast(t('The results could not be read. Check your connection, and try again.'));
      })
      .finally(() => setBusy(false));
  };
  return [isBusy, run];
}

interface ResultsProps {
  tournament: Tournament;
  token: Token;
}

export function Announce({ tournament, token }: ResultsProps): ReactNode {
  const blokaz = useBlokaz();
  const [isBusy, run] = useWork();
  async function announce(): Promise<void> {
    const podium = (await readResults(blokaz, tournament.id, MEDALS.length)).filter(
      ({ score }) => score > 0,
    );
    const lines = podium.map(({ place, playerName: name, score, prize }) => {
      const result =
        prize > 0n
          ? t('{name}: {score, number}, wins {amount}', {
              name,
              score,
              amount: formatAmount(prize, token),
            })
          : t('{name}: {score, number}', { name, score });
      return `${MEDALS[place - 1]} ${result}`;
    });
    // Use a different URL for the results, since clients cache the preview card of a link.
    await share(
      [t('The winners of {name}:', { name: nameOf(tournament) }), ...lines].join('\n'),
      linkTo(`/t/${tournament.id}?results`),
    );
  }
  return (
    <Button look="primary" icon={Megaphone} busy={isBusy} onClick={run(announce)}>
      {t('Announce the winners')}
    </Button>
  );
}

export function ExportResults({ tournament, token }: ResultsProps): ReactNode {
  // Farcaster's frame blocks downloads silently.
  const canDownload = useHost(({ host }) => host === undefined);
  const blokaz = useBlokaz();
  const hidesAddresses = useHidesAddresses();
  const [isBusy, run] = useWork();
  const name = nameOf(tournament);
  const fileName = tIn('name of a file', '{name} results', { name })
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();
  const read = async (): Promise<Result[]> =>
    (await readResults(blokaz, tournament.id)).map((row) =>
      hidesAddresses ? { ...row, player: '' } : row,
    );
  const saveCsv = async (): Promise<void> =>
    download(toCsvFile(name, await read(), token), `${fileName}.csv`);
  async function saveWorkbook(): Promise<void> {
    const { toWorkbook } = await import('./workbook.ts');
    download(await toWorkbook(name, await read(), token), `${fileName}.xlsx`);
  }
  const copy = async (): Promise<void> =>
    copyText(toCsv(name, await read(), token), t('Results copied'));
  return (
    <>
      {canDownload && (
        <div className="grid grid-cols-2 gap-3">
          <Button icon={Download} disabled={isBusy} onClick={run(saveCsv)}>
            {t('CSV file')}
          </Button>
          <Button icon={Download} disabled={isBusy} onClick={run(saveWorkbook)}>
            {t('Excel file')}
          </Button>
        </div>
      )}
      <Button icon={Table} disabled={isBusy} onClick={run(copy)}>
        {t('Copy results as CSV')}
      </Button>
    </>
  );
}
