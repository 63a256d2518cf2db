/** Calls a site's callback later, so that one that throws or unmounts us cannot break the move in hand. */
export function callHost(call: () => unknown): void {
  Promise.resolve().then(call).catch(console.error);
}
