// Loads a page over and over in a thread of its own, where the joining clients cannot delay it.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData as url } from 'node:worker_threads';

const load = async () => (await fetch(url)).text();
let isWanted = true;
let slowest = 0;

await load();
parentPort.once('message', () => (isWanted = false));
parentPort.postMessage('ready');
while (isWanted) {
  const began = performance.now();
  await load();
  slowest = Math.max(slowest, performance.now() - began);
  await sleep(20);
}
parentPort.postMessage(slowest);
