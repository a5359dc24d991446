// A file of its own, so that WalletConnect is loaded only when a player chooses it.
import type { CreateConnectorFn } from 'wagmi';
import { walletConnect } from 'wagmi/connectors/walletConnect';
import { t } from '../../platform/words.ts';

export function createWalletConnect(projectId: string): CreateConnectorFn {
  const metadata = {
    name: 'Blokaz',
    description: t('A block puzzle'),
    url: location.origin,
    icons: [`${location.origin}/icon.png`],
  };
  return walletConnect({ projectId, metadata, showQrModal: false, telemetryEnabled: false });
}
