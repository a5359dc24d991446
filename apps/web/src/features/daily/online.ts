// One chunk for all the parts, since each more would split what the app's other screens share.
export { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
export { NotificationOffer } from '../notifications/NotificationOffer.tsx';
export { Board, Standing } from './Board.tsx';
export { SignIn } from './SignIn.tsx';
