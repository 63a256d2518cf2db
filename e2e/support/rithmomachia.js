export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const cell = (scope, name) =>
  scope.getByRole('gridcell', { name: new RegExp(`^${name}\\b`) });

export const note = (scope) => scope.getByRole('status');

export const movesOf = (page) => page.getByRole('group', { name: 'Moves' }).getByRole('listitem');

/** Clicks each cell that the text names. */
export async function tap(scope, cells) {
  for (const name of cells.match(/[A-P]\d/g)) {
    await cell(scope, name).click();
  }
}

export const gameWith = (settings) =>
  `arcade/rithmomachia/?${new URLSearchParams({ settings: JSON.stringify(settings) })}`;

export async function begin(page, settings = {}) {
  await page.goto(gameWith(settings));
  await page.getByRole('radio', { name: 'Two players' }).check();
  await button(page, 'Start').click();
}

export async function fromMenu(page, name) {
  await button(page, 'Menu').click();
  await button(page, name).click();
}

export async function pull(page, from, dx, dy) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + dx, from.y + dy, { steps: 3 });
  await page.mouse.up();
}
