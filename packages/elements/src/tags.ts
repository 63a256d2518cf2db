import {
  json,
  oneOf,
  onOff,
  positiveNumber,
  text,
  textOrNull,
  wholeNumber,
  rods,
  type Reader,
} from './attributes.ts';
import type { GameElement } from './types.ts';

/** The event that a callback prop fires too. */
interface TagEvent {
  type: keyof HTMLElementEventMap;
  detail(...args: unknown[]): object;
  /** The properties that follow what the user did. */
  changes?(...args: unknown[]): object;
}

export interface Tag<Prop extends PropertyKey = string> {
  /** Each property, with the reader of its attribute, or `null` if it has none. */
  props: Record<Prop, Reader | null>;
  events: Record<string, TagEvent>;
  required?: string;
  /** It has a session, and can be paused, resumed and restarted. */
  isGame?: boolean;
}

type PropsOf<Element> = Exclude<
  keyof Element,
  keyof HTMLElement | 'ready' | 'session' | 'pause' | 'resume' | 'restart'
>;

export const attributeOf = (prop: string): string =>
  prop.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

const look = { locale: text, theme: oneOf('light', 'dark', 'system') };

const game: Tag<PropsOf<GameElement>> = {
  isGame: true,
  props: {
    ...look,
    config: json,
    players: json,
    locked: onOff,
    sound: onOff,
    seed: text,
    saveKey: textOrNull,
    storage: null,
    features: json,
    messages: json,
    onMove: null,
    onFinish: null,
    onRefresh: null,
    linkTo: null,
  },
  events: {
    onMove: { type: 'parlour-move', detail: (event: object) => event },
    onFinish: {
      type: 'parlour-finish',
      detail: (outcome, view, result) => ({ outcome, view, result }),
    },
  },
};

const reading = { ...look, url: text, ownsPage: onOff, storage: null, onProgress: null };

const readingEvents: Tag['events'] = {
  onProgress: { type: 'parlour-progress', detail: (progress: object) => progress },
};

export type TagName = Extract<keyof HTMLElementTagNameMap, `parlour-${string}`>;

/** Every tag and all that it takes. The compiler holds this to the interfaces in `types.ts`. */
export const TAGS: { [Name in TagName]: Tag<PropsOf<HTMLElementTagNameMap[Name]>> } = {
  'parlour-minesweeper': game,
  'parlour-memory-pairs': game,
  'parlour-memory-quiz': game,
  'parlour-abacus-drill': game,
  'parlour-rithmomachia': game,
  'parlour-magic-combat': { ...game, props: { ...game.props, picture: text } },
  'parlour-abacus': {
    props: {
      locale: text,
      value: wholeNumber,
      columns: rods,
      beadShape: oneOf('diamond', 'circle', 'square'),
      colorScheme: oneOf('place-value', 'monochrome', 'heaven-earth', 'alternating'),
      hideInactiveBeads: onOff,
      scaleFactor: positiveNumber,
      interactive: onOff,
      showNumbers: onOff,
      showBeadValues: onOff,
      animated: onOff,
      puzzle: onOff,
      onValueChange: null,
    },
    events: {
      onValueChange: {
        type: 'parlour-change',
        detail: (value) => ({ value }),
        changes: (value) => ({ value }),
      },
    },
  },
  'parlour-book': {
    props: { ...reading, libraryUrl: text, preloaded: null, offline: null },
    events: readingEvents,
    required: 'url',
  },
  'parlour-library': {
    props: {
      ...reading,
      preloaded: null,
      kept: json,
      saving: json,
      isLost: onOff,
      isOffline: onOff,
    },
    events: readingEvents,
    required: 'url',
  },
};
