// These parts share one chunk, because each extra chunk would split the code that other screens share.
export { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
export { NotificationOffer } from '../notifications/NotificationOffer.tsx';
// Not translated: a file's name.
export { Board, Standing } from './Board.tsx';
export { SignIn } from './SignIn.tsx';
