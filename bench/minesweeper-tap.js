import path from 'node:path';
import { chromium } from '@playwright/test';
import { serveFiles } from '../e2e/support/file-server.js';
import { openBoard, SAVE } from '../e2e/support/minesweeper.js';
import { launchOptions } from '../tooling/programs/chromium.js';
import { root } from '../tooling/packages.js';
import { percentile, round, verdict } from './report.js';

const FRAME_MS = 1000 / 60;
const TAPS = 80;
/** How long a finger rests on the glass in a tap. */
const DWELL_MS = 50;

/** In the page: which cells each tap changes and redraws, and whether that is by the next frame. */
function watchTaps() {
  const cells = [...document.querySelectorAll('[data-cell]')];
  const states = () => cells.map(({ dataset }) => dataset.state);
  let touched, before;
  new MutationObserver((records) => records.forEach(({ target }) => touched?.add(target))).observe(
    document.querySelector('[role=grid]'),
    { subtree: true, attributes: true, childList: true },
  );
  addEventListener('pointerdown', () => {
    [touched, before] = [new Set(), states()];
  });
  addEventListener('pointerup', () => {
    window.tap = new Promise((resolve) => {
      requestAnimationFrame(() => {
        const inNextFrame = touched.size;
        setTimeout(() => {
          const changed = states().filter((state, cell) => state !== before[cell]).length;
          resolve({ changed, redrawn: touched.size, isLate: inNextFrame < changed });
        }, 30);
      });
    });
  });
}

/** From a trace: each tap's handlers, plus its next frame from the start to the end of painting. */
function tapTimes(events) {
  const lifts = events.filter(
    ({ name, args }) => name === 'EventDispatch' && args.data.type === 'pointerup',
  );
  const main = events
    .filter(({ pid, tid }) => pid === lifts[0].pid && tid === lifts[0].tid)
    .sort((a, b) => a.ts - b.ts);
  const firstAfter = (name, time) => main.find((event) => event.name === name && event.ts >= time);
  return lifts.map((lift) => {
    const frame = firstAfter('FireAnimationFrame', lift.ts + lift.dur);
    return (lift.dur + firstAfter('Commit', frame.ts).ts - frame.ts) / 1000;
  });
}

/** The peer: the same cells and styles with no rules, save or React. A tap opens one cell. */
function replaceWithPlainDom() {
  const grid = document.querySelector('[role=grid]');
  const copy = grid.cloneNode(true);
  grid.replaceWith(copy);
  copy.addEventListener('pointerup', ({ target }) => {
    target.dataset.state = '1';
    target.textContent = '1';
  });
}

async function bringUpIfCovered(cell) {
  const element = document.querySelector(`[data-cell="${cell}"][data-state=covered]`);
  element?.scrollIntoView({ block: 'nearest' });
  await new Promise((settled) => setTimeout(settled, element ? 200 : 0));
  const box = element?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function measure(browser, url, isPeer) {
  const viewport = { width: 393, height: 659 };
  const page = await browser.newPage({
    baseURL: url,
    viewport,
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 3,
    serviceWorkers: 'block',
  });
  await openBoard(page, { width: 30, height: 16, mines: 99 });
  await page.locator('[data-cell="0"]').tap();
  const { layout } = await page.evaluate((key) => JSON.parse(localStorage[key]).match.state, SAVE);
  if (isPeer) {
    await page.evaluate(replaceWithPlainDom);
  }
  await page.evaluate(watchTaps);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  const taps = [];
  for (let cell = 0; cell < 480 && taps.length < TAPS; cell += 1) {
    const point = layout.includes(cell) ? null : await page.evaluate(bringUpIfCovered, cell);
    if (point) {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
      await page.waitForTimeout(DWELL_MS);
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      taps.push(await page.evaluate(() => window.tap));
    }
  }
  const times = tapTimes(JSON.parse(await browser.stopTracing()).traceEvents);
  await page.close();
  return taps.map((tap, at) => ({ ...tap, ms: times[at] }));
}

export async function run() {
  const server = await serveFiles(path.join(root, 'apps/arcade/dist'));
  const browser = await chromium.launch(launchOptions());
  const ours = await measure(browser, server.url, false);
  const peer = await measure(browser, server.url, true);
  await browser.close();
  server.close();

  const at = (taps, share) =>
    percentile(
      taps.map(({ ms }) => ms),
      share,
    );
  const row = (share) => ({
    'Parlour ms': round(at(ours, share)),
    'plain DOM ms': round(at(peer, share)),
    ratio: round(at(ours, share) / at(peer, share)),
  });
  console.table({ median: row(0.5), p95: row(0.95) });
  verdict(
    'every tap shows in the next frame',
    ours.every(({ isLate }) => !isLate),
  );
  verdict('the median tap takes under a frame at 4× throttling', at(ours, 0.5) < FRAME_MS);
  verdict('and at most twice plain DOM’s', at(ours, 0.5) <= 2 * at(peer, 0.5));
  verdict('the 95th percentile is under a frame too', at(ours, 0.95) < FRAME_MS);
  verdict(
    'only changed cells are redrawn',
    ours.every((tap) => tap.redrawn === tap.changed),
  );
}
