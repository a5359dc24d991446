export { GET } from '../dist/cards/vercel.js';
