export * from './format.ts';
export * from './palette.ts';
