export { GET, HEAD } from '../dist/cards/vercel.js';
