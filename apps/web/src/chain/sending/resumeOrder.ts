// A chunk of its own, since it brings every action of the SDK, and most visits resume nothing.
export { resumeOrder } from '@blokaz/sdk';
