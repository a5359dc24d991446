export * from './daily.ts';
export * from './divisions.ts';
export * from './duration.ts';
export * from './format.ts';
export * from './names.ts';
export * from './palette.ts';
