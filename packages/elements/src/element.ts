import type { Result } from '@parlour/core';
import type { GameHandle } from '@parlour/react';
import { attributeOf, type Tag } from './tags.ts';
import type { CreateView, Fault, Props, View } from './view.ts';

const NOT_STARTED: Result<null> = { ok: false, reason: 'not-started' };

/** The class of one tag. It calls `load` when the first such tag enters a page. */
export function elementClass(
  { props, events, required, isGame }: Tag,
  load: () => Promise<{ createView: CreateView }>,
): CustomElementConstructor {
  const propsByAttribute = new Map(
    Object.keys(props)
      .filter((prop) => props[prop])
      .map((prop) => [attributeOf(prop), prop]),
  );
  const handles = new WeakMap<HTMLElement, GameHandle | null>();

  class ParlourElement extends HTMLElement {
    static observedAttributes = [...propsByAttribute.keys()];

    static {
      for (const prop of Object.keys(props)) {
        Object.defineProperty(this.prototype, prop, {
          get(this: ParlourElement) {
            return this.#values[prop];
          },
          set(this: ParlourElement, value: unknown) {
            this.#set(prop, value);
          },
        });
      }
    }

    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #values: Props = {};
    readonly #faults = new Map<string, Fault>();
    /** The props that the element gives itself. They never change, so they cause no render. */
    readonly #own: Props = {};
    #view?: View;
    #drawing?: Promise<void>;

    constructor() {
      super();
      // The tag's own content shows until its code has loaded, and stays if that fails.
      this.#root.append(document.createElement('slot'));
      if (isGame) {
        this.#own.ref = (handle: GameHandle | null) => void handles.set(this, handle);
      }
      for (const [callback, { type, detail, changes }] of Object.entries(events)) {
        this.#own[callback] = (...args: unknown[]) => {
          Object.assign(this, changes?.(...args));
          this.dispatchEvent(
            new CustomEvent(type, { detail: detail(...args), bubbles: true, composed: true }),
          );
          return (this.#values[callback] as ((...args: unknown[]) => unknown) | null)?.(...args);
        };
      }
    }

    get ready(): Promise<void> {
      return this.#drawing ?? Promise.resolve();
    }

    connectedCallback(): void {
      // A property that was set before this script ran hides the accessor of its name.
      for (const prop of Object.keys(props).filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, prop);
        Reflect.deleteProperty(this, prop);
        this.#set(prop, value);
      }
      this.#redraw();
    }

    disconnectedCallback(): void {
      this.#redraw();
    }

    attributeChangedCallback(name: string, _: string | null, text: string | null): void {
      this.#set(propsByAttribute.get(name) ?? name, text ?? undefined);
    }

    /** Text is read as its attribute would be, since Vue and React set attributes as properties. */
    #set(prop: string, value: unknown): void {
      const isText = typeof value === 'string' || typeof value === 'number';
      this.#faults.delete(prop);
      try {
        this.#values[prop] = isText && props[prop] ? props[prop](String(value)) : value;
      } catch (error) {
        this.#values[prop] = undefined;
        this.#faults.set(prop, { name: attributeOf(prop), expected: (error as Error).message });
      }
      this.#redraw();
    }

    /** Changes that come together are drawn once, so a tag that is only moved keeps its match. */
    #redraw(): void {
      this.#drawing ??= Promise.resolve().then(async () => {
        if (this.isConnected && !this.#view) {
          this.#view = await load()
            .then(({ createView }) => createView(this.#root))
            .catch((error: unknown) => void console.error(error));
        }
        this.#drawing = undefined;
        if (this.isConnected) {
          this.#view?.draw({ ...this.#given(), ...this.#own }, this.#fault());
        } else {
          this.#view?.clear();
        }
      });
    }

    /** Frameworks clear a property with `null`, which means something only as a `saveKey`. */
    #given(): Props {
      return Object.fromEntries(
        Object.entries(this.#values).filter(
          ([prop, value]) => value !== null || prop === 'saveKey',
        ),
      );
    }

    #fault(): Fault | undefined {
      const [unreadable] = this.#faults.values();
      return unreadable ?? (required && !this.#values[required] ? { name: required } : undefined);
    }
  }

  class GameElement extends ParlourElement {
    get session(): GameHandle['session'] | null {
      return handles.get(this)?.session ?? null;
    }

    pause(): Promise<Result<null>> {
      return this.#onceReady('pause');
    }

    resume(): Promise<Result<null>> {
      return this.#onceReady('resume');
    }

    restart(): Promise<Result<null>> {
      return this.#onceReady('restart');
    }

    async #onceReady(act: 'pause' | 'resume' | 'restart'): Promise<Result<null>> {
      await this.ready;
      return handles.get(this)?.[act]() ?? NOT_STARTED;
    }
  }

  return isGame ? GameElement : ParlourElement;
}
