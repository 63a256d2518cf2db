// Plays the memory games as a person would: from what the screen says, never from a save.
import { expect } from './test.js';

export const cards = (page) => page.getByRole('button', { name: /^Card \d+:/ });
export const choose = (page, group, name) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name }).check();

/** Reads an abacus from the description of its beads. */
export function readBeads(description) {
  const rods = [...description.matchAll(/rod: ([^.]*)/g)].map(([, beads]) => beads);
  const digit = (beads) => (beads.includes('five-bead') ? 5 : 0) + Number(/\d/.exec(beads) ?? 0);
  return Number(rods.map(digit).join(''));
}

/** A player of Memory Pairs who forgets nothing. */
export function perfectMemory() {
  const known = new Map();
  const isPair = (a, b) =>
    a.target ? a.target === b.target && a.value + b.value === a.target : a.value === b.value;

  return {
    /** Looks at the table, and names the card to flip next, or `null` if there is none. */
    async next(page) {
      const names = await cards(page).evaluateAll((all) => all.map((card) => card.ariaLabel));
      const table = names.map((name, place) => ({ place, name: name.replace(/^Card \d+: /, '') }));
      const left = table.filter(({ name }) => !name.includes('matched by'));
      const open = left.filter(({ name }) => !name.startsWith('face down'));
      for (const { place, name } of open) {
        const [, value, target] = /^(\d+)(?:, makes (\d+))?/.exec(name) ?? [];
        known.set(place, { value: Number(value ?? readBeads(name)), target: Number(target) });
      }
      const seen = left.filter(({ place }) => known.has(place));
      const partner = (a) =>
        seen.find((b) => b !== a && isPair(known.get(a.place), known.get(b.place)));
      const unseen = left.filter(({ place }) => !known.has(place));
      if (open.length === 1) {
        const ownKind = open[0].name.startsWith('Abacus') ? 'abacus' : 'number';
        return (partner(open[0]) ?? unseen.find(({ name }) => !name.endsWith(ownKind))).place;
      }
      return (
        (seen.find((card) => !open.includes(card) && partner(card)) ?? unseen[0] ?? left[0])
          ?.place ?? null
      );
    },
  };
}

/** Has the page note each number that its abacus flashes, and when. */
export const watchFlashes = (page) =>
  page.evaluate(() => {
    window.flashes = [];
    const root = document.querySelector('parlour-memory-quiz')?.shadowRoot ?? document.body;
    new MutationObserver(() => {
      const beads = root.querySelector('[role=img][aria-label^="Abacus."]')?.ariaLabel;
      if (beads && beads !== window.flashes.at(-1)?.beads) {
        window.flashes.push({ beads, at: Date.now() });
      }
    }).observe(root, { subtree: true, childList: true, attributes: true });
  });

/** The flashed numbers, once the recall has begun. */
export async function flashedNumbers(page) {
  await expect(page.getByRole('group', { name: 'Numbers' })).toBeVisible({ timeout: 30_000 });
  return (await page.evaluate(() => window.flashes)).map(({ beads }) => readBeads(beads));
}
