// One chunk for all the parts, since each more would split what the app's other screens share.
export { NoticeOffer } from '../notices/NoticeOffer.tsx';
export { ConnectButton } from '../player/ConnectButton.tsx';
export { Board, Standing } from './Board.tsx';
export { SignIn } from './SignIn.tsx';
