import { afterEach, describe, expect, test, vi } from 'vitest';
import { describeTags } from '../manifest.js';
import { elementClass } from './element.ts';
import { attributeOf, TAGS } from './tags.ts';

let count = 0;

/** Defines a tag afresh, over a view that notes what it is asked to draw. */
function define(kind = 'parlour-memory-pairs', name = `test-tag-${count++}`) {
  const view = { draw: vi.fn(), clear: vi.fn() };
  const load = vi.fn(async () => ({ createView: () => view }));
  customElements.define(name, elementClass(TAGS[kind], load));
  async function show(attributes = '') {
    document.body.innerHTML = `<${name} ${attributes}></${name}>`;
    await document.body.firstChild.ready;
    return document.body.firstChild;
  }
  const drawn = () => ({ props: view.draw.mock.lastCall[0], fault: view.draw.mock.lastCall[1] });
  return { name, view, load, show, drawn };
}

afterEach(() => document.body.replaceChildren());

test('code loads only once the tag is in the page', async () => {
  const { name, load } = define();
  const tag = Object.assign(document.createElement(name), { locked: true });
  await tag.ready;
  expect(load).not.toHaveBeenCalled();
  document.body.append(tag);
  await tag.ready;
  expect(load).toHaveBeenCalledOnce();
});

describe('attributes', () => {
  test.each([
    [`config='{"pairs": 8}'`, { config: { pairs: 8 } }],
    ['locked', { locked: true }],
    ['locked="locked"', { locked: true }],
    ['locked="false"', { locked: false }],
    ['seed="007"', { seed: '007' }],
    ['save-key="mine"', { saveKey: 'mine' }],
    ['save-key=""', { saveKey: null }],
  ])('%s is read', async (attribute, props) => {
    const { show, drawn } = define();
    expect(await show(attribute)).toMatchObject(props);
    expect(drawn()).toMatchObject({ props, fault: undefined });
  });

  test.each([
    ['parlour-minesweeper', 'config="{mines: 3}"', 'config', /^JSON \(.+\)$/],
    ['parlour-minesweeper', 'theme="blue"', 'theme', /light \| dark/],
    ['parlour-abacus', 'value="-1"', 'value', /0, 1, 2/],
    ['parlour-abacus', 'columns="16"', 'columns', /1–15/],
    ['parlour-abacus', 'scale-factor="big"', 'scale-factor', /number/],
  ])('<%s %s> is a fault until it is removed', async (kind, attribute, name, expected) => {
    const { show, drawn } = define(kind);
    const tag = await show(attribute);
    expect(drawn().fault).toEqual({ name, expected: expect.stringMatching(expected) });
    tag.removeAttribute(name);
    await tag.ready;
    expect(drawn().fault).toBeUndefined();
  });

  test('a book needs its url', async () => {
    const { show, drawn } = define('parlour-book');
    await show();
    expect(drawn().fault).toEqual({ name: 'url' });
  });
});

test('properties take effect together, and text is read as an attribute’s', async () => {
  const { show, view, drawn } = define();
  const tag = await show('locale="de"');
  Object.assign(tag, { config: '{"pairs":3}', locked: '', players: [{}], locale: null });
  await tag.ready;
  expect(view.draw).toHaveBeenCalledTimes(2);
  expect(drawn().props).toMatchObject({ config: { pairs: 3 }, locked: true, players: [{}] });
  expect(drawn().props).not.toHaveProperty('locale');
});

test('a property set before the script ran is kept, and can still change', async () => {
  const tag = Object.assign(document.createElement('test-early'), { seed: 'early' });
  document.body.append(tag);
  const { drawn } = define('parlour-minesweeper', 'test-early');
  await tag.ready;
  expect(drawn().props.seed).toBe('early');
  tag.seed = 'late';
  await tag.ready;
  expect(drawn().props.seed).toBe('late');
});

test('a tag that is moved plays on, and one that is removed stops', async () => {
  const { show, view } = define();
  const tag = await show();
  document.body.append(tag);
  await tag.ready;
  expect(view.clear).not.toHaveBeenCalled();
  tag.remove();
  await tag.ready;
  expect(view.clear).toHaveBeenCalledOnce();
});

test('a finish bubbles, and calls the property too', async () => {
  const { show, drawn } = define();
  const tag = Object.assign(await show(), { onFinish: vi.fn() });
  const heard = vi.fn();
  document.addEventListener('parlour-finish', ({ detail }) => heard(detail), { once: true });
  drawn().props.onFinish('outcome', 'view', 'result');
  expect(heard).toHaveBeenCalledWith({ outcome: 'outcome', view: 'view', result: 'result' });
  expect(tag.onFinish).toHaveBeenCalledWith('outcome', 'view', 'result');
});

test('a game’s methods wait for its code, and refuse if it cannot start', async () => {
  const { name, view } = define();
  const handle = { session: {}, pause: async () => ({ ok: true }) };
  view.draw.mockImplementation(({ ref }, fault) => ref(fault ? null : handle));
  const tag = document.body.appendChild(document.createElement(name));
  expect(tag.session).toBeNull();
  expect(await tag.pause()).toEqual({ ok: true });
  expect(tag.session).toBe(handle.session);
  tag.setAttribute('config', '{');
  expect(await tag.pause()).toEqual({ ok: false, reason: 'not-started' });
});

test('code that fails to load is logged, and leaves the tag’s own content in sight', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { show, load } = define();
  load.mockRejectedValue(new Error('offline'));
  expect((await show()).shadowRoot.innerHTML).toBe('<slot></slot>');
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});

test('the manifest describes every tag, property, attribute and event', () => {
  const [{ declarations }] = describeTags(`${import.meta.dirname}/types.ts`).modules;
  const names = (list) => list.map(({ name }) => name).sort();
  expect(declarations.map(({ tagName }) => tagName)).toEqual(Object.keys(TAGS));
  for (const { tagName, members, attributes, events } of declarations) {
    const props = Object.keys(TAGS[tagName].props);
    expect(names(members)).toEqual(expect.arrayContaining(props));
    expect(names(attributes)).toEqual(
      props
        .filter((prop) => TAGS[tagName].props[prop])
        .map(attributeOf)
        .sort(),
    );
    expect(events).toHaveLength(Object.keys(TAGS[tagName].events).length);
    expect([...members, ...events].filter(({ description }) => !description)).toEqual([]);
  }
});
