// The entry point of the worker thread that draws cards. Drawing one takes a quarter of a second.
import { parentPort, workerData } from 'node:worker_threads';
import { artFilesIn, renderPng } from './render.ts';

const files = artFilesIn(new URL(workerData));

parentPort!.on('message', (svg: string) => {
  void renderPng(svg, files).then((png) => parentPort!.postMessage(png));
});
