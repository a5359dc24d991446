// A separate chunk, because it imports every action of the SDK, and most visits have no order to resume.
export { resumeOrder } from '@blokaz/sdk';
